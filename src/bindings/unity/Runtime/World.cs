using System;
using System.Runtime.InteropServices;

namespace Riposte {
  /// <summary>Zero means the default. Peers must agree on all but the events.</summary>
  public struct WorldOptions {
    public ulong Seed;
    public uint MaxUnits;
    public uint MaxProjectiles;
    public uint MaxZones;
    public uint MaxQueuedEffects;
    public uint MaxEvents;
    public bool NoEvents;
    /// <summary>Unset, the walls in the rules are used.</summary>
    public ITerrain Terrain;
  }

  /// <summary>A plain copy of a world or a unit, for rollback. Saving into it again reuses its memory.</summary>
  public sealed unsafe class Snapshot : NativeObject {
    public Snapshot() : base(Create()) {}
    internal override void Destroy(IntPtr destroyed) => Native.riposte_snapshot_destroy(destroyed);
    private static IntPtr Create() {
      IntPtr handle;
      Native.Check(Native.riposte_snapshot_create(&handle));
      return handle;
    }
  }

  /// <summary>One running match, for one thread at a time. Stepping it and reading it allocate nothing.</summary>
  public sealed unsafe partial class World : NativeObject {
    private readonly NativeObject owner;
    private readonly InputBuffer buffer = new InputBuffer();
    public Rules Rules { get; private set; }
    /// <summary>A server's view of this world, whose rules must follow a reload.</summary>
    internal event Action<Rules> Reloaded;

    public World(Rules rules, WorldOptions options = default(WorldOptions)) : this(rules, Create(rules, options), null) {}
    internal World(Rules rules, IntPtr handle, NativeObject owner) : base(handle) {
      Rules = rules;
      this.owner = owner;
    }
    internal override IntPtr Handle => owner == null || owner.Handle != IntPtr.Zero ? base.Handle : IntPtr.Zero;
    internal override void Destroy(IntPtr destroyed) {
      if (owner != null) throw new InvalidOperationException("This world belongs to its session or replay.");
      Native.riposte_world_destroy(destroyed);
    }

    /// <summary>A world with the scenario's options and units, listed in the order written.</summary>
    public static World FromScenario(Rules rules) {
      IntPtr handle;
      Native.Check(Native.riposte_world_create_scenario(rules.Handle, &handle));
      return new World(rules, handle, null);
    }

    /// <summary>A world of the host's own with the same rules, options, state and events.</summary>
    public World Clone() {
      IntPtr handle;
      Native.Check(Native.riposte_world_clone(Handle, &handle));
      return new World(Rules, handle, null);
    }

    /// <summary>What it was created with, after defaults and limits. The terrain is left unset.</summary>
    public WorldOptions Options {
      get {
        var raw = new RawWorldOptions { Size = (uint)sizeof(RawWorldOptions) };
        Native.Check(Native.riposte_world_get_options(Handle, &raw));
        return new WorldOptions {
          Seed = raw.Seed, MaxUnits = raw.MaxUnits, MaxProjectiles = raw.MaxProjectiles, MaxZones = raw.MaxZones,
          MaxQueuedEffects = raw.MaxQueuedEffects, MaxEvents = raw.MaxEvents, NoEvents = raw.NoEvents
        };
      }
    }

    private static IntPtr Create(Rules rules, WorldOptions options) {
      IntPtr handle, from = rules.Handle;
      using (var scratch = new Scratch()) {
        var raw = new RawWorldOptions {
          Size = (uint)sizeof(RawWorldOptions), Seed = options.Seed, MaxUnits = options.MaxUnits,
          MaxProjectiles = options.MaxProjectiles, MaxZones = options.MaxZones, MaxEvents = options.MaxEvents,
          MaxQueuedEffects = options.MaxQueuedEffects, NoEvents = options.NoEvents,
          Terrain = Callbacks.Of(options.Terrain, scratch)
        };
        Native.Check(Native.riposte_world_create(from, &raw, &handle));
      }
      return handle;
    }

