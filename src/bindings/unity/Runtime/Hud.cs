using System;

namespace Riposte {
  // What a HUD draws. A skill may be an item, and a level of 0 is the unit's own. Only what gives a string allocates.
  public unsafe partial struct Unit {
    /// <summary>A text such as "tooltip", with its numbers filled in for this unit. Empty when there is none.</summary>
    public string Text(Ref definition, string key, string language = "", int level = 0) {
      byte* text;
      fixed (byte* keyText = Native.Utf8(key), languageText = Native.Utf8(language)) {
        Native.Check(Native.riposte_unit_text(Handle, Id.Value, definition, keyText, languageText, level, &text));
      }
      return Native.Text(text);
    }

    /// <summary>Any skill, whether or not it is in a slot.</summary>
    public SkillView GetSkill(Ref skill) {
      var read = new SkillView { Size = (uint)sizeof(SkillView) };
      Native.Check(Native.riposte_unit_skill_of(Handle, Id.Value, skill, &read));
      return read;
    }

    /// <summary>Whether the skill's button is lit and why not, with no target given.</summary>
    public Verdict CheckSkill(Ref skill) {
      var read = new Verdict { Size = (uint)sizeof(Verdict) };
      Native.Check(Native.riposte_unit_check_skill(Handle, Id.Value, skill, &read));
      return read;
    }

    /// <summary>Whether the skill may be aimed at that unit, at any distance and ready or not.</summary>
    public Verdict CheckTarget(Ref skill, UnitId target) {
      var read = new Verdict { Size = (uint)sizeof(Verdict) };
      Native.Check(Native.riposte_unit_check_target(Handle, Id.Value, skill, target.Value, &read));
      return read;
    }

    public AimView GetAim(Ref skill) {
      var read = new AimView { Size = (uint)sizeof(AimView) };
      Native.Check(Native.riposte_unit_aim(Handle, Id.Value, skill, &read));
      return read;
    }

    public TargetLabel GetAimLabel(Ref skill, int index) {
      var read = new TargetLabel { Size = (uint)sizeof(TargetLabel) };
      Native.Check(Native.riposte_unit_aim_label(Handle, Id.Value, skill, (uint)index, &read));
      return read;
    }

    /// <summary>With the cursor on a point or a unit; with neither, straight ahead at full range.</summary>
    public IndicatorView GetIndicator(Ref skill, Vec3? point = null, UnitId target = default(UnitId)) {
      var read = new IndicatorView { Size = (uint)sizeof(IndicatorView) };
      Vec3 cursor = point.GetValueOrDefault();
      Native.Check(Native.riposte_unit_indicator(Handle, Id.Value, skill, point.HasValue ? &cursor : null, target.Value, &read));
      return read;
    }

    public TooltipView GetTooltip(Ref skill, int level = 0) {
      var read = new TooltipView { Size = (uint)sizeof(TooltipView) };
      Native.Check(Native.riposte_unit_tooltip(Handle, Id.Value, skill, level, &read));
      return read;
    }

    public NamedValue GetTooltipCost(Ref skill, int index, int level = 0) {
      var read = new NamedValue { Size = (uint)sizeof(NamedValue) };
      Native.Check(Native.riposte_unit_tooltip_cost(Handle, Id.Value, skill, level, (uint)index, &read));
      return read;
    }

    public NamedValue GetTooltipValue(Ref skill, int index, int level = 0) {
      var read = new NamedValue { Size = (uint)sizeof(NamedValue) };
      Native.Check(Native.riposte_unit_tooltip_value(Handle, Id.Value, skill, level, (uint)index, &read));
      return read;
    }

    /// <summary>Its Skill is none when the unit shows no cast.</summary>
    public VisibleCast GetVisibleCast() {
      var read = new VisibleCast { Size = (uint)sizeof(VisibleCast) };
      Native.Check(Native.riposte_unit_visible_cast(Handle, Id.Value, &read));
      return read;
    }

