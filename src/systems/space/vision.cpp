#include "systems/space/vision.hpp"

#include <algorithm>
#include <array>

#include "schema/form.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/space/grid.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/spatial_index.hpp"
#include "systems/space/vision_reveals.hpp"

namespace riposte::detail {

/// Working memory that makes questions cheap. No answer depends on it.
class VisionCache {
 public:
  /// About one unit and one team.
  struct Answer {
    std::uint64_t pass;  ///< in which `seen` holds
    std::uint64_t revision;
    UnitId witness;  ///< who saw the unit last time, and so is the first to ask
    std::int16_t team;
    bool seen;
  };
  /// At least the greatest value that any unit has.
  struct Ranges {
    Number sight;
    Number true_sight;
  };

  VisionCache(const RuleSet& rules, const WorldOptions& options)
      : answers_(has_fog(rules) ? std::min(options.max_units, most_units) : 0) {}

  /// Odd and even teams are kept apart.
  Answer& answer(UnitId unit, std::int16_t team) {
    return answers_[index_of(unit)][static_cast<std::size_t>(team & 1)];
  }

  const Ranges& ranges(const Sim& sim) {
    if (revision_ == sim.revision - sim.departures) return ranges_;
    revision_ = sim.revision - sim.departures;
    ranges_ = {};
    for (const UnitId id : sim.units()) {
      widen(sim.rules, sim.before(id));
      widen(sim.rules, sim.find(id));
    }
    return ranges_;
  }

  void widen(const RuleSet& rules, ConstUnit unit) {
    const auto& vision = rules.shared<VisionRules>();
    ranges_.sight = std::max(ranges_.sight, unit.value(vision.sight));
    if (vision.true_sight) ranges_.true_sight = std::max(ranges_.true_sight, unit.value(vision.true_sight));
  }

 private:
  Buffer<std::array<Answer, 2>> answers_;
  Ranges ranges_{};
  std::uint64_t revision_ = 0;
};

namespace {

std::uint32_t brush_under(const Sim& sim, const Vec3& point) {
  const Terrain* host = sim.options.terrain;
  return host != nullptr ? host->brush_at(point) : sim.rules.shared<Grid>().brush_at(point);
}

/// Calls `visit(ConstUnit)` for each unit of the team that may be within `range` of a point.
template <class Visit>
void each_teammate_near(const Sim& sim, std::int16_t team, const Vec3& point, Number range, Visit visit) {
  const Vec3 margin{range, range, {}};
  sim.scratch<SpatialIndex>().near(sim, point - margin, point + margin, TargetFilter::Team::ally, team, [&](UnitId id) {
    if (const ConstUnit unit = sim.before(id); unit && unit->team == team) visit(unit);
  });
}

/// Whether a team sees one unit.
class Sighting {
 public:
  Sighting(const Sim& sim, std::int16_t team, ConstUnit unit)
      : sim_(sim), vision_(sim.rules.shared<VisionRules>()), unit_(unit), size_(radius_of(unit)), team_(team) {}

  bool holds(UnitId& witness) const {
    const auto& known = sim_.rules.shared<TargetingRules>();
    if (unit_->flags.any(known.stealth) && !unit_->flags.any(known.revealed) && !is_detected()) return false;
    if (const ConstUnit last = sim_.before(witness); last && last->team == team_ && shows(Viewpoint::of(vision_, last)))
      return true;
    if (unit_->flags.any(vision_.always_seen) || is_revealed(sim_, team_, unit_, Revealing::place)) return true;
    witness = nearest_witness();
    return static_cast<bool>(witness);
  }

 private:
  [[nodiscard]] bool shows(const Viewpoint& view) const {
    return view.reaches(unit_->position, size_) && view.has_clear_view(sim_, unit_->position);
  }

  /// Any would do, but the nearest is the cheapest to ask again, and sees the unit for longest.
  [[nodiscard]] RIPOSTE_NOINLINE UnitId nearest_witness() const {
    UnitId nearest;
    Wide least;
    const Number range = sim_.scratch<VisionCache>().ranges(sim_).sight + size_;
    each_teammate_near(sim_, team_, unit_->position, range, [&](ConstUnit other) {
      const Wide gap = length_squared(flat(other->position - unit_->position));
      if ((nearest && gap >= least) || !shows(Viewpoint::of(vision_, other))) return;
      nearest = other.id();
      least = gap;
    });
    return nearest;
  }

  [[nodiscard]] RIPOSTE_NOINLINE bool is_detected() const {
    bool found = is_revealed(sim_, team_, unit_, Revealing::stealth);
    const Number range = sim_.scratch<VisionCache>().ranges(sim_).true_sight;
    if (found || range.raw <= 0) return found;
    each_teammate_near(sim_, team_, unit_->position, range + size_, [&](ConstUnit other) {
      found = found || (other.able() && Viewpoint{other->position, other.value(vision_.true_sight), true}.reaches(
                                            unit_->position, size_));
    });
    return found;
  }

