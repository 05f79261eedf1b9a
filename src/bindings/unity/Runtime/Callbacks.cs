using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Riposte {
  /// <summary>
  /// All that native code calls. IL2CPP can point only to static methods that carry MonoPInvokeCallback, so each finds
  /// its object through a GCHandle.
  /// </summary>
  internal static unsafe class Callbacks {
    private sealed class Bound {
      public Extension Extension;
      public int MemoryCount;
      public Names Names;
    }
    private sealed class Filter {
      public Func<int, Unit, bool> Visible;
      public Func<int, Vec3, Number, bool> VisiblePlace;
      public Names Names;
    }

    /// <summary>One call's question to the host, whether to go ahead with a migration.</summary>
    public sealed class Question : IDisposable {
      public readonly Func<MigrationReport, bool> Accept;
      public readonly void* User;
      public bool Refused;

      public Question(Func<MigrationReport, bool> accept) {
        Accept = accept;
        User = Native.Hold(this);
      }
      public IntPtr Pointer => Accept != null ? AcceptPointer : IntPtr.Zero;
      public bool Check(Status status) => Native.Check(status, Refused ? Status.Refused : Status.Ok);
      public void Dispose() => Release(User);
    }

    private static readonly List<object> Kept = new List<object>();
    private static readonly IntPtr ReleasePointer = Keep<Native.ReleaseFn>(Release);
    private static readonly IntPtr ReadPointer = Keep<Native.ReadFn>(Read);
    public static readonly IntPtr ReportPointer = Keep<Native.DiagnosticFn>(Report);
    private static readonly IntPtr RunPointer = Keep<Native.RunFn>(Run);
    private static readonly IntPtr HaltPointer = Keep<Native.HaltFn>(Halt);
    private static readonly IntPtr NextWaypointPointer = Keep<Native.PlaceFn>(NextWaypoint);
    private static readonly IntPtr SweepPointer = Keep<Native.PlaceFn>(Sweep);
    private static readonly IntPtr NearestWalkablePointer = Keep<Native.PlaceFn>(NearestWalkable);
    private static readonly IntPtr LineOfSightPointer = Keep<Native.SightFn>(LineOfSight);
    private static readonly IntPtr BrushAtPointer = Keep<Native.BrushFn>(BrushAt);
    private static readonly IntPtr VisiblePointer = Keep<Native.VisibleFn>(Visible);
    private static readonly IntPtr VisiblePlacePointer = Keep<Native.VisiblePlaceFn>(VisiblePlace);
    private static readonly IntPtr AcceptPointer = Keep<Native.AcceptFn>(Ask);

    private static IntPtr Keep<T>(T callback) {
      Kept.Add(callback);
      return Marshal.GetFunctionPointerForDelegate(callback);
    }

    /// <summary>The caller releases the result's User. The library releases the extensions.</summary>
    public static RawLoadOptions Of(LoadOptions options, Names names, Scratch scratch) {
      var raw = (RawExtension*)scratch.Reserve(options.Extensions.Count * sizeof(RawExtension));
      for (int i = 0; i < options.Extensions.Count; ++i) raw[i] = Of(options.Extensions[i], names, scratch);
      return new RawLoadOptions {
        Size = (uint)sizeof(RawLoadOptions), ExtensionCount = (uint)options.Extensions.Count, Extensions = raw,
        Read = options.ReadFile != null ? ReadPointer : IntPtr.Zero, Diagnostic = ReportPointer,
        ScenarioText = options.Scenario != null ? scratch.Pin(options.Scenario) : null, User = Native.Hold(options)
      };
    }

    private static RawExtension Of(Extension extension, Names names, Scratch scratch) {
      var raw = (RawParameter*)scratch.Reserve(extension.Parameters.Count * sizeof(RawParameter));
      for (int i = 0; i < extension.Parameters.Count; ++i) {
        Parameter each = extension.Parameters[i];
        raw[i] = new RawParameter {
          Size = (uint)sizeof(RawParameter), Type = each.Type, Kind = each.Kind, Optional = each.Optional,
          NameText = scratch.Pin(each.Name)
        };
      }
      return new RawExtension {
        Size = (uint)sizeof(RawExtension), Role = extension.Role, NameText = scratch.Pin(extension.Name),
        Parameters = raw, ParameterCount = (uint)extension.Parameters.Count, MemoryCount = (uint)extension.MemoryCount,
        Run = RunPointer, Halt = HaltPointer, Release = ReleasePointer,
        User = Native.Hold(new Bound { Extension = extension, MemoryCount = extension.MemoryCount, Names = names })
      };
    }

    public static RawTerrain* Of(ITerrain terrain, Scratch scratch, int depth = 0) {
      if (terrain == null) return null;
      if (depth > 8) throw new ArgumentException("The variants of a terrain nest more than 8 deep.");
      var raw = (RawTerrain*)scratch.Reserve(sizeof(RawTerrain));
      *raw = new RawTerrain {
        Size = (uint)sizeof(RawTerrain), NextWaypoint = NextWaypointPointer, Sweep = SweepPointer,
        NearestWalkable = NearestWalkablePointer, LineOfSight = LineOfSightPointer, Release = ReleasePointer,
        BrushAt = terrain is IBrush ? BrushAtPointer : IntPtr.Zero, User = Native.Hold(terrain)
      };
      if (!(terrain is IPassable passable)) return raw;
      var variants = new List<KeyValuePair<string, ITerrain>>(passable.Variants);
      raw->Variants = (RawTerrain*)scratch.Reserve(variants.Count * sizeof(RawTerrain));
      foreach (KeyValuePair<string, ITerrain> each in variants) {
        RawTerrain* variant = Of(each.Value ?? throw new ArgumentNullException(each.Key), scratch, depth + 1);
        variant->FlagText = scratch.Pin(each.Key);
        raw->Variants[raw->VariantCount++] = *variant;
      }
      return raw;
    }

    public static void SetFilter(RawServerOptions* options, ServerOptions given, Names names) {
      if (given.Visible == null && given.VisiblePlace == null) return;
      if (given.Visible != null) options->Visible = VisiblePointer;
      if (given.VisiblePlace != null) options->VisiblePlace = VisiblePlacePointer;
      options->Release = ReleasePointer;
      options->User = Native.Hold(new Filter { Visible = given.Visible, VisiblePlace = given.VisiblePlace, Names = names });
    }

    [MonoPInvokeCallback(typeof(Native.ReleaseFn))]
    public static void Release(void* user) => GCHandle.FromIntPtr((IntPtr)user).Free();

    [MonoPInvokeCallback(typeof(Native.AcceptFn))]
    private static byte Ask(void* user, IntPtr report) {
      try {
        var question = Native.Enter<Question>(user);
        question.Refused = !question.Accept(new MigrationReport(report));
        return (byte)(question.Refused ? 0 : 1);
      } catch (Exception exception) {
        Native.Defer(exception);
        return 0;
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.ReadFn))]
    private static byte Read(void* user, byte* path, IntPtr sink) {
      try {
        var host = Native.Enter<LoadOptions>(user);
        byte[] bytes = host.ReadFile(Native.Text(path));
        if (bytes == null) return 0;
        fixed (byte* first = bytes) Native.Check(Native.riposte_sink_write(sink, first, (ulong)bytes.Length));
        return 1;
      } catch (Exception exception) {
        Native.Defer(exception);
        return 0;
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.DiagnosticFn))]
    private static void Report(void* user, byte* file, uint line, uint column, byte* message, byte warning) {
      try {
        var host = Native.Enter<LoadOptions>(user);
        host.Report?.Invoke(new Diagnostic {
          File = Native.Text(file), Line = (int)line, Column = (int)column, Message = Native.Text(message),
          Warning = warning != 0
        });
      } catch (Exception exception) {
        Native.Defer(exception);
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.RunFn))]
    private static NodeStatus Run(void* user, IntPtr call, StateHook hook, long* memory) {
      try {
        var host = Native.Enter<Bound>(user);
        return host.Extension.Run(new HostCall(call, memory, host.MemoryCount, host.Names), hook);
      } catch (Exception exception) {
        Native.Defer(exception);
        return NodeStatus.Failure;
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.HaltFn))]
    private static void Halt(void* user, IntPtr call, long* memory) {
      try {
        var host = Native.Enter<Bound>(user);
        host.Extension.Halt?.Invoke(new HostCall(call, memory, host.MemoryCount, host.Names));
      } catch (Exception exception) {
        Native.Defer(exception);
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.PlaceFn))]
    private static void NextWaypoint(void* user, Vec3* from, Vec3* to, long radius, Vec3* answer) {
      try {
        var host = Native.Enter<ITerrain>(user);
        *answer = host.NextWaypoint(*from, *to, Number.FromRaw(radius));
      } catch (Exception exception) {
        Native.Defer(exception);
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.PlaceFn))]
    private static void Sweep(void* user, Vec3* from, Vec3* to, long radius, Vec3* answer) {
      try {
        var host = Native.Enter<ITerrain>(user);
        *answer = host.Sweep(*from, *to, Number.FromRaw(radius));
      } catch (Exception exception) {
        Native.Defer(exception);
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.PlaceFn))]
    private static void NearestWalkable(void* user, Vec3* from, Vec3* to, long radius, Vec3* answer) {
      try {
        var host = Native.Enter<ITerrain>(user);
        *answer = host.NearestWalkable(*to, Number.FromRaw(radius));
      } catch (Exception exception) {
        Native.Defer(exception);
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.SightFn))]
    private static byte LineOfSight(void* user, Vec3* from, Vec3* to) {
      try {
        var host = Native.Enter<ITerrain>(user);
        return (byte)(host.LineOfSight(*from, *to) ? 1 : 0);
      } catch (Exception exception) {
        Native.Defer(exception);
        return 0;
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.BrushFn))]
    private static uint BrushAt(void* user, Vec3* point) {
      try {
        return Native.Enter<IBrush>(user).BrushAt(*point);
      } catch (Exception exception) {
        Native.Defer(exception);
        return 0;
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.VisiblePlaceFn))]
    private static byte VisiblePlace(void* user, uint seat, Vec3* centre, long radius) {
      try {
        return (byte)(Native.Enter<Filter>(user).VisiblePlace((int)seat, *centre, Number.FromRaw(radius)) ? 1 : 0);
      } catch (Exception exception) {
        Native.Defer(exception);
        return 0;
      } finally {
        Native.Leave();
      }
    }

    [MonoPInvokeCallback(typeof(Native.VisibleFn))]
    private static byte Visible(void* user, uint seat, IntPtr world, uint unit) {
      try {
        var host = Native.Enter<Filter>(user);
        return (byte)(host.Visible((int)seat, new Unit(null, world, host.Names, new UnitId(unit))) ? 1 : 0);
      } catch (Exception exception) {
        Native.Defer(exception);
        return 0;
      } finally {
        Native.Leave();
      }
    }
  }
}
