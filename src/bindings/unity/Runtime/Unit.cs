using System;

namespace Riposte {
  /// <summary>
  /// Reads one unit as it is now, and allocates nothing. Reading a unit that is gone, or past the end of a list,
  /// throws. <see cref="Read"/> has the lists' lengths.
  /// </summary>
  public unsafe partial struct Unit {
    private readonly World world;
    private readonly IntPtr lent;
    private readonly Names names;
    public UnitId Id { get; }

    internal Unit(World world, IntPtr lent, Names names, UnitId id) {
      this.world = world;
      this.lent = lent;
      this.names = names;
      Id = id;
    }
    private IntPtr Handle => world != null ? world.Handle : lent;

    public bool Exists {
      get {
        var read = new UnitView { Size = (uint)sizeof(UnitView) };
        return Native.Check(Native.riposte_unit_get(Handle, Id.Value, &read), Status.NotFound);
      }
    }

    public UnitView Read() {
      var read = new UnitView { Size = (uint)sizeof(UnitView) };
      Native.Check(Native.riposte_unit_get(Handle, Id.Value, &read));
      return read;
    }

    /// <summary>An attribute or a resource, with all modifiers.</summary>
    public Number Value(Ref attribute) {
      long value;
      Native.Check(Native.riposte_unit_value(Handle, Id.Value, attribute, &value));
      return Number.FromRaw(value);
    }

    /// <summary>Whether an active entry, or the unit's type, has the flag.</summary>
    public bool Has(Ref flag) {
      byte has;
      Native.Check(Native.riposte_unit_has(Handle, Id.Value, flag, &has));
      return has != 0;
    }

    /// <summary>Entry 0 is the top of the stack.</summary>
    public StateView GetState(int index) {
      var read = new StateView { Size = (uint)sizeof(StateView) };
      Native.Check(Native.riposte_unit_state(Handle, Id.Value, (uint)index, &read));
      return read;
    }

    /// <summary>Instance 0 is the oldest.</summary>
    public BuffView GetBuff(int index) {
      var read = new BuffView { Size = (uint)sizeof(BuffView) };
      Native.Check(Native.riposte_unit_buff(Handle, Id.Value, (uint)index, &read));
      return read;
    }

    /// <summary>Index 0 is the slot that rules call 1.</summary>
    public SkillView GetSkill(int index) {
      var read = new SkillView { Size = (uint)sizeof(SkillView) };
      Native.Check(Native.riposte_unit_skill(Handle, Id.Value, (uint)index, &read));
      return read;
    }

    /// <summary>Cast 0 is the oldest.</summary>
    public CastView GetCast(int index) {
      var read = new CastView { Size = (uint)sizeof(CastView) };
      Native.Check(Native.riposte_unit_cast(Handle, Id.Value, (uint)index, &read));
      return read;
    }

    /// <summary>In the order of the unit type's list.</summary>
    public WeaponView GetWeapon(int index) {
      var read = new WeaponView { Size = (uint)sizeof(WeaponView) };
      Native.Check(Native.riposte_unit_weapon(Handle, Id.Value, (uint)index, &read));
      return read;
    }

    /// <summary>One of its present boxes.</summary>
    public BoxView GetBox(int index) {
      var read = new BoxView { Size = (uint)sizeof(BoxView) };
      Native.Check(Native.riposte_unit_box(Handle, Id.Value, (uint)index, &read));
      return read;
    }

    /// <summary>Its Action is none when the unit plays none.</summary>
    public ActionView GetAction() {
      var read = new ActionView { Size = (uint)sizeof(ActionView) };
      Native.Check(Native.riposte_unit_action(Handle, Id.Value, &read));
      return read;
    }

    public WeaponClip GetWeaponClip(Perspective perspective) {
      var read = new WeaponClip { Size = (uint)sizeof(WeaponClip) };
      Native.Check(Native.riposte_unit_weapon_clip(Handle, Id.Value, perspective, &read));
      return read;
    }

    /// <summary>The animation keys of its current state, its action and its weapon's motion; empty for none.</summary>
    public string StateKey => names[Read().AnimationText];
    public string ActionKey => names[GetAction().AnimationText];
    public string WeaponKey(Perspective perspective) => names[GetWeaponClip(perspective).KeyText];
  }
}
