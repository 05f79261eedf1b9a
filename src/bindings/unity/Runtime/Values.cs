using System;
using System.Globalization;

namespace Riposte {
  /// <summary>Decimal fixed point with four places. Its operators saturate, and round halves away from zero.</summary>
  public struct Number : IEquatable<Number>, IComparable<Number> {
    public const long Scale = 10000;
    /// <summary>The value in ten-thousandths.</summary>
    public readonly long Raw;

    private Number(long raw) { Raw = raw; }
    public static Number FromRaw(long raw) => new Number(raw);
    public static implicit operator Number(int whole) => new Number(whole * Scale);
    /// <summary>For a player's input, before it is shared. Floats can differ between machines.</summary>
    public static Number FromDouble(double value) => Nearest((decimal)Math.Max(-1e15, Math.Min(1e15, value)) * Scale);
    /// <summary>For presentation only.</summary>
    public float ToFloat() => (float)((double)Raw / Scale);

    public static Number operator +(Number a, Number b) => Nearest((decimal)a.Raw + b.Raw);
    public static Number operator -(Number a, Number b) => Nearest((decimal)a.Raw - b.Raw);
    public static Number operator -(Number a) => 0 - a;
    public static Number operator *(Number a, Number b) => Ratio(a.Raw, b.Raw, Scale);
    /// <summary>Division by zero gives 0.</summary>
    public static Number operator /(Number a, Number b) => Ratio(a.Raw, Scale, b.Raw);
    public static bool operator ==(Number a, Number b) => a.Raw == b.Raw;
    public static bool operator !=(Number a, Number b) => a.Raw != b.Raw;
    public static bool operator <(Number a, Number b) => a.Raw < b.Raw;
    public static bool operator >(Number a, Number b) => a.Raw > b.Raw;
    public static bool operator <=(Number a, Number b) => a.Raw <= b.Raw;
    public static bool operator >=(Number a, Number b) => a.Raw >= b.Raw;

    public bool Equals(Number other) => Raw == other.Raw;
    public override bool Equals(object other) => other is Number && Equals((Number)other);
    public override int GetHashCode() => Raw.GetHashCode();
    public int CompareTo(Number other) => Raw.CompareTo(other.Raw);
    public override string ToString() => ((decimal)Raw / Scale).ToString(CultureInfo.InvariantCulture);

    private static Number Ratio(long a, long b, long divisor) => new Number(Native.riposte_number_ratio(a, b, divisor));
    private static Number Nearest(decimal raw) =>
        new Number((long)Math.Max(long.MinValue, Math.Min(long.MaxValue, Math.Round(raw, MidpointRounding.AwayFromZero))));
  }

  /// <summary>Names one unit of a world for good. The default is none.</summary>
  public struct UnitId : IEquatable<UnitId> {
    public readonly uint Value;
    public UnitId(uint value) { Value = value; }
    public bool IsNone => Value == 0;
    public static bool operator ==(UnitId a, UnitId b) => a.Value == b.Value;
    public static bool operator !=(UnitId a, UnitId b) => a.Value != b.Value;
    public bool Equals(UnitId other) => this == other;
    public override bool Equals(object other) => other is UnitId && this == (UnitId)other;
    public override int GetHashCode() => (int)Value;
    public override string ToString() => "#" + Value;
  }

  public partial struct Ref : IEquatable<Ref> {
    public bool IsNone => Value == 0;
    public static bool operator ==(Ref a, Ref b) => a.Kind == b.Kind && a.Value == b.Value;
    public static bool operator !=(Ref a, Ref b) => !(a == b);
    public bool Equals(Ref other) => this == other;
    public override bool Equals(object other) => other is Ref && this == (Ref)other;
    public override int GetHashCode() => (int)Kind << 16 | Value;
  }

  public partial struct Vec3 {
    public Vec3(Number x, Number y, Number z = default(Number)) {
      X = x;
      Y = y;
      Z = z;
    }
  }

  public partial struct WorldInput {
    /// <summary>Any input that names a definition, a target, both or neither.</summary>
    public static WorldInput Of(InputType type, UnitId unit, Ref what = default(Ref), UnitId target = default(UnitId)) =>
        new WorldInput { Type = type, Unit = unit, What = what, Target = target };
    public static WorldInput Cast(UnitId unit, Ref skill, UnitId target = default(UnitId)) =>
        Of(InputType.Cast, unit, skill, target);
    public static WorldInput Cast(UnitId unit, Ref skill, Vec3 point) =>
        new WorldInput { Type = InputType.Cast, Unit = unit, What = skill, Point = point, HasPoint = true };
    public static WorldInput Move(UnitId unit, Vec3 point) =>
        new WorldInput { Type = InputType.Move, Unit = unit, Point = point, HasPoint = true };
    public static WorldInput Attack(UnitId unit, UnitId target) => Of(InputType.Attack, unit, default(Ref), target);

    /// <summary>The host's own, for World.Apply or a step.</summary>
    public static WorldInput SetValue(UnitId unit, Ref attribute, Number value) =>
        new WorldInput { Type = InputType.SetValue, Unit = unit, What = attribute, Amount = value };
    public static WorldInput SetLevel(UnitId unit, int level, Ref skill = default(Ref)) =>
        new WorldInput { Type = InputType.SetLevel, Unit = unit, What = skill, Index = level };
    public static WorldInput Place(UnitId unit, Vec3 point) =>
        new WorldInput { Type = InputType.Place, Unit = unit, Point = point, HasPoint = true };
    public static WorldInput AddBuff(UnitId unit, Ref buff, UnitId source = default(UnitId), int ticks = 0) =>
        new WorldInput { Type = InputType.AddBuff, Unit = unit, What = buff, Target = source, Index = ticks };
    public static WorldInput Purge(UnitId unit, Ref flagOrBuff = default(Ref), bool strong = false, UnitId source = default(UnitId)) =>
        new WorldInput { Type = InputType.Purge, Unit = unit, What = flagOrBuff, Target = source, Index = strong ? 1 : 0 };
    public static WorldInput Kill(UnitId unit, UnitId killer = default(UnitId)) => Of(InputType.Kill, unit, default(Ref), killer);
    /// <summary>An order that the rules define. Set Amount, Point and HasPoint on the result if it reads them.</summary>
    public static WorldInput Issue(UnitId unit, Ref order, Ref what = default(Ref), UnitId target = default(UnitId)) =>
        new WorldInput { Type = InputType.Issue, Unit = unit, Order = order, What = what, Target = target };
  }

  public partial struct Verdict {
    public bool Accepted => Reason == Reason.None;
  }
}
