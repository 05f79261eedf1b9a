// A host written against the C# API of release 0.1. Never edit it. Its argument is the folder release-0.1.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Text;
using Riposte;

static class CSharpProgram {
  static int checks, failures, halts, updates;
  static Rules rules;
  static World world;
  static UnitId a, b;

  static void Check(bool holds, [CallerLineNumber] int line = 0) {
    ++checks;
    if (holds) return;
    ++failures;
    Console.Error.WriteLine($"CSharpProgram.cs:{line}: failed");
  }
  static Status StatusOf(Action call) {
    try {
      call();
      return Status.Ok;
    } catch (RiposteException exception) {
      return exception.Status;
    }
  }
  static bool Is(Ref definition, string name) => rules.Name(definition) == name;
  static bool IsAt(Vec3 point, int x, int y = 0, int z = 0) => point.X == x && point.Y == y && point.Z == z;
  static WorldInput Input(InputType type, Kind kind, string name, UnitId target = default(UnitId)) =>
      WorldInput.Of(type, a, rules.Find(kind, name), target);
  static WorldInput Bolt => WorldInput.Cast(a, rules.Find(Kind.Skill, "bolt"), b);
  static void Play(WorldInput input, int ticksAfter = 0) {
    world.Step(new[] { input });
    while (ticksAfter-- > 0) world.Step();
  }
  static WorldEvent EventOf(WorldEventType type) {
    foreach (WorldEvent each in world.Events) {
      if (each.Type == type) return each;
    }
    throw new InvalidOperationException("no event " + type);
  }
  // Makes the world anew, with two units of level 2 that face each other.
  static void Duel(string type = "hero", int gap = 300, WorldOptions options = default(WorldOptions)) {
    world?.Dispose();
    world = new World(rules, options);
    Ref id = rules.Find(Kind.UnitType, type);
    a = world.Spawn(new Spawn { Type = id, Team = 1, Level = 2, Seed = 77 });
    b = world.Spawn(new Spawn { Type = id, Team = 2, Level = 2, Position = new Vec3(gap, 0), Facing = 180 });
  }

  static void Values() {
    Number half = Number.FromDouble(0.5), two = 2;
    Check(half.Raw == Number.Scale / 2 && half.Equals(Number.FromRaw(5000)) && half.ToFloat() == 0.5f);
    Check((two * two / half + two - half).ToString() == "9.5" && -half < half && two > half && half != two);
    Check(half <= two && two >= half && half.CompareTo(two) < 0 && half.Equals((object)Number.FromRaw(5000)));
    Check(new HashSet<UnitId> { new UnitId(3), new UnitId(3) }.Count == 1 && new UnitId(3).Value == 3);
    Check(new UnitId(3) != default(UnitId) && new UnitId(3).ToString() == "#3");
    var buff = new Ref { Kind = Kind.Buff, Value = 1 };
    Check(new HashSet<Ref> { buff, buff }.Count == 1 && buff != default(Ref) && default(Ref).IsNone);
    foreach (var run in CSharpConstants.Runs) {
      for (int i = 0; i < run.Value.Length; ++i) Check(Convert.ToInt32(run.Value[i]) == run.Key + i);
    }
  }

  static void Loading(string folder) {
    var heard = new List<Diagnostic>();
    byte[] bad = Encoding.UTF8.GetBytes("<Riposte format=\"1\">\n<Nonsense/></Riposte>");
    Check(StatusOf(() => Rules.Parse(bad, "bad.xml", new LoadOptions { Report = heard.Add })) == Status.BadRules);
    Check(heard[0].File == "bad.xml" && heard[0].Line == 2 && heard[0].Column == 1);
    Check(heard[0].Message != "" && !heard[0].Warning);

    Extension escalate = Extension.Effect("Escalate", call => {
      Check(call.Tick >= 6 && call.Self == a && call.Source == a && call[call.Target].Read().Team == 2);
      Span<long> memory = call.Memory;
      memory[0] = memory[0] + call.GetNumber(0).Raw;
      call.Give(new WorldInput {
        Type = InputType.RunEffects, Unit = call.Target, What = call.GetDefinition(1), Amount = Number.FromRaw(memory[0])
      });
    });
    escalate.Parameters.Add(new Parameter { Name = "by", Type = ParameterType.Number });
    escalate.Parameters.Add(new Parameter { Name = "with", Type = ParameterType.Definition, Kind = Kind.Effects });
    Extension charge = Extension.Node(
        "ChargeUp", tick: call => Count(call) > call.GetTicks(0) ? NodeStatus.Success : NodeStatus.Running,
        halt: call => halts += (int)call.Memory[0]);
    charge.Parameters.Add(new Parameter { Name = "for", Type = ParameterType.Time, Optional = true });
    Extension tally = Extension.Behaviour("tally", (call, hook) => {
      if (hook == StateHook.Update) updates = Count(call);
    });
    escalate.MemoryCount = charge.MemoryCount = tally.MemoryCount = 1;
    rules = Rules.Load("game.xml", new LoadOptions {
      ReadFile = path => File.ReadAllBytes(Path.Combine(folder, path)), Extensions = { escalate, charge, tally }
    });
    Check(rules.TickRate == 30 && rules.TryFind(Kind.Skill, "bolt", out Ref found) && Is(found, "bolt"));
    Check(!rules.TryFind(Kind.Skill, "nothing", out found));
    Check(StatusOf(() => rules.Find(Kind.Skill, "nothing")) == Status.NotFound);

    using (Rules duel = Rules.Load(Path.Combine(folder, "duel.xml")))
    using (World scenario = World.FromScenario(duel)) {
      while (scenario.Tick < duel.ScenarioTicks) scenario.StepScenario();
      Check(scenario.Tick == 10 && scenario.Units[0].Read().Health == 70 && scenario.Rules.Hash != rules.Hash);
    }
  }
  static int Count(HostCall call) {
    Span<long> memory = call.Memory;
    memory[0] = memory[0] + 1;
    return (int)memory[0];
  }

