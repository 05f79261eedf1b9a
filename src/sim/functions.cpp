#include <span>

#include "core/geometry.hpp"
#include "schema/expressions/code.hpp"
#include "schema/expressions/skill_values.hpp"
#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "sim/evaluate.hpp"

namespace riposte::detail {
namespace {

using FunctionArguments = std::span<const Number>;

/// A function of two units.
template <Number (*Measure)(ConstUnit, ConstUnit)>
Number measure_pair(const Sim& sim, const Call& call, FunctionArguments arguments) {
  const ConstUnit first = last_seen(sim, to_unit(arguments[0]), call);
  const ConstUnit second = last_seen(sim, to_unit(arguments[1]), call);
  return first && second ? Measure(first, second) : Number{};
}

/// A function of the way from a unit to a place on the ground.
template <Number (*Measure)(Vec3)>
Number measure_to_place(const Sim& sim, const Call& call, FunctionArguments arguments) {
  const ConstUnit unit = last_seen(sim, to_unit(arguments[0]), call);
  return unit ? Measure(flat(Vec3{arguments[1], arguments[2], {}} - unit->position)) : Number{};
}

Number length_of_way(Vec3 way) { return length(way); }
Number heading_of_way(Vec3 way) { return heading(way); }

bool shows_flag(ConstUnit unit, FlagId flag) { return unit->flags.has(flag); }
bool holds_button(ConstUnit unit, ButtonId button) { return unit.down(button); }

Number distance_between(ConstUnit a, ConstUnit b) { return distance(a->position, b->position); }
Number bearing_between(ConstUnit a, ConstUnit b) { return heading(b->position - a->position); }
Number angle_between(ConstUnit a, ConstUnit b) { return abs(wrap_degrees(bearing_between(a, b) - a->facing)); }
Number are_allies(ConstUnit a, ConstUnit b) { return truth_of(a->team == b->team); }
Number are_enemies(ConstUnit a, ConstUnit b) { return truth_of(a->team != b->team); }

void install_general_properties(Registry& registry) {
  registry.properties.insert(
      registry.properties.end(),
      {
          {"x", "Its position along x.", [](const Sim&, const Call&, ConstUnit unit) { return unit->position.x; },
           true},
          {"y", "Its position along y.", [](const Sim&, const Call&, ConstUnit unit) { return unit->position.y; },
           true},
          {"z", "Its height.", [](const Sim&, const Call&, ConstUnit unit) { return unit->position.z; }, true},
          {"facing", "Degrees anticlockwise from +x.",
           [](const Sim&, const Call&, ConstUnit unit) { return unit->facing; }, true},
          {"pitch", "Degrees above the horizon.", [](const Sim&, const Call&, ConstUnit unit) { return unit->pitch; },
           true},
          {"team", "Its team.", [](const Sim&, const Call&, ConstUnit unit) { return Number::of(unit->team); }, true},
          {"level", "Its own level.", [](const Sim&, const Call&, ConstUnit unit) { return Number::of(unit->level); },
           true},
          {"alive", "Whether it lives.",
           [](const Sim&, const Call&, ConstUnit unit) { return truth_of(unit->alive != 0); }},
          {"exists", "Whether it is in the world, dead or alive.",
           [](const Sim&, const Call&, ConstUnit) { return truth_of(true); }},
          {"type", "Its unit type.", [](const Sim&, const Call&, ConstUnit unit) { return to_number(unit->type); },
           true},
          {"owner", "The unit that summoned it.",
           [](const Sim&, const Call&, ConstUnit unit) { return to_number(unit->owner); }, true},
          {"age", "Ticks since it spawned.",
           [](const Sim& sim, const Call&, ConstUnit unit) { return Number::of((sim.now() - unit->spawned_at).value); },
           true},
      });
}

}  // namespace

void install_functions(Registry& registry) {
  registry.shared<DrawSites>();
  registry.shared<SkillValueNames>();
  install_general_properties(registry);
  const std::vector<Kind> a_unit{Kind::none};
  const std::vector<Kind> a_place{Kind::none, Kind::none};
  registry.functions.insert(
      registry.functions.end(),
      {
          {"has", "Whether the flag is active.", true, {Kind::flag}, &test_unit<FlagId, shows_flag>},
          {"down", "Whether the button is down.", true, {Kind::button}, &test_unit<ButtonId, holds_button>},
          {"distance", "How far another unit is, centre to centre.", true, a_unit, &measure_pair<distance_between>},
          {"bearing", "The direction of another unit, in degrees from +x.", true, a_unit,
           &measure_pair<bearing_between>},
          {"distanceTo", "How far a place is on the ground, as in `distanceTo(point.x, point.y)`.", true, a_place,
           &measure_to_place<length_of_way>},
          {"bearingTo", "The direction of a place, in degrees from +x.", true, a_place,
           &measure_to_place<heading_of_way>},
          {"angleTo", "How far it must turn to face another unit: 0 to 180.", true, a_unit,
           &measure_pair<angle_between>},
          {"ally", "Whether another unit is on its team.", true, a_unit, &measure_pair<are_allies>},
          {"enemy", "Whether another unit is on another team.", true, a_unit, &measure_pair<are_enemies>},
      });
}

}  // namespace riposte::detail
