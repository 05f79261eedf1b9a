#include <memory>

#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/trigger_dispatch.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/install.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/space/place.hpp"
#include "systems/space/shapes.hpp"

namespace riposte::detail {
namespace {

/// Runs `Def::start` on the caster, with the target left as it is.
template <class Def>
void start_on_self(Sim& sim, const Call& call, const Def& def) {
  deliver(
      sim, call.context.self, call,
      [](Sim& s, const Call& landed, const void* what) { static_cast<const Def*>(what)->start(s, landed); }, &def);
}

/// A unit moves from where it is, whatever it casts from.
Aim aim_for_mover(const Sim& sim, Call call, const PlaceDef& place) {
  call.context.proxy = {};
  return aim_of(sim, call, place);
}

/// What dashes and displacements share.
struct MotionDef {
  StateId state;
  std::optional<std::int32_t> force;
  Expr speed;
  Time duration;
  Expr height;
  std::uint32_t hooks = 0;

  void describe(Form& f, bool travels) {
    f.may("state", state, "The state that the unit holds meanwhile.");
    if (std::int32_t given = 0;
        f.may("force", given, "Its strength against another motion. The default is its state's force."))
      force = given;
    if (travels) {
      if (f.may("speed", speed, "Distance a second.") && speed.is_constant() && speed.constant.raw <= 0) {
        f.error("speed must be above 0", "speed");
      }
      f.may("duration", Duration{duration}, "How long it takes; with a speed, the longest that it may take.");
      if (!speed.given && !duration.given) f.error("give a speed or a duration");
    } else {
      f.need("duration", Duration{duration}, "How long it takes.");
    }
    read_length(f, "height", height, "How high it arcs.");
    auto effects = std::make_shared<MotionHooks>();
    read_detached_effects(f, "OnArrive", effects->on_arrive, "Runs when it ends, unless it was interrupted.");
    if (travels) read_detached_effects(f, "OnWall", effects->on_wall, "Runs when a wall stops it.");
    if (!f.reading()) return;
    use_motions(f.rules());
    if (effects->on_arrive.empty() && effects->on_wall.empty()) return;
    auto& table = f.rules().shared<SpaceNeeds>().motion_hooks;
    table.push_back(std::move(effects));
    hooks = static_cast<std::uint32_t>(table.size());
  }

  [[nodiscard]] MotionPlan plan(const Sim& sim, const Call& call, Vec3 destination) const {
    MotionPlan plan{call.context,
                    state,
                    force,
                    clamp_length(evaluate(sim, speed, call)),
                    evaluate(sim, duration, call),
                    {},
                    evaluate(sim, height, call),
                    hooks,
                    0,
                    call.where};
    plan.context.point = plan.speed.raw == 0 && speed.given ? call.unit->position : destination;
    return plan;
  }

  /// A displacement always goes by time, so that a wall does not shorten it.
  void displace_by(Sim& sim, const Call& call, Vec3 offset, std::uint8_t marks = 0) const {
    MotionPlan forced = plan(sim, call, call.unit->position + offset);
    forced.marks = marks;
    if (forced.speed.raw > 0) {
      const std::int64_t ticks = mul_div_ceil(length(offset).raw, sim.rules.tick_rate, forced.speed.raw);
      if (duration.given && ticks > forced.duration.value) {
        forced.context.point =
            call.unit->position + scaled_to(offset, covered(forced.speed, forced.duration.value, sim.rules.tick_rate));
      } else {
        forced.duration.value = static_cast<std::int32_t>(std::min<std::int64_t>(ticks, never.value));
      }
      forced.speed = {};
    }
    start_motion(sim, call.unit, forced);
  }
};

struct DashDef {
  PlaceDef place;
  MotionDef motion;
  bool follow = false;
  Expr gap;
  bool over_walls = false;

  struct Memory {
    std::uint32_t serial;
    constexpr void fields(FieldRows& f) { f("serial", serial); }
  };

  void describe(Form& f) {
    f.about(
        "Moves the caster in a straight line. In a tree it runs until the dash ends, and fails if that is refused or "
        "interrupted.");
    place.describe(f);
    motion.describe(f, true);
    f.may("follow", follow, "It keeps going for the unit aimed at as that moves.");
    read_length(f, "gap", gap, "It stops this far short.");
    f.may("overWalls", over_walls, "It leaps walls, and lands at the nearest free place.");
  }

  bool start(Sim& sim, const Call& call) const {
    const Aim aim = aim_for_mover(sim, call, place);
    const Vec3 way = flat(aim.at - call.unit->position);
    const Number short_by = clamp_length(evaluate(sim, gap, call));
    const bool follows = follow && aim.unit && aim.unit != call.unit.id();
    Vec3 end = aim.at;
    if (!follows && short_by.raw > 0) end = call.unit->position + scaled_to(way, std::max(length(way) - short_by, {}));
    if (over_walls) end = BodyTerrain(sim, call.unit).nearest_walkable(end);

    MotionPlan plan = motion.plan(sim, call, end);
    plan.marks = static_cast<std::uint8_t>(Motion::dash | (follows ? Motion::follows : 0) |
                                           (over_walls ? Motion::over_walls : 0));
    if (follows) {
      plan.context.target = aim.unit;
      plan.gap = short_by;
    }
    return start_motion(sim, call.unit, plan).accepted();
  }

  Status tick(Sim& sim, const Call& call, Memory& memory, bool starting) const {
    const Motion& now = *motion_of(call.unit);
    std::uint32_t serial = memory.serial;
    if (starting) {
      // Starting runs effects, which may halt this leaf.
      memory.serial = serial = now.serial + 1;
      if (!start(sim, call)) return Status::failure;
    }
    if (now.serial != serial || now.status == Motion::Status::interrupted) return Status::failure;
    return now.active() ? Status::running : Status::success;
  }