    /// <summary>A variable of the instance that GetBuff gives.</summary>
    public NamedValue GetBuffVariable(int buffIndex, int index) {
      var read = new NamedValue { Size = (uint)sizeof(NamedValue) };
      Native.Check(Native.riposte_unit_buff_variable(Handle, Id.Value, (uint)buffIndex, (uint)index, &read));
      return read;
    }

    /// <summary>What can be bought, learnt and so on: each definition that the order takes. False past the last.</summary>
    public bool TryGetOrderChoice(Ref order, int index, out Ref what, out Verdict verdict) {
      var read = new Verdict { Size = (uint)sizeof(Verdict) };
      var taken = default(Ref);
      Status status = Native.riposte_unit_order_choice(Handle, Id.Value, order, (uint)index, &taken, &read);
      what = taken;
      verdict = read;
      return Native.Check(status, Status.NotFound);
    }

    /// <summary>The base of an attribute, and then each modifier. False past the last.</summary>
    public bool TryGetTerm(Ref attribute, int index, out TermView term) {
      var read = new TermView { Size = (uint)sizeof(TermView) };
      Status status = Native.riposte_unit_term(Handle, Id.Value, attribute, (uint)index, &read);
      term = read;
      return Native.Check(status, Status.NotFound);
    }

    /// <summary>Of all its instances of the buff.</summary>
    public int Stacks(Ref buff) {
      int stacks;
      Native.Check(Native.riposte_unit_stacks(Handle, Id.Value, buff, &stacks));
      return stacks;
    }

    public bool KnowsAction(Ref action) {
      byte knows;
      Native.Check(Native.riposte_unit_knows_action(Handle, Id.Value, action, &knows));
      return knows != 0;
    }

    /// <summary>The rate at which a clip that long ends with the motion of the weapon in hand.</summary>
    public Number PlayRate(Number clipSeconds) {
      long rate;
      Native.Check(Native.riposte_unit_play_rate(Handle, Id.Value, clipSeconds.Raw, &rate));
      return Number.FromRaw(rate);
    }
  }

  public unsafe partial struct NamedValue {
    /// <summary>Read it while the rules live.</summary>
    public string Name => NameText != null ? Native.Text(NameText) : "";
  }

  /// <summary>Remembers recent harm from events, for death recaps. A window of 0 ticks means 15 seconds.</summary>
  public sealed unsafe class CombatHistory : NativeObject {
    public CombatHistory(Rules rules, int window = 0) : base(Create(rules, window)) {}
    internal override void Destroy(IntPtr destroyed) => Native.riposte_history_destroy(destroyed);

    /// <summary>Give it each event once, in order. On a client or a peer, give it those that are confirmed.</summary>
    public void Add(WorldEvent happened) {
      happened.Size = (uint)sizeof(WorldEvent);
      Native.Check(Native.riposte_history_add(Handle, &happened));
    }
    /// <summary>Gives it all the events of the world's last step.</summary>
    public void AddStep(World world) => Native.Check(Native.riposte_history_add_step(Handle, world.Handle));

    /// <summary>The unit's last death. False when it has not died.</summary>
    public bool TryGetRecap(UnitId unit, out RecapView recap) {
      var read = new RecapView { Size = (uint)sizeof(RecapView) };
      Status status = Native.riposte_history_recap(Handle, unit.Value, &read);
      recap = read;
      return Native.Check(status, Status.NotFound);
    }

    /// <summary>The greatest comes first.</summary>
    public RecapDamage GetDamage(UnitId unit, int index) {
      var read = new RecapDamage { Size = (uint)sizeof(RecapDamage) };
      Native.Check(Native.riposte_history_damage(Handle, unit.Value, (uint)index, &read));
      return read;
    }

    /// <summary>The longest comes first.</summary>
    public RecapControl GetControl(UnitId unit, int index) {
      var read = new RecapControl { Size = (uint)sizeof(RecapControl) };
      Native.Check(Native.riposte_history_control(Handle, unit.Value, (uint)index, &read));
      return read;
    }

    private static IntPtr Create(Rules rules, int window) {
      IntPtr handle;
      Native.Check(Native.riposte_history_create(rules.Handle, window, &handle));
      return handle;
    }
  }
}
