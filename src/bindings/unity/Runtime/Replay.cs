using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Riposte {
  /// <summary>Records a world, in memory or to a file. Disposing of it finishes the file.</summary>
  public sealed unsafe class Recorder : NativeObject {
    /// <summary>With a path it streams to PATH.partial, and throws now if that cannot be written.</summary>
    public Recorder(World world, string path = null) : base(Create(world, path)) {}
    internal override void Destroy(IntPtr destroyed) => Native.riposte_recorder_destroy(destroyed);

    private static IntPtr Create(World world, string path) {
      IntPtr handle;
      fixed (byte* text = path == null ? null : Native.Utf8(path)) {
        Native.Check(Native.riposte_recorder_create(world.Handle, text, &handle));
      }
      return handle;
    }

    /// <summary>Call it after each step of the world, or of the server that runs it.</summary>
    public void Add() => Native.Check(Native.riposte_recorder_add(Handle));
    /// <summary>Completes the file and renames it to its path.</summary>
    public void Finish() => Native.Check(Native.riposte_recorder_finish(Handle));
    /// <summary>The replay so far, of a recorder with no file.</summary>
    public byte[] Bytes() {
      void* bytes;
      ulong count;
      Native.Check(Native.riposte_recorder_bytes(Handle, &bytes, &count));
      return new ReadOnlySpan<byte>(bytes, (int)count).ToArray();
    }
  }

  public struct ReplayOptions {
    /// <summary>In place of the rules that it carries: for their extensions, or to see what a patch changes.</summary>
    public Rules Rules;
    public ITerrain Terrain;
    /// <summary>Opens the part of a damaged file that is whole.</summary>
    public bool Recover;
  }

  /// <summary>The first field on which a step did not come out as recorded.</summary>
  public sealed class Divergence {
    public int Tick;
    /// <summary>None for a field of the world.</summary>
    public UnitId Unit;
    public string UnitName;
    public string Field;
    public string Recorded;
    public string Simulated;
  }

  /// <summary>Plays a replay or a saved world.</summary>
  public sealed unsafe class Replay : NativeObject {
    /// <summary>The state at the present position. It and its rules belong to the replay.</summary>
    public World World { get; }

    /// <summary>Throws, with the reason, for bytes that are damaged or of a later version.</summary>
    public Replay(ReadOnlySpan<byte> bytes, ReplayOptions options = default(ReplayOptions)) : base(Open(bytes, options)) {
      World = new World(new Rules(Native.riposte_replay_rules(Handle), new Names(), this), Native.riposte_replay_world(Handle), this);
    }
    internal override void Destroy(IntPtr destroyed) => Native.riposte_replay_destroy(destroyed);

    private static IntPtr Open(ReadOnlySpan<byte> bytes, ReplayOptions options) {
      IntPtr handle, rules = options.Rules?.Handle ?? IntPtr.Zero;
      using (var scratch = new Scratch()) {
        var raw = new RawReplayOptions {
          Size = (uint)sizeof(RawReplayOptions), Recover = options.Recover, Rules = rules,
          Terrain = Callbacks.Of(options.Terrain, scratch)
        };
        fixed (byte* first = &MemoryMarshal.GetReference(bytes)) {
          Native.Check(Native.riposte_replay_open(first, (ulong)bytes.Length, &raw, &handle));
        }
      }
      return handle;
    }

    public ReplayView Read() {
      var read = new ReplayView { Size = (uint)sizeof(ReplayView) };
      Native.Check(Native.riposte_replay_get(Handle, &read));
      return read;
    }
    public void Seek(int tick) => Native.Check(Native.riposte_replay_seek(Handle, tick));
    /// <summary>Plays one tick. False at the end.</summary>
    public bool Step() => Native.Check(Native.riposte_replay_step(Handle), Status.NotFound);

    /// <summary>The last step's inputs.</summary>
    public Items<Replay, WorldInput> Inputs => new Items<Replay, WorldInput>(this, Read().InputCount, (it, i) => it.GetInput(i));
    /// <summary>What a person should know of it: why it is only shown, how its rules differ, that it was recovered.</summary>
    public Items<Replay, string> Notes =>
        new Items<Replay, string>(this, Read().NoteCount, (it, i) => Native.Text(Native.riposte_replay_note(it.Handle, i)));
    /// <summary>Null when the last step came out as recorded.</summary>
    public Divergence Divergence {
      get {
        var read = new DivergenceView { Size = (uint)sizeof(DivergenceView) };
        if (!Native.Check(Native.riposte_replay_divergence(Handle, &read), Status.NotFound)) return null;
        return new Divergence {
          Tick = read.Tick, Unit = read.Unit, UnitName = Native.Text(read.UnitNameText), Field = Native.Text(read.FieldText),
          Recorded = Native.Text(read.RecordedText), Simulated = Native.Text(read.SimulatedText)
        };
      }
    }
    /// <summary>The whole file that Recover made, to be written out.</summary>
    public byte[] Recovered() {
      void* bytes;
      ulong count;
      Native.Check(Native.riposte_replay_recovered(Handle, &bytes, &count));
      return new ReadOnlySpan<byte>(bytes, (int)count).ToArray();
    }

    /// <summary>
    /// Where two replays or saved worlds first differ, with the left's value as Recorded and the right's as Simulated.
    /// Null when they agree.
    /// </summary>
    public static Divergence Compare(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right, out bool sameRules) {
      var read = new ComparisonView { Size = (uint)sizeof(ComparisonView) };
      fixed (byte* ours = &MemoryMarshal.GetReference(left), theirs = &MemoryMarshal.GetReference(right)) {
        Native.Check(Native.riposte_recordings_compare(ours, (ulong)left.Length, theirs, (ulong)right.Length, &read));
      }
      sameRules = read.SameRules;
      if (!read.Diverged) return null;
      return new Divergence {
        Tick = read.Tick, Unit = read.Unit, UnitName = Native.Text(read.UnitNameText), Field = Native.Text(read.FieldText),
        Recorded = Native.Text(read.LeftText), Simulated = Native.Text(read.RightText)
      };
    }

    private WorldInput GetInput(uint index) {
      var read = new WorldInput { Size = (uint)sizeof(WorldInput) };
      Native.Check(Native.riposte_replay_input(Handle, index, &read));
      return read;
    }
  }

  /// <summary>Something that a migration drops, or keeps within new bounds.</summary>
  public struct MigrationLoss {
    /// <summary>None for a field of the world.</summary>
    public UnitId Unit;
    public string Field;
    public string Message;
    public bool Clamped;
  }

  /// <summary>What moving a world to other rules would do.</summary>
  public sealed unsafe class MigrationReport {
    public List<string> RuleChanges { get; } = new List<string>();
    public List<MigrationLoss> Losses { get; } = new List<MigrationLoss>();

    internal MigrationReport(IntPtr report) {
      while (true) {
        string line = Native.Text(Native.riposte_migration_change(report, (uint)RuleChanges.Count));
        if (line == "") break;
        RuleChanges.Add(line);
      }
      var read = new LossView { Size = (uint)sizeof(LossView) };
      while (Native.Check(Native.riposte_migration_loss(report, (uint)Losses.Count, &read), Status.NotFound)) {
        Losses.Add(new MigrationLoss {
          Unit = read.Unit, Field = Native.Text(read.FieldText), Message = Native.Text(read.MessageText), Clamped = read.Clamped
        });
      }
    }
  }
}