    /// <summary>Gives none when the world is full.</summary>
    public UnitId Spawn(Spawn spawn) {
      uint unit = 0;
      spawn.Size = (uint)sizeof(Spawn);
      Native.Check(Native.riposte_world_spawn(Handle, &spawn, &unit), Status.Refused);
      return new UnitId(unit);
    }
    /// <summary>False for a unit that is gone.</summary>
    public bool Despawn(UnitId unit) => Native.Check(Native.riposte_world_despawn(Handle, unit.Value), Status.NotFound);
    /// <summary>Carries out one of the host's own inputs at once. Its events come out with the next step's.</summary>
    public Verdict Apply(WorldInput input) {
      input.Size = (uint)sizeof(WorldInput);
      var read = new Verdict { Size = (uint)sizeof(Verdict) };
      Native.Check(Native.riposte_world_apply(Handle, &input, &read), Status.Refused);
      return read;
    }

    /// <summary>Runs one tick. If a callback throws, the tick finishes and then the exception is thrown here.</summary>
    public void Step(ReadOnlySpan<WorldInput> inputs = default(ReadOnlySpan<WorldInput>)) {
      fixed (WorldInput* first = buffer.Fill(inputs)) Native.Check(Native.riposte_world_step(Handle, first, (uint)inputs.Length));
    }
    /// <summary>The same, with the scenario's steps for this tick before the inputs.</summary>
    public void StepScenario(ReadOnlySpan<WorldInput> inputs = default(ReadOnlySpan<WorldInput>)) {
      fixed (WorldInput* first = buffer.Fill(inputs)) {
        Native.Check(Native.riposte_world_step_scenario(Handle, first, (uint)inputs.Length));
      }
    }

    /// <summary>Those steps as inputs, to give to a server that runs the world. False past the last.</summary>
    public bool TryGetScenarioInput(int index, out WorldInput input) {
      var read = new WorldInput { Size = (uint)sizeof(WorldInput) };
      Status status = Native.riposte_world_scenario_input(Handle, (uint)index, &read);
      input = read;
      return Native.Check(status, Status.NotFound);
    }
    /// <summary>The last step's inputs, with its clients' if a server ran it. False past the last.</summary>
    public bool TryGetInput(int index, out WorldInput input) {
      var read = new WorldInput { Size = (uint)sizeof(WorldInput) };
      Status status = Native.riposte_world_input(Handle, (uint)index, &read);
      input = read;
      return Native.Check(status, Status.NotFound);
    }

    public WorldView Read() {
      var read = new WorldView { Size = (uint)sizeof(WorldView) };
      Native.Check(Native.riposte_world_get(Handle, &read));
      return read;
    }
    /// <summary>The tick that the next step will run.</summary>
    public int Tick => Read().Tick;
    /// <summary>Covers all live state, and is the same on every platform.</summary>
    public ulong Checksum {
      get {
        Read();  // Throws if the world cannot be read now.
        return Native.riposte_world_checksum(Handle);
      }
    }
    public Unit this[UnitId id] => new Unit(this, IntPtr.Zero, Rules.Names, id);

    /// <summary>The last step's events, in order.</summary>
    public Items<World, WorldEvent> Events => new Items<World, WorldEvent>(this, Read().EventCount, (it, i) => it.GetEvent(i));
    /// <summary>Every unit, living or dead, in id order.</summary>
    public Items<World, Unit> Units => new Items<World, Unit>(this, Read().UnitCount, (it, i) => it.GetUnit(i));
    public Items<World, ProjectileView> Projectiles =>
        new Items<World, ProjectileView>(this, Read().ProjectileCount, (it, i) => it.GetProjectile(i));
    public Items<World, ZoneView> Zones => new Items<World, ZoneView>(this, Read().ZoneCount, (it, i) => it.GetZone(i));

