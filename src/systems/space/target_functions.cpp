#include <span>

#include "schema/registry.hpp"
#include "systems/space/install.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/shapes.hpp"
#include "systems/space/state.hpp"
#include "systems/space/zones.hpp"

namespace riposte::detail {
namespace {

using SpaceArguments = std::span<const Number>;
enum class Survey : std::uint8_t { count, nearest, weakest, newest };

Number whole_count(std::size_t count) { return Number::of(static_cast<std::int64_t>(count)); }
Number one_if(bool truth) { return Number::of(truth ? 1 : 0); }

/// A question as one unit asks it.
struct Asker {
  ConstUnit unit;
  Call call;
  TargetFilter filter;

  Asker(const Sim& sim, const Call& outer, Number who) : unit(sim.seen(to_unit(who), outer)) {
    call.frozen = outer.frozen;
    if (unit) call.context = Context::of(unit);
    filter.include_self = false;
    filter.include_stealthed = false;
  }
};

/// The arguments are a unit, a radius and perhaps a flag.
template <Survey What, TargetFilter::Team Side>
Number survey(const Sim& sim, const Call& call, SpaceArguments arguments) {
  Asker asker(sim, call, arguments[0]);
  if (!asker.unit) return {};
  asker.filter.team = Side;
  if (arguments.size() > 2) asker.filter.has = FlagSet::of(FlagId::of(to_ref(arguments[2])));
  const Area area = Area::circle(asker.unit->position, arguments[1]);
  if constexpr (What == Survey::count) {
    return whole_count(count_units(sim, asker.call, area, asker.filter));
  } else if constexpr (What == Survey::nearest) {
    return to_number(nearest_unit(sim, asker.call, area.from, area.radius, asker.filter, Measure::exact_on_ground));
  } else {
    Found found(sim, asker.call, area, asker.filter);
    for (Match& match : found) {
      const ConstUnit unit = sim.seen(match.id, call);
      match.key = unit.value(attributes::health) / unit.value(attributes::max_health);
    }
    found.sort();
    return found.empty() ? Number{} : to_number(found.begin()->id);
  }
}

template <Survey What>
Number survey_summons(const Sim& sim, const Call& call, SpaceArguments arguments) {
  Asker asker(sim, call, arguments[0]);
  if (!asker.unit) return {};
  asker.filter.owned = asker.filter.include_untargetable = asker.filter.include_stealthed = true;
  Found found(sim, asker.call, Area::everywhere({}), asker.filter);
  std::size_t count = 0;
  ConstUnit newest;
  for (const Match& match : found) {
    const ConstUnit unit = sim.seen(match.id, call);
    if (Ref(unit->type) != to_ref(arguments[1])) continue;
    ++count;
    if (!newest || unit->number > newest->number) newest = unit;
  }
  return What == Survey::count ? whole_count(count) : to_number(newest ? newest.id() : UnitId{});
}

Number can_target(const Sim& sim, const Call& call, SpaceArguments arguments) {
  Asker asker(sim, call, arguments[0]);
  asker.filter.include_self = true;
  return one_if(asker.unit && passes(sim, asker.call, asker.filter, sim.seen(to_unit(arguments[1]), call)));
}

Number has_in_sight(const Sim& sim, const Call& call, SpaceArguments arguments) {
  const ConstUnit a = sim.seen(to_unit(arguments[0]), call);
  const ConstUnit b = sim.seen(to_unit(arguments[1]), call);
  return one_if(a && b && terrain_of(sim).line_of_sight(a->position, b->position));
}

Number stands_in_zone(const Sim& sim, const Call& call, SpaceArguments arguments) {
  const ConstUnit unit = sim.seen(to_unit(arguments[0]), call);
  return one_if(unit && in_zone(sim, unit, ZoneId::of(to_ref(arguments[1]))));
}

Number motion_seconds_left(const Sim& sim, const Call& /*call*/, ConstUnit unit) {
  if (!in_motion(unit)) return {};
  const Motion& motion = unit.part<Motion>().front();
  const bool landed = motion.status == Motion::Status::landed;
  return Number::ratio(landed ? 0 : std::max(motion.total - motion.steps, 0), sim.rules.tick_rate);
}

template <Survey What, TargetFilter::Team Side>
void add_survey(Registry& registry, std::string_view name, std::string_view flagged_name, std::string_view doc) {
  registry.functions.push_back({name, doc, true, {Kind::none}, &survey<What, Side>});
  registry.functions.push_back({flagged_name,
                                "The same, among the units that have a flag.",
                                true,
                                {Kind::none, Kind::flag},
                                &survey<What, Side>});
}

}  // namespace

void install_target_functions(Registry& registry) {
  using Team = TargetFilter::Team;
  add_survey<Survey::count, Team::enemy>(registry, "enemies", "enemiesWith",
                                         "How many enemies it could target within a radius.");
  add_survey<Survey::count, Team::ally>(registry, "allies", "alliesWith",
                                        "How many allies it could target within a radius, without itself.");
  add_survey<Survey::nearest, Team::enemy>(registry, "nearestEnemy", "nearestEnemyWith",
                                           "The nearest enemy that it could target within a radius, or 0.");
  add_survey<Survey::nearest, Team::ally>(registry, "nearestAlly", "nearestAllyWith",
                                          "The nearest ally that it could target within a radius, or 0.");
  add_survey<Survey::weakest, Team::enemy>(registry, "weakestEnemy", "weakestEnemyWith",
                                           "The enemy with the least share of health within a radius, or 0.");
  add_survey<Survey::weakest, Team::ally>(registry, "weakestAlly", "weakestAllyWith",
                                          "The ally with the least share of health within a radius, or 0.");

  auto& functions = registry.functions;
  functions.push_back({"summons",
                       "How many living summons of a type it has.",
                       true,
                       {Kind::unit_type},
                       &survey_summons<Survey::count>});
  functions.push_back({"lastSummon",
                       "Its newest living summon of a type, or 0.",
                       true,
                       {Kind::unit_type},
                       &survey_summons<Survey::newest>});
  functions.push_back({"canTarget",
                       "Whether another unit is alive, and neither hidden from it nor untargetable.",
                       true,
                       {Kind::none},
                       &can_target});
  functions.push_back(
      {"inSight", "Whether no wall stands between it and another unit.", true, {Kind::none}, &has_in_sight});
  functions.push_back({"inZone", "Whether it touches a zone of this kind.", true, {Kind::zone}, &stands_in_zone});

  auto& properties = registry.properties;
  properties.push_back(
      {"radius", "Its type's radius.", [](const Sim&, const Call&, ConstUnit unit) { return radius_of(unit); }, true});
  properties.push_back(
      {"walking", "Whether it is on its way somewhere, even if it is held up.",
       [](const Sim&, const Call&, ConstUnit unit) { return one_if(walk_status(unit) == WalkStatus::walking); }});
  properties.push_back({"inMotion", "Whether a dash or a displacement has it.",
                        [](const Sim&, const Call&, ConstUnit unit) { return one_if(in_motion(unit)); }});
  properties.push_back({"motionLeft", "The seconds left of its dash or displacement.", &motion_seconds_left});
}

}  // namespace riposte::detail