  static void SkillsAndStates() {
    Duel();
    Check(world.Check(Bolt).Accepted && world.Check(WorldInput.Attack(a, b)).Accepted);
    Play(Bolt);
    CastView cast = world[a].GetCast(0);
    Check(Is(cast.Skill, "bolt") && cast.Level == 2 && cast.Target == b && cast.From.IsNone && cast.StartedAt == 0);
    Check(!cast.Committed && cast.Started == EventOf(WorldEventType.CastStarted).Key && world[a].Read().CastCount == 1);
    StateView top = world[a].GetState(0);
    Check(Is(top.State, "Casting") && top.Owner == cast.Skill && top.AddedAt == 0);
    Check(top.EndsAt == int.MaxValue && !top.Suspended);
    Play(Input(InputType.ApplyBuff, Kind.Buff, "ward"), 5);
    WorldEvent hit = EventOf(WorldEventType.Damaged), applied = EventOf(WorldEventType.BuffApplied);
    Check(hit.Reason == Reason.None && hit.Tick == 6 && hit.Unit == b && hit.Other == a && Is(hit.By, "bolt"));
    Check(hit.Amount == 40 && hit.Cause != 0 && hit.Obstacle == 0 && hit.Rule.Line > 0 && hit.Rule.Column > 0);
    Check(rules.File(new Where { Line = 1, Column = 1, File = hit.Rule.File }) == "game.xml");
    UnitView unit = world[b].Read();
    Check(unit.Id == world[b].Id && Is(unit.Type, "hero") && unit.Owner.IsNone && unit.Team == 2 && unit.Level == 2);
    Check(unit.Alive && IsAt(unit.Position, 300) && unit.Facing == 180 && unit.Radius == 20 && unit.Health == 955);
    Check(unit.Mana == 300 && Is(unit.Current, "Stunned") && unit.EnteredAt == 6 && world[b].StateKey == "reel");
    Check(unit.StackSize == 2 && unit.BuffCount == 1 && unit.SkillCount == 2 && unit.WeaponCount == 2);
    Check(world[b].Has(rules.Find(Kind.Flag, "Stun")) && world[a].Value(rules.Find(Kind.Attribute, "moveSpeed")) == 310);
    SkillView skill = world[a].GetSkill(0);
    Check(Is(skill.Skill, "bolt") && skill.Level == 2 && !skill.Running && !skill.Passive && skill.Charges == 0);
    Check(skill.MaxCharges == 1 && skill.Cooldown == 59 && skill.Recharge == 59);
    BuffView stun = world[b].GetBuff(0);
    Check(stun.Buff == applied.What && stun.Stacks == 1 && stun.Source == a && stun.AppliedAt == 6 && stun.EndsAt == 37);
    Check(stun.Debuff && !stun.Dormant && !stun.Hidden && stun.Shield == 0 && stun.Applied == applied.Key);
    Verdict verdict = world.Check(new WorldInput {
      Type = InputType.Cast, Unit = b, What = cast.Skill, Target = a, Index = 0, Queued = false, Approach = false
    });
    Check(verdict.Reason == Reason.Blocked && Is(verdict.By, "Stunned") && verdict.Rule.Line > 0 && verdict.Obstacle != 0);
    Play(WorldInput.Cast(a, rules.Find(Kind.Skill, "volley"), new Vec3(10, 20, 0)));
    Check(IsAt(world[a].GetCast(0).Point, 10, 20));

    Duel();
    Play(Bolt, 2);
    Play(Input(InputType.PushState, Kind.State, "Stunned"));
    Play(Input(InputType.RemoveState, Kind.State, "Stunned"));
    Play(Input(InputType.PushState, Kind.State, "Waving"), 15);
    Check(halts == 3 && updates == 10);
  }

