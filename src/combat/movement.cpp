#include "combat/movement.hpp"

#include "combat/movement_parts.hpp"
#include "combat/movement_stroll.hpp"
#include "combat/space_install.hpp"
#include "combat/space_shapes.hpp"
#include "combat/summons.hpp"
#include "combat/terrain.hpp"
#include "rules/registry.hpp"
#include "states/signal.hpp"

namespace riposte::detail {
namespace {

void take_move_turn(Sim& sim, Unit unit) {
  if (stroll(sim, unit)) return unit.wake(Stage::move);
  check_tenure(sim, unit);
  if (const Motion* motion = motion_of(unit); motion != nullptr && motion->active()) {
    sim.touch(unit);
    step_motion(sim, unit);
  }
  if (walk_status(unit) != WalkStatus::walking || (walk_of(unit).marks & Walk::suspended) != 0) return;
  // A walk that the stack lets stand still yields to a motion, and to hit stop.
  if (!in_motion(unit) && unit->halted_until <= sim.now() && unit.able()) step_walk(sim, unit);
  if (walk_status(unit) == WalkStatus::walking) unit.wake(Stage::move);
}

void stop_all_movement(Sim& sim, Unit unit) {
  if (walk_status(unit) == WalkStatus::walking) end_walk(sim, unit, WalkStatus::interrupted);
  if (in_motion(unit)) end_motion(sim, unit, Reason::dead);
}

std::size_t walk_if_used(const RuleSet& rules, const UnitTypeDef& type) {
  return rules.at(attributes::move_speed).used || body_of(type).walk_state ? 1 : 0;
}
std::size_t motion_if_used(const RuleSet& rules, const UnitTypeDef& /*type*/) {
  return rules.shared<SpaceNeeds>().motions ? 1 : 0;
}

}  // namespace

const Terrain& terrain_of(const Sim& sim) {
  if (sim.options.terrain != nullptr) return *sim.options.terrain;
  return sim.scratch<WallTerrain>();
}

void announce_move(Sim& sim, Unit unit, Number distance) {
  if (distance.raw == 0) return;
  sim.touch(unit);
  Context context = Context::of(unit);
  context.amount = distance;
  raise_signal(sim, unit, signals::moved, context);
}

void place_unit(Sim& sim, Unit unit, Vec3 position) {
  const Vec3 from = unit->position;
  if (position == from) return;
  set_position(sim, unit, position);
  forget_leg(unit);
  if (moves_are_heard(sim, unit)) announce_move(sim, unit, length(flat(unit->position - from)));
}

bool move_by(Sim& sim, Unit unit, Vec3 delta) {
  const Vec3 wanted = clamp_position(unit->position + delta);
  const Vec3 reached = terrain_of(sim).sweep(unit->position, wanted, radius_of(unit));
  place_unit(sim, unit, reached);
  return flat(reached) == flat(wanted);
}

void install_movement(Registry& registry) {
  install_strolls(registry);
  registry.unit_part<Walk, &walk_if_used>("walk");
  registry.unit_part<Motion, &motion_if_used>("motion");
  registry.on(Stage::move, &take_move_turn);
  registry.on(Moment::death, &stop_all_movement);
  registry.on(OwnerKind::motion, [](Sim& sim, Unit unit, const EntryNotice& notice) {
    if (notice.owner == walk_owner) {
      hear_walk_entry(unit, notice);
    } else {
      hear_motion_entry(sim, unit, notice);
    }
  });
}

}  // namespace riposte::detail
