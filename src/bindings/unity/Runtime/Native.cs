using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Riposte {
  /// <summary>A call failed, and changed nothing.</summary>
  public sealed class RiposteException : Exception {
    public Status Status { get; }
    internal RiposteException(Status status, string message) : base(message) { Status = status; }
  }

  /// <summary>Owns native memory, which only Dispose frees. Objects may be disposed in any order.</summary>
  public abstract class NativeObject : IDisposable {
    private IntPtr handle;
    internal NativeObject(IntPtr handle) { this.handle = handle; }
    internal virtual IntPtr Handle => handle != IntPtr.Zero ? handle : throw new ObjectDisposedException(GetType().Name);
    internal abstract void Destroy(IntPtr destroyed);

    public void Dispose() {
      if (Native.InCallback) throw new InvalidOperationException("A callback may not dispose of Riposte's objects.");
      if (handle != IntPtr.Zero) Destroy(handle);
      handle = IntPtr.Zero;
    }
  }

  /// <summary>IL2CPP and Mono's AOT compiler know this attribute by its name alone.</summary>
  [AttributeUsage(AttributeTargets.Method)]
  internal sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
  }

  internal static unsafe partial class Native {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
    private const string Library = "__Internal";
#else
    private const string Library = "riposte_c";
#endif
    [ThreadStatic] private static Exception thrown;
    [ThreadStatic] private static int callbacks;

    public static bool InCallback => callbacks > 0;

    /// <summary>Starts a callback, which ends with Leave. Gives the object that it was registered with.</summary>
    public static T Enter<T>(void* user) {
      ++callbacks;
      return (T)GCHandle.FromIntPtr((IntPtr)user).Target;
    }
    public static void Leave() { --callbacks; }
    public static void* Hold(object target) => (void*)GCHandle.ToIntPtr(GCHandle.Alloc(target));

    /// <summary>An exception must not unwind native frames, so the first waits until the outer call returns.</summary>
    public static void Defer(Exception exception) { thrown = thrown ?? exception; }

    /// <summary>False for the one failure that the caller expects. Throws for any other.</summary>
    public static bool Check(Status status, Status expected = Status.Ok) {
      if (thrown != null && !InCallback) {
        Exception first = thrown;
        thrown = null;
        ExceptionDispatchInfo.Capture(first).Throw();
      }
      if (status != Status.Ok && status != expected) throw new RiposteException(status, Text(riposte_last_error()));
      return status == Status.Ok;
    }

    public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes((text ?? throw new ArgumentNullException()) + "\0");

    public static string Text(byte* text) {
      int length = 0;
      while (text[length] != 0) ++length;
      return Encoding.UTF8.GetString(text, length);
    }
  }

  /// <summary>Native copies of what one call's options point to.</summary>
  internal sealed unsafe class Scratch : IDisposable {
    private readonly List<GCHandle> pins = new List<GCHandle>();

    public void* Pin(Array items) {
      pins.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
      return (void*)pins[pins.Count - 1].AddrOfPinnedObject();
    }
    public byte* Pin(string text) => (byte*)Pin(Native.Utf8(text));
    public void* Reserve(int bytes) => Pin(new long[bytes / 8 + 1]);
    public void Dispose() { pins.ForEach(pin => pin.Free()); }
  }
}
