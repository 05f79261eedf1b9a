#include "systems/space/movement.hpp"

#include "schema/registry.hpp"
#include "sim/signals.hpp"
#include "sim/turning.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/install.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/space/plain_step.hpp"
#include "systems/space/shapes.hpp"
#include "systems/space/terrain.hpp"

namespace riposte::detail {
namespace {

void take_move_turn(Sim& sim, Unit unit) {
  despawn_if_expired(sim, unit);
  if (const Motion* motion = motion_of(unit); motion != nullptr && motion->active()) {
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

/// A walk turns its unit only as a leg begins, which it may have been unable to do.
void face_way_again(Sim& sim, Unit unit, const EntryNotice& notice) {
  if (notice.change != EntryChange::deactivated || walk_status(unit) != WalkStatus::walking) return;
  const Walk& walk = walk_of(unit);
  if (walk.leg_length.raw == 0 || (walk.marks & Walk::suspended) != 0) return;
  if (sim.rules[notice.state].flags.any(sim.rules.shared<TurningRules>().stopped_by))
    turn_unit(sim, unit, walk.leg_to.at_height({}) - walk.leg_from.at_height({}));
}

std::size_t walk_if_used(const RuleSet& rules, const UnitTypeDef& type) {
  if (type.host_position) return 0;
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
  Context context = Context::of(unit);
  context.amount = distance;
  raise_signal(sim, unit, signals::moved, context);
}

void place_unit(Sim& sim, Unit unit, Vec3 position) {
  const Vec3 from = unit->position;
  if (position == from) return;
  if (unit.type().host_position) {
    sim.emit({.type = EventType::teleported, .unit = unit.id(), .position = position, .direction = position - from});
    return;
  }
  set_position(sim, unit, position);
  forget_path(unit);
  if (moves_are_heard(sim, unit)) announce_move(sim, unit, length(flat(unit->position - from)));
}

void end_motions_for_placing(Sim& sim, Unit unit) {
  // One that has landed neither moves nor lifts the unit any more, and still has its arrival to run.
  if (is_in_flight(unit)) end_motion(sim, unit, Reason::interrupted);
  sim.announce(Moment::placing, unit);
}

Number ground_height(const Sim& sim, ConstUnit unit) {
  Number height = unit->position.z;
  for (const auto lift : sim.registry.lifts) height -= lift(unit);
  return height;
}

bool move_by(Sim& sim, Unit unit, Vec3 delta) {
  const Vec3 wanted = clamp_position(unit->position + delta);
  const Vec3 reached = BodyTerrain(sim, unit).sweep(unit->position, wanted);
  place_unit(sim, unit, reached);
  return flat(reached) == flat(wanted);
}

void install_movement(Registry& registry) {
  registry.finish.push_back([](RuleSet& rules) {
    for (const UnitTypeId type : rules.all<UnitTypeId>()) {
      for (const WalkSpeedHook& hook : rules.registry().walk_speed_hooks)
        rules[type].facet<BodyDef>().speed_is_scaled |= hook.applies(rules, rules[type]);
    }
  });
  registry.scratch<PlainSteps>();
  registry.unit_part<Walk, &walk_if_used>("walk");
  registry.unit_part<Motion, &motion_if_used>("motion");
  registry.on(Stage::move, &take_move_turn);
  registry.on(Moment::death, &stop_all_movement);
  registry.on(Moment::buff_lapsed, &end_lift_without_buff);
  registry.state_listeners.push_back({&face_way_again, [](const RuleSet& rules, const StateDef& state) -> ChangeSet {
                                        return state.flags.any(rules.shared<TurningRules>().stopped_by)
                                                   ? changes(EntryChange::deactivated)
                                                   : 0;
                                      }});
  registry.lifts.push_back(&lift_by_motion);
  registry.on(OwnerKind::motion, [](Sim& sim, Unit unit, const EntryNotice& notice) {
    if (notice.owner == walk_owner) {
      hear_walk_entry(unit, notice);
    } else {
      hear_motion_entry(sim, unit, notice);
    }
  });
}

void finish_plain_steps(Sim& sim) {
  Buffer<PlainSteps::Step>& steps = sim.scratch<PlainSteps>().steps;
  auto& index = sim.scratch<SpatialIndex>();
  for (const PlainSteps::Step& step : steps) {
    step.unit->position = step.to;
    index.moved(sim, step.unit->id, step.unit->position);
  }
  steps.clear();
}

}  // namespace riposte::detail
