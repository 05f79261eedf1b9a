// Gives free ground to the units that have been put somewhere, or have stopped passing.

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "systems/space/body_index.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/install.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/space/zones.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {

/// Working memory: the solid bodies that are getting their ground.
struct Arrivals {
  struct Item {
    ConstUnit unit;
    Vec3 place;
    Vec3 shift;    ///< its half of getting clear of those that arrive with it
    Vec3 company;  ///< the sum of the offsets to the bodies near it, with x ahead of it
    bool overlaps;
  };
  Arrivals(const RuleSet& rules, const WorldOptions& options)
      : items(rules.shared<BodyRules>().solid ? options.max_units : 0) {}
  Buffer<Item> items;
};

namespace {

/// Free ground is looked for on this many circles, each a radius wider than the last.
constexpr std::int64_t most_rings = 48;
/// A body that found none looks again this often.
constexpr std::int32_t no_room_period = 16;
/// Bodies are parted by this much more than they need, for rounding.
constexpr Number spare_gap = Number::from_raw(4);

Vec3 ahead_of(ConstUnit unit) { return rotated({Number::of(100), {}, {}}, unit->facing); }

/// Settles all who can be at once. No choice depends on the axes of the map, and ids decide only between bodies that
/// nothing else tells apart.
class Settling {
 public:
  explicit Settling(Sim& sim) : sim_(sim), index_(sim.scratch<BodyIndex>()), arrivals_(sim.scratch<Arrivals>().items) {}

  void run() {
    arrivals_.clear();
    for (const std::uint32_t row : index_.loose()) admit(sim_.find(index_.body(row).id));
    for (std::size_t i = 0, count = arrivals_.size(); i < count; ++i) {
      if (is_fixture(arrivals_[i].unit) && !sim_.predicted) displace_walkers(arrivals_[i]);
    }
    for (Arrivals::Item& arrival : arrivals_) look_round(arrival);
    std::sort(arrivals_.begin(), arrivals_.end(),
              [](const Arrivals::Item& a, const Arrivals::Item& b) { return precedence(a) < precedence(b); });
    // Those still to come are in nobody's way, and a pile of them would slow every search.
    for (const Arrivals::Item& arrival : arrivals_) index_.put(arrival.unit, arrival.place, Body::Status::absent);
    for (const Arrivals::Item& arrival : arrivals_) settle(arrival);
  }

 private:
  static std::tuple<bool, bool, bool, Number, Wide, Number, Number, std::int16_t, std::uint16_t, std::uint32_t, UnitId>
  precedence(const Arrivals::Item& it) {
    return {!it.unit.type().host_position, !is_fixture(it.unit), it.overlaps,  -radius_of(it.unit),
            length_squared(it.company),    it.company.x,         it.company.y, it.unit->team,
            it.unit->type.value,           it.unit->number,      it.unit.id()};
  }

  void admit(ConstUnit unit) {
    if ((sim_.predicted && unit.id() != sim_.predicted) || is_in_flight(unit) || is_carried(sim_.rules, unit)) return;
    if (footing_of(unit)->status == Footing::Status::no_room && sim_.now().value % no_room_period != 0) return;
    Vec3 place{unit->position.x, unit->position.y, ground_height(sim_, unit)};
    if (!is_fixture(unit)) place = clamp_position(BodyTerrain(sim_, unit).nearest_walkable(place));
    if (!body_of(unit.type()).solid) return finish(unit, place, Footing::Status::settled, {});
    if (passes_units(sim_.rules, unit)) return finish(unit, place, Footing::Status::loose, {});
    arrivals_.push({unit, place, {}, {}, false});
    index_.put(unit, place, Body::Status::arriving);
  }

  void displace_walkers(const Arrivals::Item& fixture) {
    const std::size_t first = arrivals_.size();
    each_near(fixture.unit, fixture.place, 0, [&](const Neighbour& other) {
      const ConstUnit unit = sim_.find(other.body->id);
      if (other.body->status == Body::Status::settled && !is_fixture(unit))
        arrivals_.push({unit, {unit->position.x, unit->position.y, ground_height(sim_, unit)}, {}, {}, false});
    });
    for (std::size_t i = first; i < arrivals_.size(); ++i)
      index_.put(arrivals_[i].unit, arrivals_[i].place, Body::Status::arriving);
  }

  template <class Visit>
  void each_near(ConstUnit unit, Vec3 place, std::int64_t gap, Visit visit) const {
    index_.any_near(unit.id(), Offset::of(place), radius_of(unit).raw, gap, [&](const Neighbour& other) {
      visit(other);
      return false;
    });
  }

