using System;
using System.Collections.Generic;

namespace Riposte {
  /// <summary>One thing that is wrong with, or doubtful in, a rules file. Line 0 means the file as a whole.</summary>
  public struct Diagnostic {
    public string File;
    public int Line;
    public int Column;
    public string Message;
    public bool Warning;
  }

  public sealed class LoadOptions {
    /// <summary>Gives a file's bytes, or null when there is none. Unset, files come from the disk.</summary>
    public Func<string, byte[]> ReadFile;
    /// <summary>Hears each error and warning.</summary>
    public Action<Diagnostic> Report;
    /// <summary>The id of the scenario to play. Unset, the file chooses.</summary>
    public string Scenario;
    public List<Extension> Extensions { get; } = new List<Extension>();
  }

  /// <summary>The definitions of one game. They never change, so worlds and threads may share them.</summary>
  public sealed unsafe partial class Rules : NativeObject {
    internal readonly Names Names;
    private readonly Replay owner;

    internal Rules(IntPtr handle, Names names, Replay owner = null) : base(handle) {
      this.owner = owner;
      Names = names;
      TickRate = Native.riposte_rules_tick_rate(handle);
      names.Fill(handle);
    }
    internal override IntPtr Handle => owner == null || owner.Handle != IntPtr.Zero ? base.Handle : IntPtr.Zero;
    internal override void Destroy(IntPtr destroyed) {
      if (owner != null) throw new InvalidOperationException("These rules belong to their replay.");
      Native.riposte_rules_destroy(destroyed);
    }

    /// <summary>Reads a file and all that it includes. Throws a RiposteException that lists the errors.</summary>
    public static Rules Load(string path, LoadOptions options = null) => Read(null, path, options);
    /// <summary>The same from memory, such as a TextAsset's bytes. Includes are relative to the path.</summary>
    public static Rules Parse(byte[] bytes, string path = "rules.xml", LoadOptions options = null) =>
        Read(bytes ?? throw new ArgumentNullException(nameof(bytes)), path, options);

    /// <summary>Of the native library, such as "0.2.0".</summary>
    public static string LibraryVersion => Native.Text(Native.riposte_version());

    public int TickRate { get; }
    /// <summary>Peers must agree on it.</summary>
    public ulong Hash => Native.riposte_rules_hash(Handle);
    /// <summary>The length of the scenario, or 0 when there is none.</summary>
    public int ScenarioTicks => Native.riposte_rules_scenario_ticks(Handle);

    /// <summary>Throws when nothing of the kind has the name. It allocates, so keep the answer.</summary>
    public Ref Find(Kind kind, string name) => Find(kind, name, Status.Ok);
    public bool TryFind(Kind kind, string name, out Ref found) => !(found = Find(kind, name, Status.NotFound)).IsNone;
    /// <summary>Empty for none. Allocates nothing.</summary>
    public string Name(Ref definition) => Names[Native.riposte_rules_name(Handle, definition)];
    public string File(Where where) => Native.Text(Native.riposte_rules_file(Handle, where));
    /// <summary>The values of a kind's definitions run from 1 to this.</summary>
    public int Count(Kind kind) => (int)Native.riposte_rules_count(Handle, kind);
    public Where Where(Ref definition) {
      Where found;
      Native.Check(Native.riposte_rules_where(Handle, definition, &found));
      return found;
    }

    /// <summary>A text such as "name", as it is written. Empty when there is none.</summary>
    public string Text(Ref definition, string key, string language = "") {
      fixed (byte* keyText = Native.Utf8(key), languageText = Native.Utf8(language)) {
        return Native.Text(Native.riposte_rules_text(Handle, definition, keyText, languageText));
      }
    }
    /// <summary>An attribute of the definition's Meta, such as "icon". Empty when there is none.</summary>
    public string Meta(Ref definition, string key) {
      fixed (byte* keyText = Native.Utf8(key)) return Native.Text(Native.riposte_rules_meta(Handle, definition, keyText));
    }

    /// <summary>The ids of the loaded file's own scenarios. A lone one may have none: "".</summary>
    public Items<Rules, string> ScenarioNames => new Items<Rules, string>(
        this, Native.riposte_rules_scenario_count(Handle), (it, i) => Native.Text(Native.riposte_rules_scenario_name(it.Handle, i)));
    /// <summary>
    /// Plays the scenario as `riposte run` does. Its first syncTicks are rolled back and played again, which finds an
    /// extension that keeps state outside its memory.
    /// </summary>
    public ScenarioResult RunScenario(Action<Diagnostic> failure = null, int syncTicks = 0, int ticks = 0, ulong? seed = null) {
      var read = new ScenarioResult { Size = (uint)sizeof(ScenarioResult) };
      IntPtr handle = Handle;
      var raw = new RawScenarioOptions {
        Size = (uint)sizeof(RawScenarioOptions), Ticks = ticks, SyncTicks = syncTicks, HasSeed = seed.HasValue,
        Seed = seed.GetValueOrDefault(), Failure = Callbacks.ReportPointer, User = Native.Hold(new LoadOptions { Report = failure })
      };
      Status status = Native.riposte_rules_run_scenario(handle, &raw, &read);
      Callbacks.Release(raw.User);
      Native.Check(status);
      return read;
    }
    /// <summary>False past the last wall.</summary>
    public bool TryGetWall(int index, out WallView wall) {
      var read = new WallView { Size = (uint)sizeof(WallView) };
      Status status = Native.riposte_rules_wall(Handle, (uint)index, &read);
      wall = read;
      return Native.Check(status, Status.NotFound);
    }
    /// <summary>The text of a file that declares the host's extensions, for the command's --elements.</summary>
    public string Declarations => Native.Text(Native.riposte_rules_declarations(Handle));

    private Ref Find(Kind kind, string name, Status expected) {
      var found = default(Ref);
      fixed (byte* text = Native.Utf8(name)) Native.Check(Native.riposte_rules_find(Handle, kind, text, &found), expected);
      return found;
    }

    private static Rules Read(byte[] bytes, string path, LoadOptions options) {
      var names = new Names();
      IntPtr handle = IntPtr.Zero;
      using (var scratch = new Scratch()) {
        byte* name = scratch.Pin(path);
        RawLoadOptions raw = Callbacks.Of(options ?? new LoadOptions(), names, scratch);
        try {
          Native.Check(bytes == null ? Native.riposte_rules_load(name, &raw, &handle)
                                     : Native.riposte_rules_parse(scratch.Pin(bytes), (ulong)bytes.Length, name, &raw, &handle));
        } catch {
          Native.riposte_rules_destroy(handle);
          throw;
        } finally {
          Callbacks.Release(raw.User);
        }
      }
      return new Rules(handle, names);
    }
  }

  /// <summary>Every name in the rules as a string, by its native address, so that reading one allocates nothing.</summary>
  internal sealed unsafe class Names {
    private readonly Dictionary<long, string> strings = new Dictionary<long, string>();

    public void Fill(IntPtr rules) {
      foreach (Kind kind in Enum.GetValues(typeof(Kind))) {
        for (uint value = Native.riposte_rules_count(rules, kind); value > 0; --value) {
          byte* name = Native.riposte_rules_name(rules, new Ref { Kind = kind, Value = (ushort)value });
          strings[(long)name] = Native.Text(name);
        }
      }
    }

    public string this[byte* name] {
      get {
        if (*name == 0) return "";
        return strings.TryGetValue((long)name, out string known) ? known : Native.Text(name);
      }
    }
  }
}