  static void WeaponsAndActions() {
    Duel();
    Play(Input(InputType.Press, Kind.Button, "fire"), 9);
    Play(Input(InputType.Press, Kind.Button, "reload"), 6);
    WeaponView gun = world[a].GetWeapon(0);
    Check(Is(gun.Weapon, "rifle") && gun.InHand && gun.Phase == WeaponPhase.Reloading && !gun.Paused && !gun.Committed);
    Check(gun.Motion == WeaponMotion.TacticalReload && gun.PhaseStartedAt == 10 && gun.MotionStartedAt == 10);
    Check(gun.MotionLength == 30 && gun.Ammo == 9 && gun.Reserve == 30 && gun.Shots == 1 && gun.NextShotAt == 6);
    Check(gun.Progress.Raw == 2000 && gun.Aim == 0 && gun.MoveFactor == 1 && gun.Spread.Raw == 5000 && gun.Recoil.Raw == 5000);
    WeaponClip clip = world[a].GetWeaponClip(Perspective.FirstPerson);
    Check(clip.PlayRate == 2 && clip.Position.Raw == 4000 && world[a].WeaponKey(Perspective.FirstPerson) == "reload_1p");

    Duel("boxer", 80);
    Play(Input(InputType.Press, Kind.Button, "punch"), 3);
    ActionView action = world[a].GetAction();
    Check(Is(action.Action, "jab") && action.Frame == 4 && action.Frames == 13 && world[a].ActionKey == "jab");
    Check(action.PlayTo > 0 && action.StartedAt == 0 && action.Target.IsNone && action.Halted && !action.Suspended);
    BoxView box = world[a].GetBox(world[a].GetBox(0).Kind == BoxKind.Attack ? 0 : 1);
    Check(IsAt(box.Centre, 60, 0, 135) && IsAt(box.HalfSize, 30, 10, 15) && box.Facing == 0 && box.Priority == 1);
    Check(world[a].Read().BoxCount == 2 && world[b].Read().Health == 70);
  }

  // Nothing passes x = 100.
  sealed class Fence : ITerrain {
    public Vec3 NextWaypoint(Vec3 from, Vec3 to, Number radius) => NearestWalkable(to, radius);
    public Vec3 Sweep(Vec3 from, Vec3 to, Number radius) => NearestWalkable(to, radius);
    public Vec3 NearestWalkable(Vec3 point, Number radius) => point.X > 100 ? new Vec3(100, point.Y, point.Z) : point;
    public bool LineOfSight(Vec3 from, Vec3 to) => (from.X > 100) == (to.X > 100);
  }

  static void Space() {
    Duel("hero", -300, new WorldOptions { Seed = 9, MaxUnits = 2, NoEvents = true, Terrain = new Fence() });
    Check(world.Spawn(new Spawn { Type = rules.Find(Kind.UnitType, "wolf") }).IsNone);
    Play(new WorldInput { Type = InputType.Move, Unit = a, Point = new Vec3(250, 0), HasPoint = true }, 40);
    Check(IsAt(world[a].Read().Position, 100) && world.Read().EventCount == 0);

    Duel(options: new WorldOptions { MaxProjectiles = 2, MaxZones = 2, MaxQueuedEffects = 32, MaxEvents = 64 });
    Play(Input(InputType.RunEffects, Kind.Effects, "conjure", b));
    ProjectileView dart = world.Projectiles[0];
    Check(Is(dart.Projectile, "dart") && dart.Owner == a && dart.Team == 1 && dart.Target == b && dart.Radius == 5);
    Check(dart.Number == EventOf(WorldEventType.ProjectileLaunched).Count && dart.Position.X < 300 && IsAt(dart.Velocity, 300));
    ZoneView zone = world.Zones[0];
    WorldEvent made = EventOf(WorldEventType.ZoneCreated);
    Check(Is(zone.Zone, "embers") && zone.Owner == a && zone.Number == made.Count && zone.Team == 1 && zone.EndsAt == 60);
    Check(zone.Shape == ZoneShape.Circle && IsAt(zone.Position, 300) && zone.End.Y == 0 && zone.Radius == 50);
    Check(zone.Angle == 0 && IsAt(made.Position, 300) && made.Direction.Z == 0 && world.Units.Count == 3);
    Play(Input(InputType.RunEffects, Kind.Effects, "win"));
    WorldView view = world.Read();
    Check(view.Tick == 2 && view.UnitCount == 3 && view.ProjectileCount == 1 && view.ZoneCount == 1);
    Check(view.Ended && view.Winner == 1 && view.EndedAt == 1 && view.DroppedEvents == 0);
    Check(world[b].Exists && world.Despawn(b) && !world.Despawn(b) && !world[b].Exists);
  }

