namespace Riposte.Samples {
  /// <summary>All that the driver needs of an engine's animator.</summary>
  public interface IAnimator {
    /// <summary>Blends to a clip, which has been playing for that long.</summary>
    void CrossFade(string key, float seconds);
    /// <summary>Jumps within the clip that is playing.</summary>
    void Seek(string key, float seconds);
    /// <summary>Shows a clip at a point from 0 to 1, and holds it there.</summary>
    void Pose(string key, float progress);
  }

  /// <summary>
  /// Shows a unit's action, or else its weapon's motion, or else its state. It reads the unit and no events, so it is
  /// also right after a rollback, a correction or a late join.
  /// </summary>
  public sealed class AnimationDriver {
    private readonly IAnimator animator;
    private readonly Perspective perspective;
    private string playing;
    private int playingSince;

    public AnimationDriver(IAnimator animator, Perspective perspective = Perspective.ThirdPerson) {
      this.animator = animator;
      this.perspective = perspective;
    }

    /// <summary>Call it after each step.</summary>
    public void Update(World world, UnitId id) {
      Unit unit = world[id];
      if (!unit.Exists) return;
      UnitView view = unit.Read();
      if (TryPose(unit.ActionKey, unit.GetAction().PlayTo)) return;
      for (int i = 0; i < view.WeaponCount; ++i) {
        WeaponView weapon = unit.GetWeapon(i);
        if (weapon.InHand && weapon.Motion != WeaponMotion.None && TryPose(unit.WeaponKey(perspective), weapon.Progress)) return;
      }

      string key = unit.StateKey;
      if (key.Length == 0 || (key == playing && view.EnteredAt == playingSince)) return;
      float seconds = (float)System.Math.Max(0, world.Tick - 1 - view.EnteredAt) / world.Rules.TickRate;
      if (key == playing) {
        animator.Seek(key, seconds);
      } else {
        animator.CrossFade(key, seconds);
      }
      playing = key;
      playingSince = view.EnteredAt;
    }

    private bool TryPose(string key, Number progress) {
      if (key.Length == 0) return false;
      animator.Pose(key, progress.ToFloat());
      playing = null;
      return true;
    }
  }
}