  void halt(Sim& sim, const Call& call, Memory& memory) const {
    if (in_motion(call.unit) && motion_of(call.unit)->serial == memory.serial)
      end_motion(sim, call.unit, Reason::owner_ended);
  }
};

/// The place from which a displacement is measured. A buff's holder is moved relative to the buff's source.
Vec3 centre_of_force(const Sim& sim, Call call, const Anchor& anchor) {
  if (!anchor.given() && call.context.self == call.unit.id() && !call.context.proxy)
    call.context.self = call.context.source;
  return position_of(sim, call, anchor);
}

struct KnockbackDef {
  Anchor from;
  Expr distance;
  Expr direction;
  MotionDef motion;
  void describe(Form& f) {
    f.about("Pushes a unit away.");
    from.describe(f, "from", "The unit that it is pushed away from, or `point`. The default is the caster.");
    f.need("distance", distance, "How far.");
    f.may("direction", direction, "Pushes it this way instead, in degrees anticlockwise from +x.");
    motion.describe(f, true);
  }
};

void run_knockback(Sim& sim, const Call& call, const KnockbackDef& def) {
  Aim away{.line = flat(call.unit->position - centre_of_force(sim, call, def.from)),
           .facing = call.unit->facing + Number::of(180)};
  if (def.direction.given) away = {.facing = evaluate(sim, def.direction, call)};
  def.motion.displace_by(
      sim, call, scaled_to(away.direction(), std::clamp(evaluate(sim, def.distance, call), -space_limit, space_limit)));
}

struct PullDef {
  Anchor to;
  Expr distance;
  Expr gap;
  MotionDef motion;
  void describe(Form& f) {
    f.about("Drags a unit towards a place, and never past it.");
    to.describe(f, "to", "The unit that it is dragged to, or `point`. The default is the caster.");
    read_length(f, "distance", distance, "The farthest that it is dragged.");
    read_length(f, "gap", gap, "It stops this far short.");
    motion.describe(f, true);
  }
};

void run_pull(Sim& sim, const Call& call, const PullDef& def) {
  const Vec3 way = flat(centre_of_force(sim, call, def.to) - call.unit->position);
  const Number whole = length(way);
  Number part = clamp_length(whole - clamp_length(evaluate(sim, def.gap, call)));
  if (def.distance.given) part = std::min(part, clamp_length(evaluate(sim, def.distance, call)));
  def.motion.displace_by(sim, call, share_of(way, part, whole));
}

struct KnockupDef {
  MotionDef motion;
  void describe(Form& f) {
    f.about(
        "Throws a unit into the air where it stands. In a buff's `<OnApplied>` or `<OnRefreshed>`, it ends with that "
        "buff.");
    motion.describe(f, false);
  }
};

/// Whether the effect is what a buff does to its holder on being applied.
bool begins_with_buff(const RuleSet& rules, const Call& call) {
  const BuffId buff = BuffId::of(call.context.by);
  const std::size_t number = call.context.marks >> marks::trigger_shift;
  if (!buff || call.context.self != call.unit.id() || number == 0 || number > rules[buff].triggers.size()) return false;
  const Trigger::When when = rules[buff].triggers[number - 1].when;
  return when == Trigger::When::applied || when == Trigger::When::refreshed;
}

void run_knockup(Sim& sim, const Call& call, const KnockupDef& def) {
  def.motion.displace_by(sim, call, {}, begins_with_buff(sim.rules, call) ? Motion::held_by_buff : 0);
  end_lift_without_buff(sim, call.unit);
}

struct WalkDef {
  PlaceDef place;
  Expr within;
  StateId state;

  struct Memory {
    std::uint32_t started;
    constexpr void fields(FieldRows& f) { f("started", started); }
  };

  void describe(Form& f) {
    f.about(
        "Makes the caster walk to a place, or after a unit. In a tree it runs until the walk ends, and succeeds on "
        "arrival.");
    place.describe(f);
    read_length(f, "within", within, "It has arrived when this close to the place, or to the unit's edge.");
    f.may("state", state, "The state that it holds, in place of its type's `walkState`.");
  }

  bool start(Sim& sim, const Call& call) const {
    const Aim aim = aim_for_mover(sim, call, place);
    const bool shifted =
        place.distance.given || place.direction.given || place.turn.given || place.side.given || place.max_range.given;
    const UnitId followed = shifted || aim.unit == call.unit.id() ? UnitId{} : aim.unit;
    return start_walk(sim, call.unit, {aim.at, followed, evaluate(sim, within, call), state}).accepted();
  }

  Status tick(Sim& sim, const Call& call, Memory& memory, bool starting) const {
    memory.started = 1;
    if (starting && !start(sim, call)) return Status::failure;
    const WalkStatus status = walk_status(call.unit);
    return status == WalkStatus::walking   ? Status::running
           : status == WalkStatus::arrived ? Status::success
                                           : Status::failure;
  }

  void halt(Sim& sim, const Call& call, Memory& /*memory*/) const { stop_walk(sim, call.unit); }
};

}  // namespace

void install_movement_effects(Registry& registry) {
  registry.effect<WalkDef, &start_on_self<WalkDef>>("Walk", Traits::walks, Reach::here);
  registry.leaf<WalkDef>("Walk");
  registry.effect<DashDef, &start_on_self<DashDef>>("Dash", Traits::none, Reach::here);
  registry.leaf<DashDef>("Dash");
  registry.effect<KnockbackDef, &run_knockback>("Knockback", Traits::none);
  registry.effect<KnockupDef, &run_knockup>("Knockup", Traits::none);
  registry.effect<PullDef, &run_pull>("Pull", Traits::none);
}

}  // namespace riposte::detail