  void look_round(Arrivals::Item& it) const {
    const Number radius = radius_of(it.unit);
    const Vec3 ahead = ahead_of(it.unit);
    each_near(it.unit, it.place, 4 * radius.raw, [&](const Neighbour& other) {
      it.company += other.at.vector();
      if (other.squared >= other.touch * other.touch) return;
      it.overlaps = true;
      const ConstUnit unit = sim_.find(other.body->id);
      if (other.body->status != Body::Status::arriving || is_fixture(unit) != is_fixture(it.unit)) return;
      if (other.squared == 0 && unit->facing == it.unit->facing) return;
      // Two on one spot each step back.
      const Vec3 away = other.squared != 0 ? -other.at.vector() : ahead_of(unit) - ahead;
      const Number depth = Number::from_raw(other.touch) - length(other.at.vector());
      it.shift += scaled_to(away, depth / Number::of(2) + spare_gap);
    });
    if (!within(it.shift, {}, radius + radius)) it.shift = scaled_to(it.shift, radius + radius);
    it.company = rotated(it.company, -it.unit->facing);
  }

  /// The body that one at `place` would overlap most.
  [[nodiscard]] std::optional<Neighbour> deepest_at(ConstUnit unit, Vec3 place) const {
    const auto key = [&](const Neighbour& other) {
      const Vec3 seen = rotated(other.at.vector(), -unit->facing);
      return std::tuple(Number::from_raw(other.touch) - length(other.at.vector()), seen.x, seen.y);
    };
    std::optional<Neighbour> deepest;
    each_near(unit, place, 0, [&](const Neighbour& other) {
      if (!deepest || key(other) > key(*deepest)) deepest = other;
    });
    return deepest;
  }

  /// Free ground that no wall parts from `place`: straight out of the body in the way if it can be.
  [[nodiscard]] std::optional<Vec3> free_ground(ConstUnit unit, const BodyTerrain& ground, Vec3 place,
                                                const Neighbour& in_way) const {
    const Number radius = radius_of(unit);
    const auto if_free = [&](Vec3 offset) -> std::optional<Vec3> {
      const Vec3 wanted = clamp_position(place + offset);
      if (index_.any_near(unit.id(), Offset::of(wanted), radius.raw, 0, [](const Neighbour&) { return true; }))
        return {};
      const Vec3 reached = ground.sweep(place, wanted);
      return flat(reached) == flat(wanted) ? std::optional(reached) : std::nullopt;
    };
    const Vec3 away = in_way.squared != 0 ? -in_way.at.vector() : -ahead_of(unit);
    const Number depth = Number::from_raw(in_way.touch) - length(in_way.at.vector()) + spare_gap;
    if (const auto found = if_free(scaled_to(away, depth))) return found;
    for (std::int64_t ring = 0; ring < most_rings; ++ring) {
      const Number distance = depth + Number::from_raw(ring * radius.raw);
      const Vec3 spoke = scaled_to(away, distance);
      // About a radius apart, on each half of the circle.
      const std::int64_t places = std::min(3 * distance.raw / radius.raw + 3, 3 * most_rings);
      for (std::int64_t i = 0; i < 2 * places; ++i) {
        const Number angle = Number::ratio(180 * ((i + 1) / 2), places);
        if (const auto found = if_free(rotated(spoke, i % 2 == 0 ? -angle : angle))) return found;
      }
    }
    return {};
  }

  void settle(const Arrivals::Item& it) {
    if (it.unit.type().host_position) {
      finish(it.unit, it.place, Footing::Status::settled, {});
      return index_.put(it.unit, it.place, Body::Status::settled);
    }
    const BodyTerrain ground(sim_, it.unit);
    const Vec3 place = it.shift == Vec3{} ? it.place : ground.sweep(it.place, clamp_position(it.place + it.shift));
    const std::optional<Neighbour> in_way = deepest_at(it.unit, place);
    const std::optional<Vec3> found = in_way ? free_ground(it.unit, ground, place, *in_way) : place;
    if (!found) return finish(it.unit, it.place, Footing::Status::no_room, {});
    finish(it.unit, *found, Footing::Status::settled, in_way ? in_way->body->id : UnitId{});
    index_.put(it.unit, *found, Body::Status::settled);
  }

  void finish(ConstUnit seen, Vec3 place, Footing::Status status, UnitId in_way) {
    const bool moves = flat(place) != flat(seen->position);
    if (!moves && footing_of(seen)->status == status) return;
    const Unit unit = sim_.write(seen);
    if (std::exchange(footing_of(unit)->status, status) != status && status == Footing::Status::no_room)
      sim_.emit({.type = EventType::moved_aside, .reason = Reason::full, .unit = unit.id(), .position = place});
    if (!moves) return;
    place.z += unit->position.z - ground_height(sim_, unit);
    sim_.emit({.type = EventType::moved_aside,
               .unit = unit.id(),
               .other = in_way,
               .position = place,
               .direction = place - unit->position});
    write_position(sim_, unit, place);
    forget_path(unit);
  }

