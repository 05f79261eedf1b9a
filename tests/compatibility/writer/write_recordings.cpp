// Writes the host recording, and the facts of every recording. It is run against a release, and is not in the build.
#include <map>
#include <vector>

#include "compatibility/facts.hpp"

using namespace riposte;
using namespace riposte::compatibility;

namespace {

void record_host(const Recording& recording) {
  const Rules rules = rules_of(recording);
  World world(rules, {.seed = 11, .max_units = 24, .max_projectiles = 8, .max_zones = 4});
  const auto spawn = [&](const char* type, std::int16_t team, int x, int y) {
    const Vec3 place{Number::of(x), Number::of(y)};
    return world.spawn({rules.find<UnitTypeId>(type), team, place, Number::of(team == 1 ? 0 : 180), 2}).unit;
  };
  const UnitId caster = spawn("hero", 1, 0, 0), victim = spawn("hero", 2, 300, 0);
  const UnitId gunner = spawn("hero", 1, 0, 200), target = spawn("hero", 2, 500, 200);
  const UnitId walker = spawn("hero", 1, 700, 0), dasher = spawn("hero", 2, -400, -300);
  const UnitId boxer = spawn("boxer", 1, 0, -600), sparrer = spawn("boxer", 2, 80, -600);
  const UnitId guard = spawn("guard", 1, 0, 300), fallen = spawn("guard", 2, 0, 900), leaver = spawn("wolf", 2, 9, 900);

  std::map<std::int32_t, std::vector<Input>> script;
  const auto at = [&](std::int32_t tick, InputType type, UnitId unit, Kind kind, const char* name, UnitId other = {}) {
    return &script[tick].emplace_back(Input{type, unit, rules.find(kind, name), other});
  };
  using enum InputType;
  at(0, cast, caster, Kind::skill, "bolt", victim);
  at(0, hold, gunner, Kind::button, "aim");
  at(0, hold, gunner, Kind::button, "fire");
  at(1, apply_buff, gunner, Kind::buff, "mark", target);
  at(2, apply_buff, walker, Kind::buff, "ward");
  at(4, apply_buff, walker, Kind::buff, "ward");
  at(4, apply_buff, target, Kind::buff, "barrier");
  script[3] = {Input::move(walker, {Number::of(1300)}),
               {.type = attack_move, .unit = walker, .point = {Number::of(600)}, .has_point = true, .queued = true}};
  script[5] = {Input::cast(target, rules.find<SkillId>("volley"), Vec3{Number::of(450), Number::of(150)})};
  at(6, run_effects, dasher, Kind::effects, "tackle", caster);
  at(7, run_effects, caster, Kind::effects, "conjure", victim);
  at(8, run_effects, caster, Kind::effects, "fling", victim);
  at(8, run_effects, target, Kind::effects, "pierce", gunner);
  at(9, run_effects, gunner, Kind::effects, "hurt", fallen)->amount = Number::of(500);
  at(10, InputType::signal, guard, Kind::signal, "alarm");
  at(12, press, boxer, Kind::button, "punch");
  at(12, push_state, sparrer, Kind::state, "Waving");
  at(14, push_state, dasher, Kind::state, "Rooted");
  at(40, release, gunner, Kind::button, "fire");
  at(50, press, gunner, Kind::button, "reload");
  at(50, equip, target, Kind::weapon, "pistol");
  at(68, apply_buff, target, Kind::buff, "stun", gunner);
  at(70, press, target, Kind::button, "fire");
  at(71, cast, caster, Kind::skill, "bolt", victim);
  at(72, run_effects, caster, Kind::effects, "win");

  Recorder recorder(world, "../game.xml");
  while (world.tick() < Tick{100}) {
    if (world.tick() == Tick{30}) {
      world.despawn(leaver);
      spawn("wolf", 1, -50, 700);
      require(recorder.amend(world));
    }
    for (const std::int32_t tick : recording.saved_at) {
      if (world.tick() != Tick{tick}) continue;
      require(write_atomically(recording.world_path(tick), store_world(world)));
    }
    const std::vector<Input>& inputs = script[world.tick().value];
    world.step(inputs);
    require(recorder.add(world, inputs));
  }
  require(write_atomically(recording.path(".replay"), recorder.bytes()));
}

}  // namespace

int main() {
  record_host(recordings[0]);
  for (const Recording& recording : recordings) {
    const Rules rules = rules_of(recording);
    Replay replay(rules);
    require(replay.open(bytes_of(recording.path(".replay"))));
    require(write_atomically(recording.path(".states"), recorded_states(replay)));
    for (const std::int32_t tick : recording.saved_at) {
      require(replay.seek(Tick{tick}));
      require(write_atomically(recording.world_path(tick, ".state"), describe(replay.world())));
    }
    require(write_atomically(recording.path(".simulation-1"), simulated_results(recording)));
  }
}