    /// <summary>Whether the input would be accepted as things stand.</summary>
    public Verdict Check(WorldInput input) {
      input.Size = (uint)sizeof(WorldInput);
      var read = new Verdict { Size = (uint)sizeof(Verdict) };
      Native.Check(Native.riposte_world_check(Handle, &input, &read));
      return read;
    }

    /// <summary>The orders that the unit's player could give now. It writes as many as fit, and says how many there are.</summary>
    public int LegalOrders(UnitId unit, Span<WorldInput> into) {
      uint count;
      if (into.Length != 0) into[0].Size = (uint)sizeof(WorldInput);
      fixed (WorldInput* first = &MemoryMarshal.GetReference(into)) {
        Native.Check(Native.riposte_world_legal_orders(Handle, unit.Value, first, (uint)into.Length, &count));
      }
      return (int)count;
    }

    /// <summary>Saves the whole world, or one unit.</summary>
    public void Save(Snapshot into, UnitId unit = default(UnitId)) =>
        Native.Check(Native.riposte_world_save(Handle, unit.Value, into.Handle));
    public void Restore(Snapshot snapshot) => Native.Check(Native.riposte_world_restore(Handle, snapshot.Handle));

    /// <summary>The portable form, for a file.</summary>
    public byte[] Store() {
      void* bytes;
      ulong count;
      Native.Check(Native.riposte_world_store(Handle, &bytes, &count));
      return new ReadOnlySpan<byte>(bytes, (int)count).ToArray();
    }
    /// <summary>Throws, with the reason, for bytes that are damaged or from other rules.</summary>
    public void Load(ReadOnlySpan<byte> bytes) {
      fixed (byte* first = &MemoryMarshal.GetReference(bytes)) Native.Check(Native.riposte_world_load(Handle, first, (ulong)bytes.Length));
    }

    /// <summary>
    /// As Load, for a world that was saved under other rules. False, with nothing changed, when accept refuses. With
    /// no accept, it throws if anything would be lost.
    /// </summary>
    public bool Migrate(ReadOnlySpan<byte> bytes, Func<MigrationReport, bool> accept = null) {
      IntPtr handle = Handle;
      using (var question = new Callbacks.Question(accept)) {
        fixed (byte* first = &MemoryMarshal.GetReference(bytes)) {
          return question.Check(Native.riposte_world_migrate(handle, first, (ulong)bytes.Length, question.Pointer, question.User));
        }
      }
    }
    /// <summary>Moves to other rules in the same way. Earlier snapshots, refs and recorders no longer fit.</summary>
    public bool Reload(Rules rules, Func<MigrationReport, bool> accept = null) {
      IntPtr handle = Handle, to = rules.Handle;
      using (var question = new Callbacks.Question(accept)) {
        Status status = Native.riposte_world_reload(handle, to, question.Pointer, question.User);
        if (status == Status.Ok) Follow(rules);
        return question.Check(status);
      }
    }
    internal void Follow(Rules rules) {
      Rules = rules;
      Reloaded?.Invoke(rules);
    }

    private Unit GetUnit(uint index) {
      uint unit;
      Native.Check(Native.riposte_world_unit(Handle, index, &unit));
      return this[new UnitId(unit)];
    }
    private WorldEvent GetEvent(uint index) {
      var read = new WorldEvent { Size = (uint)sizeof(WorldEvent) };
      Native.Check(Native.riposte_world_event(Handle, index, &read));
      return read;
    }
    private ProjectileView GetProjectile(uint index) {
      var read = new ProjectileView { Size = (uint)sizeof(ProjectileView) };
      Native.Check(Native.riposte_world_projectile(Handle, index, &read));
      return read;
    }
    private ZoneView GetZone(uint index) {
      var read = new ZoneView { Size = (uint)sizeof(ZoneView) };
      Native.Check(Native.riposte_world_zone(Handle, index, &read));
      return read;
    }
  }
}