  Sim& sim_;
  BodyIndex& index_;
  Buffer<Arrivals::Item>& arrivals_;
};

void settle_loose_units(Sim& sim) {
  auto& index = sim.scratch<BodyIndex>();
  index.refresh(sim);
  if (!index.loose().empty()) Settling(sim).run();
}

/// For a unit that is new, or has moved to other rules.
void check_footing(Sim& sim, Unit unit) {
  Footing* const footing = footing_of(unit);
  const BodyDef& body = body_of(unit.type());
  const auto radius = static_cast<std::int32_t>(body.solid ? body.radius.raw : 0);
  if (footing == nullptr) return;
  const bool resized = std::exchange(footing->radius, radius) != radius;
  if (resized || BodyTerrain(sim, unit).in_raised_wall(unit->position)) loosen(sim, unit);
}

void report_footing(Sim& sim, Unit unit) {
  if (footing_of(unit) != nullptr) sim.scratch<BodyIndex>().changed(unit.id());
}

void hear_passing(Sim& sim, Unit unit, const EntryNotice& notice) {
  const StatePasses& passes = sim.rules[notice.state].facet<StatePasses>();
  const bool starts = notice.change == EntryChange::activated;
  if (!starts && notice.change != EntryChange::deactivated) return;
  if (passes.any_wall || passes.units) forget_path(unit);
  if (starts ? passes.units && body_of(unit.type()).solid : passes.any_wall) loosen(sim, unit);
}

void find_body_rules(RuleSet& rules) {
  auto& used = rules.shared<BodyRules>();
  for (const UnitTypeId id : rules.all<UnitTypeId>()) used.solid |= body_of(rules[id]).solid;
  for (const ZoneId id : rules.all<ZoneId>()) used.raised_walls |= rules[id].blocks != ZoneDef::Whom::none;
  for (const StateId id : rules.all<StateId>()) {
    used.passes_units |= rules[id].facet<StatePasses>().units;
    used.passes_walls |= rules[id].facet<StatePasses>().any_wall;
  }
}

void advise_on_passing(const RuleSet& rules, std::vector<Advice>& advice) {
  if (rules.shared<BodyRules>().solid || rules.count(Kind::unit_type) == 0) return;
  for (const StateId id : rules.all<StateId>()) {
    const StateDef& state = rules[id];
    if (state.facet<StatePasses>().units && state.in_loaded_file())
      advice.push_back({state.where, "state \"" + state.name + "\" passes units, but no unit type is solid"});
  }
}

std::size_t footing_if_used(const RuleSet& rules, const UnitTypeDef& /*type*/) {
  return rules.shared<BodyRules>().any() ? 1 : 0;
}

}  // namespace

void StatePasses::describe(Form& f) {
  std::vector<std::string> names;
  if (!f.may("passes", names, "What the unit can move through meanwhile: `units`, and walls with any of these flags."))
    return;
  *this = {};
  for (const std::string& name : names) {
    std::string problem;
    if (name == "units") {
      units = true;
    } else if (const Ref flag = f.rules().use(Kind::flag, name, problem)) {
      walls |= FlagSet::of(FlagId::of(flag));
      any_wall = true;
    } else {
      f.error(problem + " (passes takes `units` and the flags of walls)", "passes");
    }
  }
}

bool passes_units(const RuleSet& rules, ConstUnit unit) {
  if (!rules.shared<BodyRules>().passes_units) return false;
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0 && rules[entry.state].facet<StatePasses>().units) return true;
  }
  return false;
}

void loosen(Sim& sim, Unit unit) {
  Footing& footing = *footing_of(unit);
  footing.status = Footing::Status::loose;
  // Bodies may have turned it off its leg.
  if (footing.detour.under_way()) forget_path(unit);
  sim.scratch<BodyIndex>().changed(unit.id());
}

void install_bodies(Registry& registry) {
  registry.facet<StatePasses>(Kind::state);
  registry.shared<BodyRules>();
  registry.finish.push_back(&find_body_rules);
  registry.advice.push_back(&advise_on_passing);
  registry.unit_part<Footing, &footing_if_used>("footing");
  registry.scratch<BodyIndex>();
  registry.scratch<Arrivals>();
  registry.scratch<BodyTerrainMemory>();
  for (const WorldStage stage : {WorldStage::before_move, WorldStage::end})
    registry.on(stage, &settle_loose_units, [](const RuleSet& rules) { return rules.shared<BodyRules>().any(); });
  registry.on(Moment::create, &check_footing);
  registry.on(Moment::migrated, &check_footing);
  registry.on(Moment::despawn, &report_footing);
  registry.on(Moment::death, [](Sim& sim, Unit unit) {
    if (body_of(unit.type()).solid) loosen(sim, unit);
  });
  registry.on(Moment::revive, &report_footing);
  // As a respawn or a recall may put it in a raised wall.
  registry.on(Moment::placing, [](Sim& sim, Unit unit) {
    if (sim.rules.shared<BodyRules>().raised_walls && !body_of(unit.type()).solid) loosen(sim, unit);
  });
  // A wall may stop one team alone.
  registry.on(Moment::side_changed, [](Sim& sim, Unit unit) {
    if (!sim.rules.shared<BodyRules>().raised_walls) return;
    forget_path(unit);
    loosen(sim, unit);
  });
  registry.state_listeners.push_back({&hear_passing, [](const RuleSet&, const StateDef& state) -> ChangeSet {
                                        const StatePasses& passes = state.facet<StatePasses>();
                                        return passes.units || passes.any_wall
                                                   ? changes(EntryChange::activated, EntryChange::deactivated)
                                                   : 0;
                                      }});
}

}  // namespace riposte::detail