  const Sim& sim_;
  const VisionRules& vision_;
  ConstUnit unit_;
  Number size_;
  std::int16_t team_;
};

/// A server sends a client only the units that its team sees, and not all that would be needed to work that out again.
bool is_clients_team(const Sim& sim, std::int16_t team) {
  const ConstUnit own = sim.find(sim.predicted);
  return !own || own->team == team;
}

void note_ranges(Sim& sim, Unit unit) {
  if (has_fog(sim.rules)) sim.scratch<VisionCache>().widen(sim.rules, unit);
}

Number team_sees_unit(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const ConstUnit asker = sim.seen(to_unit(arguments[0]), call);
  const ConstUnit unit = sim.seen(to_unit(arguments[1]), call);
  return Number::of(asker && unit && !is_hidden_from(sim, asker->team, unit) ? 1 : 0);
}

/// Whether no base and no buff can make the attribute anything but 0.
bool is_always_zero(const RuleSet& rules, AttributeId attribute) {
  const auto may_raise = [](const Expr& value) {
    return value.given && (!value.is_constant() || value.constant.raw > 0);
  };
  bool raised = may_raise(rules[attribute].initial) || may_raise(rules[attribute].min);
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    for (const Bases::Base& base : rules[type].facet<Bases>().given)
      raised = raised || (base.attribute == attribute && may_raise(base.value));
  }
  for (const BuffId buff : rules.all<BuffId>()) {
    for (const Modifier& modifier : rules[buff].modifiers)
      raised = raised || (modifier.attribute == attribute && may_raise(modifier.value));
  }
  return !raised;
}

void advise_on_vision(const RuleSet& rules, std::vector<Advice>& advice) {
  const auto& vision = rules.shared<VisionRules>();
  if (const Where brush = rules.shared<Grid>().brush_where(); brush.line != 0 && !vision.sight)
    advice.push_back({brush, "the brush of this map hides nothing, since the rules have no <Vision>"});
  if (!vision.sight || rules.count(Kind::unit_type) == 0) return;
  if (is_always_zero(rules, vision.sight)) {
    advice.push_back(
        {vision.where, "no unit can see: nothing raises " + in_quotes(rules.name(vision.sight)) + " above 0"});
  }
  const bool detects = vision.reveals_stealth || (vision.true_sight && !is_always_zero(rules, vision.true_sight));
  if (detects && rules.shared<TargetingRules>().stealth.empty()) {
    advice.push_back(
        {vision.where,
         "true sight can never take effect: no flag is called \"Stealth\", and <Targeting> names no other"});
  }
}

}  // namespace

void VisionRules::describe(Form& f) {
  f.about("Turns fog on: a team sees only what its units see, and can aim at nothing else.");
  const auto range = [&f](std::string_view name, AttributeId attribute) {
    f.later([attribute, at = f.where(name)](RuleSet& rules) {
      if (rules[attribute].resource)
        rules.error(at, in_quotes(rules.name(attribute)) + " is a <Resource>, and a range must be an <Attribute>");
    });
  };
  constexpr std::string_view sight_doc = "The attribute that says how far a unit sees.";
  if (sight ? f.may("sight", sight, sight_doc) : f.need("sight", sight, sight_doc)) range("sight", sight);
  if (f.may("trueSight", true_sight, "The attribute that says how far a unit undoes stealth, for its own team."))
    range("trueSight", true_sight);
  f.may("overWalls", over_walls, "A unit with one of these flags sees over walls and into brush.");
  f.may("alwaysSeen", always_seen, "No fog hides a unit with one of these flags, though stealth still does.");
  where = f.where();
  if (f.reading()) f.rules().shared<TargetingRules>().fog = true;
}

bool Viewpoint::has_clear_view(const Sim& sim, const Vec3& point) const {
  if (over_walls) return true;
  const std::uint32_t brush = brush_under(sim, point);
  return (brush == 0 || brush == brush_under(sim, position)) && terrain_of(sim).line_of_sight(position, point);
}

bool is_seen_by(const Sim& sim, std::int16_t team, UnitId unit) {
  if (sim.predicted && is_clients_team(sim, team)) return true;
  VisionCache::Answer& answer = sim.scratch<VisionCache>().answer(unit, team);
  // Only in Inputs does what others see of a unit change within a pass.
  const bool lasts = sim.phase != Phase::inputs && sim.shortcuts;
  if (lasts && answer.pass == sim.pass() && answer.revision == sim.revision && answer.team == team) return answer.seen;
  const ConstUnit stood = sim.before(unit);
  answer.seen = stood && (stood->team == team || Sighting(sim, team, stood).holds(answer.witness));
  answer.pass = lasts ? sim.pass() : 0;
  answer.revision = sim.revision;
  answer.team = team;
  return answer.seen;
}

bool is_place_seen_by(const Sim& sim, std::int16_t team, const Vec3& centre, Number radius) {
  bool seen = false;
  const auto look = [&](const Viewpoint& view) {
    if (seen || !view.reaches(centre, radius)) return;
    const Vec3 back = flat(view.position - centre);
    seen = (radius.raw > 0 && within(back, {}, radius)) || view.has_clear_view(sim, centre + scaled_to(back, radius));
  };
  const RevealPool reveals(sim);
  for (const Reveal& reveal : reveals.records()) {
    if (reveal.serves(sim, team)) look(reveal.viewpoint());
  }
  const auto& vision = sim.rules.shared<VisionRules>();
  each_teammate_near(sim, team, centre, sim.scratch<VisionCache>().ranges(sim).sight + radius,
                     [&](ConstUnit unit) { look(Viewpoint::of(vision, unit)); });
  return seen;
}

void install_vision(Registry& registry) {
  registry.shared<VisionRules>("Vision");
  registry.scratch<VisionCache>();
  for (const Moment moment : {Moment::spawn, Moment::revive, Moment::attributes_changed, Moment::migrated})
    registry.on(moment, &note_ranges);
  registry.functions.push_back(
      {"sees", "Whether its team sees another unit, living or dead.", true, {Kind::none}, &team_sees_unit});
  registry.advice.push_back(&advise_on_vision);
  install_reveals(registry);
}

}  // namespace riposte::detail