  static void Saving() {
    Duel();
    ulong early = world.Checksum;
    using (Snapshot whole = new Snapshot(), one = new Snapshot())
    using (var other = new World(rules)) {
      world.Save(whole);
      world.Save(into: one, unit: b);
      Play(Bolt, 6);
      byte[] stored = world.Store();
      Check(StatusOf(() => other.Load(new ReadOnlySpan<byte>(stored, 0, stored.Length / 2))) == Status.Refused);
      other.Load(stored);
      Check(other.Checksum == world.Checksum && world.Checksum != early);
      world.Restore(one);
      Check(other[b].Read().Health == 955 && world[b].Read().Health == 1000);
      world.Restore(whole);
      Check(world.Checksum == early);
    }
  }

  static void Carry(Session from, uint sender, Session to, uint receiver) {
    foreach (Packet packet in from.Outgoing) Check(packet.Peer == receiver && to.Receive(sender, packet.Bytes) == null);
  }
  static WorldInput[] Only(bool now, WorldInput input) => now ? new[] { input } : new WorldInput[0];

  static void ServerAndClient() {
    Duel();
    var options = new ServerOptions {
      OrdersPerSecond = 60, SendInterval = 1, EventHistory = 100,
      PublicAttributes = new[] { rules.Find(Kind.Attribute, "mana") }, Visible = (seat, unit) => unit.Read().Team == 2
    };
    using (var server = new Server(world, options))
    using (var client = new Client(rules, "ticket", terrain: null, margin: 2, maxPrediction: 30)) {
      int seat = server.Seat("ticket", a), corrected = 0;
      var fates = new List<Fate>();
      Check(client.Connection == Connection.Joining && client.Receive(0, new byte[] { 1, 2, 3 }) != null);
      for (int tick = 0; tick < 60; ++tick) {
        Check(client.Step(Only(tick == 20, Bolt)) || tick < 20);
        foreach (Notice notice in client.Notices) {
          if (notice.Event.Type == WorldEventType.CastStarted) fates.Add(notice.Fate);
        }
        foreach (Correction fix in client.Corrections) {
          bool rest = fix.Action == Blend.None && fix.Weapon == Blend.None;
          if (fix.Unit == a && fix.Moved.Y > 0 && fix.State == Blend.CrossFade && rest) ++corrected;
        }
        Carry(client, 7, server, 0);
        server.Step(Only(tick == 45, WorldInput.Move(a, new Vec3(0, 50))));
        Carry(server, 0, client, 7);
      }
      SessionView view = client.Read();
      Check(view.Connection == Connection.Playing && client.Refusal == "" && client.Unit == a && view.Unit == a);
      Check(view.Missed == 0 && view.PacketCount == client.Outgoing.Count && view.NoticeCount == client.Notices.Count);
      Check(view.CorrectionCount == 0 && corrected > 0 && string.Join(" ", fates) == "Shown Confirmed");
      Check(client.Confirmed[b].Read().Health == 955 && client.World[b].Read().Mana == 300);
      SeatStatus status = server.GetStatus(seat);
      Check(status.Connected && status.Peer == 7 && status.Joins == 1 && status.OrdersRun == 1 && status.OrdersLate == 0);
      Check(status.OrdersRefused == 0 && status.BytesSent > 0 && status.BytesReceived > 0);
    }
  }

  static void Peers() {
    Duel();
    Player[] players = { new Player { Units = new[] { a } }, new Player { Units = new[] { b }, Authority = true } };
    using (Peer first = new Peer(world, players, 0, 2, 8, 4),
                second = new Peer(world, players, local: 1, inputDelay: 2, maxPrediction: 8, checksumInterval: 4)) {
      for (int tick = 0; tick < 40; ++tick) {
        Check(first.Step(Only(tick == 5, Bolt)) && second.Step());
        Carry(first, 0, second, 1);
        Carry(second, 1, first, 0);
      }
      SessionView view = second.Read();
      Check(view.Lead <= 1 && !view.Disagreed && view.DisagreedAt == 0 && view.DisagreedWith == 0);
      Check(second.Confirmed[b].Read().Health == 955);
    }
  }

  static int Main(string[] arguments) {
    Values();
    Loading(arguments[0]);
    SkillsAndStates();
    WeaponsAndActions();
    Space();
    Saving();
    ServerAndClient();
    Peers();
    foreach (NativeObject each in new NativeObject[] { rules, world }) each.Dispose();
    Console.WriteLine($"{checks} checks, {failures} failed");
    return failures == 0 ? 0 : 1;
  }
}
