using System;
using System.Collections.Generic;

namespace Riposte {
  /// <summary>
  /// What Riposte asks about the map. Each answer must depend on its arguments alone, and be the same on every machine.
  /// </summary>
  public interface ITerrain {
    /// <summary>The first corner of a path: `to` when nothing is in the way, and `from` when there is no path.</summary>
    Vec3 NextWaypoint(Vec3 from, Vec3 to, Number radius);
    /// <summary>Where a body that goes straight towards `to` ends up.</summary>
    Vec3 Sweep(Vec3 from, Vec3 to, Number radius);
    Vec3 NearestWalkable(Vec3 point, Number radius);
    bool LineOfSight(Vec3 from, Vec3 to);
  }

  /// <summary>An ITerrain that has brush implements this too.</summary>
  public interface IBrush {
    /// <summary>A number for the patch of brush at the point, or 0 where there is none.</summary>
    uint BrushAt(Vec3 point);
  }

  /// <summary>An ITerrain with walls that some states pass implements this too.</summary>
  public interface IPassable {
    /// <summary>By the name of a flag, the map for a unit that passes it. It is read once.</summary>
    IReadOnlyDictionary<string, ITerrain> Variants { get; }
  }

  /// <summary>An attribute of a host's element. The kind is that of a definition.</summary>
  public struct Parameter {
    public string Name;
    public ParameterType Type;
    public Kind Kind;
    public bool Optional;
  }

  /// <summary>
  /// An element of the host's. It is part of the simulation, so it must give the same result on every peer, and keep
  /// all that it remembers in <see cref="HostCall.Memory"/>.
  /// </summary>
  public sealed class Extension {
    internal Role Role;
    internal string Name;
    internal Func<HostCall, StateHook, NodeStatus> Run;
    internal Action<HostCall> Halt;
    /// <summary>How many integers of memory it has, up to 1,024.</summary>
    public int MemoryCount { get; set; }
    public List<Parameter> Parameters { get; } = new List<Parameter>();

    private Extension() {}

    /// <summary>Runs when the effect reaches a living unit. Each unit has one memory for it.</summary>
    public static Extension Effect(string name, Action<HostCall> run) =>
        new Extension { Role = Role.Effect, Name = name, Run = (call, hook) => { run(call); return NodeStatus.Success; } };
    /// <summary>A tree leaf, ticked while it runs and halted if it is stopped. Each start zeroes its memory.</summary>
    public static Extension Node(string name, Func<HostCall, NodeStatus> tick, Action<HostCall> halt = null) =>
        new Extension { Role = Role.Node, Name = name, Run = (call, hook) => tick(call), Halt = halt };
    /// <summary>A node with one child or more, which it runs through HostCall.TickChild.</summary>
    public static Extension Control(string name, Func<HostCall, NodeStatus> tick, Action<HostCall> halt = null) =>
        new Extension { Role = Role.Control, Name = name, Run = (call, hook) => tick(call), Halt = halt };
    /// <summary>The same, with exactly one child.</summary>
    public static Extension Decorator(string name, Func<HostCall, NodeStatus> tick, Action<HostCall> halt = null) =>
        new Extension { Role = Role.Decorator, Name = name, Run = (call, hook) => tick(call), Halt = halt };
    /// <summary>Follows the entries of each state that names it. Each unit has one memory for it.</summary>
    public static Extension Behaviour(string name, Action<HostCall, StateHook> run) =>
        new Extension { Role = Role.Behaviour, Name = name, Run = (call, hook) => { run(call, hook); return NodeStatus.Success; } };
  }

  /// <summary>What an extension sees of the step that calls it. Do not keep it, or its units, past that call.</summary>
  public unsafe struct HostCall {
    private readonly IntPtr call;
    private readonly long* memory;
    private readonly int memoryCount;
    private readonly Names names;
    private readonly CallView view;

    internal HostCall(IntPtr call, long* memory, int memoryCount, Names names) {
      var read = new CallView { Size = (uint)sizeof(CallView) };
      Native.Check(Native.riposte_call_get(call, &read));
      this.call = call;
      this.memory = memory;
      this.memoryCount = memoryCount;
      this.names = names;
      view = read;
    }

    public int Tick => view.Tick;
    /// <summary>The caster, or the holder of the buff or state.</summary>
    public UnitId Self => view.Self;
    /// <summary>The unit that an effect has reached, or a node's cast target.</summary>
    public UnitId Target => view.Target;
    public UnitId Source => view.Source;
    /// <summary>It starts as zeroes, and rolls back with the world.</summary>
    public Span<long> Memory => new Span<long>(memory, memoryCount);
    public Unit this[UnitId id] => new Unit(null, Native.riposte_call_world(call), names, id);

    /// <summary>Parameters go by their place in the list, and read as zero for another type or place.</summary>
    public Number GetNumber(int parameter) => Number.FromRaw(Native.riposte_call_number(call, (uint)parameter));
    public int GetTicks(int parameter) => Native.riposte_call_time(call, (uint)parameter);
    public Ref GetDefinition(int parameter) {
      Ref found;
      Native.Check(Native.riposte_call_definition(call, (uint)parameter, &found));
      return found;
    }

    /// <summary>The children of a control node or a decorator. After Running, tick that child only in the next call.</summary>
    public int ChildCount => (int)Native.riposte_call_child_count(call);
    public NodeStatus TickChild(int child) => Native.riposte_call_tick_child(call, (uint)child);
    public void HaltChild(int child) => Native.riposte_call_halt_child(call, (uint)child);

    /// <summary>Gives a unit any input: at once if it is the one acting, and otherwise in Resolve.</summary>
    public void Give(WorldInput input) {
      input.Size = (uint)sizeof(WorldInput);
      Native.Check(Native.riposte_call_give(call, &input));
    }
  }
}
