using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;
using Riposte;
using Riposte.Samples;

/// <summary>Each public method is a test. The argument is the file of `riposte run configs/demo.xml --trace`.</summary>
internal static class WrapperTests {
  private const string Demo = "configs/demo.xml";
  private static string trace;

  private static int Main(string[] arguments) {
    trace = File.ReadAllText(arguments[0]);
    int failures = 0;
    foreach (MethodInfo test in typeof(WrapperTests).GetMethods(BindingFlags.Public | BindingFlags.Static)) {
      try {
        test.Invoke(null, null);
        Console.WriteLine("passed " + test.Name);
      } catch (TargetInvocationException failure) {
        Console.WriteLine("FAILED " + test.Name + ": " + failure.InnerException);
        ++failures;
      }
    }
    return failures;
  }

  private static void Equal<T>(T expected, T found) {
    if (!Equals(expected, found)) throw new Exception($"expected {expected}, found {found}");
  }

  private static T Throws<T>(Action action) where T : Exception {
    try {
      action();
    } catch (T thrown) {
      return thrown;
    }
    throw new Exception("expected a " + typeof(T).Name);
  }

  private static Rules Parse(string body, LoadOptions options = null) =>
      Rules.Parse(Encoding.UTF8.GetBytes($"<Riposte format='1'>{body}</Riposte>"), "rules.xml", options);

  private static ReadOnlySpan<WorldInput> One(WorldInput input) => new ReadOnlySpan<WorldInput>(new[] { input });

