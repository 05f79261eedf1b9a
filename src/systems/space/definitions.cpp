#include "systems/space/definitions.hpp"

#include <algorithm>
#include <string>

#include "core/number.hpp"
#include "schema/form.hpp"
#include "schema/target_filter.hpp"
#include "systems/space/footing.hpp"
#include "systems/space/projectiles.hpp"
#include "systems/space/zones.hpp"

namespace riposte::detail {
namespace {

/// An outer scope without its variables.
class DetachedScope final : public Scope {
 public:
  explicit DetachedScope(Scope* outer) : outer_(outer) {}
  std::optional<Number> constant(std::string_view name) override {
    return outer_ != nullptr ? outer_->constant(name) : std::nullopt;
  }

 private:
  Scope* outer_;
};

void find_seams(WallRules& map) {
  for (std::size_t i = 0; i < map.walls.size(); ++i) {
    for (std::size_t k = 0; k < i; ++k) {
      const WallBox a = map.walls[i].grown({});
      const WallBox b = map.walls[k].grown({});
      const WallBox shared{std::max(a.min_x, b.min_x), std::max(a.min_y, b.min_y), std::min(a.max_x, b.max_x),
                           std::min(a.max_y, b.max_y)};
      const bool meet = shared.min_x <= shared.max_x && shared.min_y <= shared.max_y;
      if (meet && (shared.min_x == shared.max_x || shared.min_y == shared.max_y)) {
        map.seams.push_back(shared.grown({}));
        map.seam_flags.push_back(map.wall_flags[i] | map.wall_flags[k]);
      }
    }
  }
}

}  // namespace

void check_length(Form& f, std::string_view attribute, Number length) {
  if (length.raw < 0 || length > space_limit) {
    f.error(std::string(attribute) + " must be between 0 and " + to_string(space_limit), attribute);
  }
}

bool read_length(Form& f, std::string_view attribute, Expr& into, std::string_view doc) {
  const bool found = f.may(attribute, into, doc);
  if (found && into.is_constant()) check_length(f, attribute, into.constant);
  return found;
}

void read_detached_effects(Form& f, std::string_view element, EffectList& into, std::string_view doc) {
  Scope* const outer = f.scope;
  DetachedScope detached(outer);
  f.scope = &detached;
  if (element.empty()) {
    f.effects(into);
  } else {
    f.effects(element, into, doc);
  }
  f.scope = outer;
}

void Anchor::describe(Form& f, std::string_view attribute, std::string_view doc) {
  point = f.reading() && f.attribute({attribute, doc}) == "point";
  if (!point) f.may(attribute, Formula{unit}, doc);
}

void PlaceDef::describe(Form& f) {
  from.describe(f, "from", "The unit that it starts from, or `point`. The default is the caster.");
  at.describe(f, "at",
              "The unit that it aims at, or `point`. The default is the point if there is one, or the target.");
  f.may("x", x, "Replaces the x of the place aimed at.");
  f.may("y", y, "Replaces the y of the place aimed at.");
  read_length(f, "maxRange", max_range, "Brings the place closer if it is farther away than this.");
  f.may("distance", distance, "Puts the place exactly this far along the aim; behind, if negative.");
  f.may("direction", direction, "Aims this way instead, in degrees anticlockwise from +x.");
  f.may("turn", turn, "Turns the aim anticlockwise by these degrees.");
  f.may("side", side, "Shifts the start and the place to the left by this much.");
}

void AreaDef::describe(Form& f, bool endless) {
  f.choice("shape", shape, {"circle", "cone", "line", "across"},
           "A circle round the place, a cone or line from the start along the aim, or a line across the place.");
  read_length(f, "radius", radius,
              endless ? "Of a circle or cone. A circle without one has no limit." : "Of a circle or cone.");
  read_length(f, "angle", angle, "A cone's whole width in degrees.");
  read_length(f, "length", length, "Of a line. Without it, a `line` ends at the place aimed at.");
  read_length(f, "width", width, "Of a line.");
  read_length(f, "endWidth", end_width, "The width of a `line` at its end, which makes it a trapezoid.");

  const bool round = shape == Shape::circle || shape == Shape::cone;
  const auto check = [&f](std::string_view name, const Expr& value, bool allowed, bool needed) {
    if (value.given && !allowed) f.error(std::string(name) + " has no meaning for this shape", name);
    if (!value.given && needed) f.error("this shape needs the attribute " + std::string(name));
  };
  check("radius", radius, round, shape == Shape::cone || (round && !endless));
  check("angle", angle, shape == Shape::cone, shape == Shape::cone);
  check("length", length, !round, shape == Shape::across);
  check("width", width, !round, false);
  check("endWidth", end_width, shape == Shape::line, false);
}

void WallRules::describe(Form& f) {
  f.about("A rectangle that stops bodies, projectiles and sight, unless the host brings its own terrain.");
  const auto coordinate = [&f](std::string_view name, std::string_view doc) {
    Number value{};
    f.need(name, value, doc);
    if (abs(value) > space_limit)
      f.error(std::string(name) + " must be within " + to_string(space_limit) + " of 0", name);
    return value;
  };
  const Number x1 = coordinate("x1", "The x of one corner.");
  const Number y1 = coordinate("y1", "The y of that corner.");
  const Number x2 = coordinate("x2", "The x of the opposite corner.");
  const Number y2 = coordinate("y2", "The y of the opposite corner.");
  FlagSet flags;
  f.may("flags", flags, "A unit moves through it while in a state whose `passes` names one of these.");
  if (walls.size() == most_walls) {
    f.error("the built-in terrain holds " + std::to_string(most_walls) +
            " walls; a larger map needs the host's terrain");
    return;
  }
  walls.push_back({std::min(x1, x2), std::min(y1, y2), std::max(x1, x2), std::max(y1, y2)});
  wall_flags.push_back(flags);
}

void WallRules::copy_without(const FlagSet& passed, WallRules& into) const {
  const auto copy = [&](const std::vector<WallBox>& boxes, const std::vector<FlagSet>& flags,
                        std::vector<WallBox>& kept) {
    kept.clear();
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      if (!passed.any(flags[i])) kept.push_back(boxes[i]);
    }
  };
  copy(walls, wall_flags, into.walls);
  copy(seams, seam_flags, into.seams);
}

