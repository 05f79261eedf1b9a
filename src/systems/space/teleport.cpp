#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/install.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/space/place.hpp"
#include "systems/space/shapes.hpp"

namespace riposte::detail {
namespace {

/// Takes `call.unit` to the context's point. `over_walls` points to a bool.
void land_teleport(Sim& sim, const Call& call, const void* over_walls) {
  const Unit unit = call.unit;
  end_motions_for_placing(sim, unit);
  const Vec3 from = unit->position;
  const Vec3 wanted{call.context.point.x, call.context.point.y, from.z};
  const BodyTerrain ground(sim, unit);
  const Vec3 to = *static_cast<const bool*>(over_walls) ? ground.nearest_walkable(wanted) : ground.sweep(from, wanted);
  const Because because(sim, sim.emit({.type = EventType::teleported,
                                       .unit = unit.id(),
                                       .other = call.context.source,
                                       .by = call.context.by,
                                       .position = to,
                                       .direction = to - from,
                                       .rule = call.where}));
  set_position(sim, unit, to);
  forget_path(unit);

  if (moves_are_heard(sim, unit)) announce_move(sim, unit, length(flat(unit->position - from)));
}

void send_teleport(Sim& sim, Call call, UnitId unit, Vec3 to, const bool& over_walls) {
  call.context.point = to;
  deliver(sim, unit, call, &land_teleport, &over_walls);
}

struct TeleportDef {
  Expr unit;
  PlaceDef place;
  bool over_walls = false;
  void describe(Form& f) {
    f.about(
        "Moves a unit at once, as far as the first wall. It ends a dash or a displacement, and lands on the ground.");
    f.may("unit", Formula{unit}, "Who moves. The default is `self`.");
    place.describe(f);
    f.may("overWalls", over_walls, "It passes walls, and arrives at the nearest free place.");
  }
};

void run_teleport(Sim& sim, const Call& call, const TeleportDef& def) {
  const UnitId unit = def.unit.given ? to_unit(evaluate(sim, def.unit, call)) : call.context.self;
  send_teleport(sim, call, unit, aim_of(sim, call, def.place).at, def.over_walls);
}

struct SwapPlacesDef {
  bool over_walls = false;
  void describe(Form& f) {
    f.about("The caster and the target change places, if both are alive and no wall is in the way.");
    f.may("overWalls", over_walls, "Walls do not matter.");
  }
};

void run_swap_places(Sim& sim, const Call& call, const SwapPlacesDef& def) {
  const ConstUnit self = sim.seen(call.context.self, call);
  const ConstUnit other = sim.seen(call.context.target, call);
  if (!self || !other || self.id() == other.id() || !self.able() || !other.able()) return;
  const Vec3 here = self->position;
  const Vec3 there = other->position;
  if (!def.over_walls && flat(BodyTerrain(sim, {}, self->team, self->facing).sweep(here, there)) != flat(there)) {
    sim.emit({.type = EventType::motion_refused,
              .reason = Reason::terrain,
              .unit = self.id(),
              .other = other.id(),
              .by = call.context.by,
              .position = there,
              .rule = call.where});
    return;
  }
  // The way is clear, so each need only fit where the other stood.
  static constexpr bool directly = true;
  send_teleport(sim, call, self.id(), there, directly);
  send_teleport(sim, call, other.id(), here, directly);
}

}  // namespace

void install_teleports(Registry& registry) {
  registry.effect<TeleportDef, &run_teleport>("Teleport", Traits::none, Reach::here);
  registry.effect<SwapPlacesDef, &run_swap_places>("Swap", Traits::none, Reach::here);
}

}  // namespace riposte::detail