  public static void TheHudAndTheSmallWayInAreReached() {
    var options = new LoadOptions { Scenario = "second" };
    options.Extensions.Add(Extension.Control("Last", call => call.TickChild(call.ChildCount - 1)));
    using (Rules rules = Parse(@"<Flags>Stun</Flags><State id='Idle'/><State id='Casting' priority='5' conflicts='Stun'/>
        <State id='Stunned' flags='Stun' priority='9'/><Wall x1='500' y1='0' x2='600' y2='9'/><Order id='learn' takes='skill'/>
        <Buff id='stun' kind='debuff' state='Stunned' duration='9t'><Var id='heat' value='4'/></Buff>
        <Skill id='nova' state='Casting' aim='point' range='300' cost='0'><Value id='power' amount='70'/>
          <Text name='Nova' tooltip='Deals {power}'/><Meta icon='star'/>
          <Last><AlwaysFailure/><ForEach radius='50' team='enemy'><Damage amount='{power}'/></ForEach></Last></Skill>
        <UnitType id='u' base='Idle' skills='nova' host='health'/><Scenario id='first' ticks='1'/>
        <Scenario id='second' ticks='9'><Unit id='a' type='u' team='1'/><Unit id='b' type='u' team='2'/></Scenario>", options))
    using (World world = World.FromScenario(rules))
    using (var history = new CombatHistory(rules)) {
      Unit a = world.Units[0], b = world.Units[1];
      Ref nova = rules.Find(Kind.Skill, "nova"), stun = rules.Find(Kind.Buff, "stun");
      Equal("second Nova star Deals 70", $"{rules.ScenarioNames[1]} {rules.Text(nova, "name")} {rules.Meta(nova, "icon")} {a.Text(nova, "tooltip")}");
      Equal(true, rules.TryGetWall(0, out WallView wall) && wall.High.X == 600 && !rules.TryGetWall(1, out wall));
      Equal(true, rules.Declarations.Contains("id=\"Last\" kind=\"control\""));
      Equal(AimKind.Point, a.GetAim(nova).Kind);
      Equal("300 50 7", $"{a.GetIndicator(nova).Position.X} {a.GetIndicator(nova).Radius} {a.GetIndicator(nova, new Vec3(7, 0)).Position.X}");
      Equal("power 70", $"{a.GetTooltipValue(nova, 0).Name} {a.GetTooltipValue(nova, 0).Amount}");
      Equal(true, a.TryGetOrderChoice(rules.Find(Kind.Order, "learn"), 0, out Ref what, out Verdict verdict) && what == nova);

      Equal(true, world.Apply(WorldInput.AddBuff(b.Id, stun, a.Id)).Accepted);
      Equal("Stunned heat 1", $"{rules.Name(b.CheckSkill(nova).By)} {b.GetBuffVariable(0, 0).Name} {b.Stacks(stun)}");
      var orders = new WorldInput[1];
      Equal(true, world.LegalOrders(a.Id, new Span<WorldInput>(orders)) > 1);
      using (World trial = world.Clone()) {
        Equal(world.Checksum, trial.Checksum);
        Equal(world.Options.MaxUnits, trial.Options.MaxUnits);
      }
      world.Step(One(orders[0]));
      Equal(true, world.TryGetInput(0, out WorldInput given) && given.What == nova && !world.TryGetScenarioInput(0, out given));
      history.AddStep(world);
      Equal((Number)100, b.Read().Health);
      Equal(false, history.TryGetRecap(b.Id, out RecapView recap));
      world.Apply(WorldInput.Kill(b.Id, a.Id));
      Equal(Reason.Dead, world.Apply(WorldInput.Purge(b.Id)).Reason);
      world.Step();
      foreach (WorldEvent happened in world.Events) history.Add(happened);
      Equal(true, history.TryGetRecap(b.Id, out recap) && recap.Killer == a.Id && recap.Total == 70);
      Equal(nova, history.GetDamage(b.Id, 0).Origin);
      Equal(stun, history.GetControl(b.Id, 0).Buff);
    }
  }

  private sealed class Thicket : ITerrain, IBrush, IPassable {
    public IReadOnlyDictionary<string, ITerrain> Variants => new Dictionary<string, ITerrain> { ["Tree"] = new Fence() };
    public Vec3 NextWaypoint(Vec3 from, Vec3 to, Number radius) => to;
    public Vec3 Sweep(Vec3 from, Vec3 to, Number radius) => to;
    public Vec3 NearestWalkable(Vec3 point, Number radius) => point;
    public bool LineOfSight(Vec3 from, Vec3 to) => true;
    public uint BrushAt(Vec3 point) => point.X > 50 ? 1u : 0u;
  }

  public static void ItemsMapsAndFogAreReached() {
    using (Rules rules = Parse(@"<Attribute id='sight' default='900'/><Vision sight='sight'/><Map cell='100'><Row cells='..T'/></Map>
        <State id='Idle'/><Item id='sword' price='4'/><Item id='claymore' price='2' recipe='sword sword'/>
        <UnitType id='u' base='Idle' itemSlots='2' items='sword'/>
        <Scenario ticks='2'><Unit id='a' type='u'/><Expect tick='1' unit='a' that='health == 0'/></Scenario>"))
    using (var world = new World(rules, new WorldOptions { Terrain = new Thicket() })) {
      Unit a = world[world.Spawn(new Spawn { Type = rules.Find(Kind.UnitType, "u"), Team = 1 })];
      Ref claymore = rules.Find(Kind.Skill, "claymore");
      Equal(rules.GetItemPart(claymore, 0), a.GetItem(0).Item);
      Equal(true, rules.TryGetItem(claymore, out ItemInfo info) && info.FullPrice == 10 && a.GetQuote(claymore).Price == 6);
      Equal(false, world.TryGetGroundItem(0, out UnitId sack, out ItemView lying));
      Equal(Ground.Tree, rules.GetCell(2, 0).Ground);
      var fog = new byte[3];
      world.FillFog(1, rules.Map, new Span<byte>(fog));
      Equal("255 255 0", string.Join(" ", fog));
      Equal(true, rules.HasVision && world.TeamSees(1, a.Id) && !world.TeamSees(1, new Vec3(60, 0)));

      int failures = 0;
      Equal(false, rules.RunScenario(each => ++failures).Passed);
      Equal(1, failures);
      var first = new ReadOnlySpan<byte>(world.Store());
      world.Apply(WorldInput.SetLevel(a.Id, 3));
      Equal("level", Replay.Compare(first, new ReadOnlySpan<byte>(world.Store()), out bool sameRules).Field);
    }
  }

  private sealed class LoggingAnimator : IAnimator {
    public List<string> Log;
    public void CrossFade(string key, float seconds) => Log?.Add($"fade {key} {Math.Round(seconds * 1000)}");
    public void Seek(string key, float seconds) => Log?.Add($"seek {key} {Math.Round(seconds * 1000)}");
    public void Pose(string key, float progress) => Log?.Add($"pose {key} {Math.Round(progress * 100)}");
  }

  private sealed class Fence : ITerrain {
    public Vec3 NextWaypoint(Vec3 from, Vec3 to, Number radius) => NearestWalkable(to, radius);
    public Vec3 Sweep(Vec3 from, Vec3 to, Number radius) => NearestWalkable(to, radius);
    public Vec3 NearestWalkable(Vec3 point, Number radius) => point.X > 50 ? new Vec3(50, point.Y) : point;
    public bool LineOfSight(Vec3 from, Vec3 to) => true;
  }

  private const string Burning = @"<State id='Idle'/><Buff id='burn'><Every period='1t'><Damage amount='1'/></Every></Buff>
      <UnitType id='hero' base='Idle'><Base attribute='maxHealth' value='100'/></UnitType>
      <Scenario ticks='9'><Unit id='a' type='hero'/><At tick='1' unit='a'><ApplyBuff buff='burn'/></At></Scenario>";

  public static void AReplayStreamsToAFileAndPlaysByItself() {
    string path = Path.GetTempFileName();
    using (Rules rules = Parse(Burning), patch = Parse(Burning.Replace("amount='1'", "amount='4'")))
    using (World world = World.FromScenario(rules)) {
      Throws<RiposteException>(() => new Recorder(world, Path.Combine(path, "none")));
      using (var recorder = new Recorder(world, path)) {
        for (int tick = 0; tick < 5; ++tick) {
          world.StepScenario();
          recorder.Add();
        }
      }
      byte[] bytes = File.ReadAllBytes(path);
      File.Delete(path);
      using (var replay = new Replay(new ReadOnlySpan<byte>(bytes))) {
        while (replay.Step()) Equal(null, replay.Divergence);
        Equal(world.Checksum, replay.World.Checksum);
        Equal("burn", replay.World.Rules.Name(replay.World.Rules.Find(Kind.Buff, "burn")));
      }
      using (var replay = new Replay(new ReadOnlySpan<byte>(bytes), new ReplayOptions { Rules = patch })) {
        replay.Seek(4);
        replay.Step();
        Equal("values.health", replay.Divergence.Field);
        Equal("it was made with other rules: <Buff id=\"burn\"> changed", replay.Notes[0]);
      }
    }
  }

  public static void AMigrationReportsItsLossesAndCanBeRefused() {
    using (Rules rules = Parse(Burning), patch = Parse(Burning.Replace("burn", "blaze")))
    using (World world = World.FromScenario(rules), loaded = new World(patch)) {
      for (int tick = 0; tick < 3; ++tick) world.StepScenario();
      MigrationReport heard = null;
      Throws<RiposteException>(() => world.Reload(patch));
      Equal(false, world.Reload(patch, report => (heard = report) == null));
      Equal("buffs[0]", heard.Losses.Single().Field);
      Equal(rules, world.Rules);
      Equal(true, loaded.Migrate(new ReadOnlySpan<byte>(world.Store()), report => true));
      Equal(true, world.Reload(patch, report => true));
      Equal(patch, world.Rules);
      Equal(loaded.Checksum, world.Checksum);
    }
  }

  public static void TheDemoHasTheChecksumsOfTheCommand() {
    using (Rules rules = Rules.Load(Demo))
    using (World world = World.FromScenario(rules)) {
      MatchCollection expected = Regex.Matches(trace, "\"checksum\":\"([0-9a-f]+)\"");
      Equal(rules.ScenarioTicks, expected.Count);
      foreach (Match each in expected) {
        world.StepScenario();
        Equal(each.Groups[1].Value, world.Checksum.ToString("x16"));
      }
    }
  }

  public static void ATickAllocatesNothing() {
    long events = 0, calls = 0;
    var options = new LoadOptions { Extensions = { Extension.Behaviour("watch", (call, hook) => calls += call[call.Self].Read().Level) } };
    byte[] watched = Encoding.UTF8.GetBytes(File.ReadAllText(Demo).Replace("id=\"Run\"", "id=\"Run\" behaviour=\"watch\""));
    using (Rules rules = Rules.Parse(watched, Demo, options))
    using (World world = World.FromScenario(rules))
    using (Snapshot start = new Snapshot(), each = new Snapshot()) {
      var driver = new AnimationDriver(new LoggingAnimator());
      var inputs = new[] { WorldInput.Of(InputType.Stop, world.Units[1].Id) };
      world.Save(start);
      Func<long> play = () => {
        long before = GC.GetAllocatedBytesForCurrentThread();
        world.Restore(start);
        while (world.Tick < rules.ScenarioTicks) {
          world.StepScenario(new ReadOnlySpan<WorldInput>(inputs));
          world.Save(each);
          foreach (WorldEvent happened in world.Events) events += rules.Name(happened.What).Length;
          foreach (Unit unit in world.Units) driver.Update(world, unit.Id);
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
      };
      play();  // The first run compiles the methods.
      Equal(0L, play());
      Equal(true, events > 0 && calls > 0);
      long mark = GC.GetAllocatedBytesForCurrentThread();
      GC.KeepAlive(new byte[1]);
      Equal(true, GC.GetAllocatedBytesForCurrentThread() > mark);
    }
  }

  public static void TheAnimatorFollowsTheStateAndCatchesUpAfterARollback() {
    using (Rules rules = Rules.Load(Demo))
    using (World world = World.FromScenario(rules))
    using (var running = new Snapshot()) {
      var animator = new LoggingAnimator { Log = new List<string>() };
      var driver = new AnimationDriver(animator);
      while (world.Tick < 25) {
        world.StepScenario();
        if (world.Tick == 17) world.Save(running);
        driver.Update(world, world.Units[0].Id);
      }
      world.Restore(running);
      driver.Update(world, world.Units[0].Id);
      Equal("fade idle 0, fade run 0, fade idle 0, fade run 500", string.Join(", ", animator.Log));
    }
  }

  public static void TheAnimatorPosesAnActionAndAReload() {
    var clips = new Dictionary<string, string> {
      ["configs/fighter/scenarios/three-hit-swing.xml"] = "stand",
      ["configs/shooter/scenarios/rifle-sprint.xml"] = "rifle_reload_1p"
    };
    foreach (string path in clips.Keys) {
      using (Rules rules = Rules.Load(path))
      using (World world = World.FromScenario(rules)) {
        var animator = new LoggingAnimator { Log = new List<string>() };
        var driver = new AnimationDriver(animator, Perspective.FirstPerson);
        while (world.Tick < rules.ScenarioTicks) {
          world.StepScenario();
          driver.Update(world, world.Units[0].Id);
        }
        Equal(true, animator.Log.Where(line => line.StartsWith($"pose {clips[path]} ")).Distinct().Count() > 2);
      }
    }
  }

  public static void IncludesComeFromTheHostAndErrorsNameTheirPlace() {
    var heard = new List<Diagnostic>();
    string included = "<State id='站立'/>";
    var options = new LoadOptions {
      ReadFile = path => path == "英雄.xml" ? Encoding.UTF8.GetBytes($"<Riposte format='1'>\n{included}</Riposte>") : null,
      Report = heard.Add
    };
    using (Rules rules = Parse("<Include path='英雄.xml'/>", options)) {
      Equal("站立", rules.Name(rules.Find(Kind.State, "站立")));
      Equal(false, rules.TryFind(Kind.Buff, "站立", out Ref none));
    }
    included = "<Stat/>";
    Equal(Status.BadRules, Throws<RiposteException>(() => Parse("<Include path='英雄.xml'/>", options)).Status);
    Equal("英雄.xml:2", $"{heard.Last().File}:{heard.Last().Line}");
  }

  public static void AHostNodeRollsBackAndItsExceptionReachesTheStep() {
    var seen = new List<long>();
    Extension count = Extension.Node("Count", call => {
      Span<long> memory = call.Memory;
      memory[0] = memory[0] + call.GetNumber(0).Raw / Number.Scale;
      seen.Add(memory[0]);
      if (memory[0] > 14) throw new OverflowException();
      return NodeStatus.Running;
    });
    count.MemoryCount = 1;
    count.Parameters.Add(new Parameter { Name = "by" });
    Rules rules = Parse("<State id='Idle'/><Skill id='s'><Count by='7'/></Skill><UnitType id='u' base='Idle' skills='s'/>",
                        new LoadOptions { Extensions = { count } });
    using (var world = new World(rules))
    using (var snapshot = new Snapshot()) {
      WorldInput cast = WorldInput.Cast(world.Spawn(new Spawn { Type = rules.Find(Kind.UnitType, "u") }), rules.Find(Kind.Skill, "s"));
      rules.Dispose();
      GC.Collect();
      world.Step(One(cast));
      world.Save(snapshot);
      world.Step();
      world.Restore(snapshot);
      world.Step();
      Throws<OverflowException>(() => world.Step());
      Equal("7 14 14 21", string.Join(" ", seen));
      Equal(3, world.Tick);
      Throws<ObjectDisposedException>(() => rules.Find(Kind.Skill, "s"));
    }
  }

  public static void TheHostsTerrainStopsAWalkAndTheStoredWorldLoads() {
    using (Rules rules = Rules.Load(Demo))
    using (World world = new World(rules, new WorldOptions { Terrain = new Fence() }), copy = new World(rules)) {
      UnitId unit = world.Spawn(new Spawn { Type = rules.Find(Kind.UnitType, "knight") });
      world.Step(One(WorldInput.Move(unit, new Vec3(200, 0))));
      while (world.Tick < 30) world.Step();
      byte[] stored = world.Store();
      copy.Load(new ReadOnlySpan<byte>(stored));
      Equal<Number>(50, copy[unit].Read().Position.X);
      Equal(Status.Refused, Throws<RiposteException>(() => copy.Load(new ReadOnlySpan<byte>(stored, 0, 40))).Status);
    }
  }

  public static void AClientPredictsItsUnitAndDoesNotSeeAHiddenOne() {
    using (Rules rules = Rules.Load(Demo))
    using (World world = World.FromScenario(rules))
    using (var server = new Server(world, new ServerOptions { Visible = (seat, unit) => unit.Read().Team == 1 }))
    using (var client = new Client(rules, "knight")) {
      UnitId knight = world.Units[0].Id;
      server.Seat("knight", knight);
      var fates = new List<Fate>();
      for (int tick = 0; tick < 60; ++tick) {
        client.Step(tick == 20 ? One(WorldInput.Cast(knight, rules.Find(Kind.Skill, "raise_ward"))) : default(ReadOnlySpan<WorldInput>));
        foreach (Notice notice in client.Notices) {
          if (notice.Event.Type == WorldEventType.BuffApplied) fates.Add(notice.Fate);
        }
        foreach (Packet packet in client.Outgoing) Equal(null, server.Receive(7, packet.Bytes));
        server.Step();
        foreach (Packet packet in server.Outgoing) Equal(null, client.Receive(0, packet.Bytes));
      }
      Equal("Shown Confirmed", string.Join(" ", fates));
      Equal("ward", rules.Name(client.World[client.Unit].GetBuff(0).Buff));
      Equal(false, client.World[world.Units[1].Id].Exists);
      Equal(1UL, server.GetStatus(0).OrdersRun);
      Throws<RiposteException>(() => client.World.Step());
    }
  }

  public static void ASpectatorHearsOfUnitsAndIsGivenTheirPlaces() {
    using (Rules rules = Rules.Load(Demo))
    using (World world = World.FromScenario(rules))
    using (var server = new Server(world, new ServerOptions { Skills = ShownTo.Allies, BytesPerSecond = 20000 }))
    using (var client = new Client(rules, "stands")) {
      server.Spectate("stands", 1, 5);
      int appeared = 0;
      for (int tick = 0; tick < 20; ++tick) {
        client.Step();
        foreach (Sighting sighting in client.Sightings) appeared += sighting.Appeared ? 1 : 0;
        foreach (Packet packet in client.Outgoing) Equal(null, server.Receive(7, packet.Bytes));
        server.Step();
        foreach (Packet packet in server.Outgoing) Equal(null, client.Receive(0, packet.Bytes));
      }
      Equal(world.Units.Count, appeared);
      Equal(world.Units[1].Read().Position.X, client.Place(world.Units[1].Id, default(Number)).Value.X);
      Equal(false, client.Place(default(UnitId), default(Number)).HasValue);
    }
  }

  public static void APeerGoesOnWithoutAPlayerWhoIsAbsentOrDropped() {
    using (Rules rules = Rules.Load(Demo))
    using (World world = World.FromScenario(rules))
    using (var peer = new Peer(world, new[] { new Player(), new Player(), new Player { Absent = true } }, 0, maxPrediction: 0)) {
      Equal(false, peer.Step());
      Equal(false, peer.Drop(2));
      Equal(true, peer.Drop(1));
      Equal(false, peer.IsPlaying(1));
      Equal(true, peer.Step());
    }
  }

  public static void PeersShareTheirInputs() {
    using (Rules rules = Rules.Load(Demo))
    using (World world = World.FromScenario(rules)) {
      UnitId knight = world.Units[0].Id;
      Player[] players = { new Player { Units = new[] { knight } }, new Player() };
      using (Peer a = new Peer(world, players, 0), b = new Peer(world, players, 1)) {
        for (int tick = 0; tick < 40; ++tick) {
          a.Step(tick == 0 ? One(WorldInput.Move(knight, new Vec3(90, 0))) : default(ReadOnlySpan<WorldInput>));
          b.Step();
          foreach (Packet packet in a.Outgoing) Equal(null, b.Receive(0, packet.Bytes));
          foreach (Packet packet in b.Outgoing) Equal(null, a.Receive(1, packet.Bytes));
        }
        Equal<Number>(90, b.Confirmed[knight].Read().Position.X);
        Equal(false, b.Read().Disagreed);
      }
    }
  }

  public static void NumbersRoundAndSaturateAsTheRulesDo() {
    Equal("-0.6667", (-(Number)2 / 3).ToString());
    Equal<Number>(0, (Number)1 / 0);
    Equal<Number>(3, Number.FromDouble(1.5) * 2);
    Equal(long.MaxValue, (Number.FromRaw(long.MaxValue) + 1).Raw);
  }

  public static void EveryCallbackSuitsIl2cpp() {
    var kept = (List<object>)typeof(World).Assembly.GetType("Riposte.Callbacks")
        .GetField("Kept", BindingFlags.NonPublic | BindingFlags.Static).GetValue(null);
    Equal(true, kept.Count > 0);
    foreach (Delegate each in kept) {
      Equal(true, each.Method.IsStatic && each.Method.CustomAttributes.Any(it => it.AttributeType.Name == "MonoPInvokeCallbackAttribute"));
    }
  }
}
