using UnityEngine;

namespace Riposte.Samples {
  /// <summary>Plays a rules file's scenario, and animates one of its units. Name the Animator's states as its keys.</summary>
  [RequireComponent(typeof(Animator))]
  public sealed class ScenarioPlayer : MonoBehaviour, IAnimator {
    public TextAsset rulesFile;
    public int unitIndex;
    public float metresPerUnit = 0.01f;
    public float fadeSeconds = 0.1f;

    private Animator animator;
    private Rules rules;
    private World world;
    private AnimationDriver driver;
    private UnitId unit;
    private float unplayed;

    private void Awake() {
      animator = GetComponent<Animator>();
      rules = Rules.Parse(rulesFile.bytes, rulesFile.name);
      world = World.FromScenario(rules);
      unit = world.Units[unitIndex].Id;
      driver = new AnimationDriver(this);
    }

    private void Update() {
      for (unplayed += Time.deltaTime * rules.TickRate; unplayed >= 1; --unplayed) world.StepScenario();
      if (!world[unit].Exists) return;
      driver.Update(world, unit);
      // Riposte has z up, and turns anticlockwise from +x.
      UnitView view = world[unit].Read();
      transform.position = new Vector3(view.Position.X.ToFloat(), view.Position.Z.ToFloat(), view.Position.Y.ToFloat()) * metresPerUnit;
      transform.rotation = Quaternion.Euler(0, 90 - view.Facing.ToFloat(), 0);
    }

    private void OnDestroy() {
      world?.Dispose();
      rules?.Dispose();
    }

    void IAnimator.CrossFade(string key, float seconds) {
      animator.speed = 1;
      animator.CrossFadeInFixedTime(key, fadeSeconds, 0, seconds);
    }

    void IAnimator.Seek(string key, float seconds) => animator.PlayInFixedTime(key, 0, seconds);

    void IAnimator.Pose(string key, float progress) {
      animator.speed = 0;
      animator.Play(key, 0, progress);
    }
  }
}