void finish_space(RuleSet& rules) {
  for (const ProjectileId id : rules.all<ProjectileId>()) {
    if (rules[id].reads == ProjectileDef::Reads::launch && rules.count(Kind::unit_type) != 0)
      rules.shared<SpaceNeeds>().launch_values = rules.count(Kind::attribute);
  }
  const auto default_to = [&rules](FlagSet& flags, std::string_view name) {
    const Ref flag = rules.find(Kind::flag, name);
    if (!flags.empty() || !flag) return;
    flags = FlagSet::of(FlagId::of(flag));
    rules.at(flag).used = true;
  };
  auto& targeting = rules.shared<TargetingRules>();
  default_to(targeting.stealth, "Stealth");
  default_to(targeting.revealed, "Revealed");
  default_to(targeting.untargetable, "Untargetable");

  find_seams(rules.shared<WallRules>());

  auto& needs = rules.shared<SpaceNeeds>();
  for (const ProjectileId id : rules.all<ProjectileId>()) {
    needs.struck_units = std::max(needs.struck_units, rules[id].memory());
  }
  for (const ZoneId id : rules.all<ZoneId>()) needs.zone_units = std::max(needs.zone_units, rules[id].memory());
}

void TargetingRules::describe(Form& f) {
  f.about("Names the flags that every target filter knows.");
  f.may("stealth", stealth, "Hides a unit from its enemies. The default is the flag `Stealth`.");
  f.may("revealed", revealed, "Undoes stealth. The default is the flag `Revealed`.");
  f.may("untargetable", untargetable, "Keeps a unit out of all others' reach. The default is the flag `Untargetable`.");
}

void BodyDef::describe(Form& f) {
  f.may("radius", radius, "Its size on the ground, for areas, projectiles and walls.");
  f.may("height", height, "How tall it is, for rays and projectiles. 0 has no limit.");
  f.may("walkState", walk_state, "The state that it holds while it walks.");
  check_length(f, "radius", radius);
  check_length(f, "height", height);
  f.may("solid", solid, "It walks round other solid units, and they round it.");
  if (!solid || !f.reading()) return;
  // Later, since a type that extends this one may give the radius.
  f.later([this, where = f.where("solid")](RuleSet& rules) {
    if (solid && (radius.raw == 0 || radius > most_body_size))
      rules.error(where, "a solid unit type needs a radius above 0, and at most " + to_string(most_body_size));
  });
}

}  // namespace riposte::detail
