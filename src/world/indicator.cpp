// The ground that a cast would cover, found from the skill's own effects so that it cannot drift from them.

#include <optional>
#include <span>
#include <vector>

#include "riposte/hud.hpp"
#include "schema/mentions.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "sim/evaluate.hpp"
#include "systems/skills/demands.hpp"
#include "systems/skills/values.hpp"
#include "systems/space/place.hpp"
#include "systems/space/projectiles.hpp"
#include "systems/space/zones.hpp"
#include "world/install.hpp"

namespace riposte {
namespace detail {

/// A skill's `<Indicator>`.
struct IndicatorDef {
  bool given = false;
  PlaceDef place;
  AreaDef area;

  void describe(Form& f) {
    f.one("Indicator", [&](Form& child) {
      child.about("The area that a HUD draws for it, in place of the first one in its tree. It has no effect on play.");
      *this = {true, {}, {}};
      place.describe(child);
      area.describe(child, false);
    });
  }
};

namespace {

class IndicatorSearch {
 public:
  explicit IndicatorSearch(const Sim& sim) : sim_(sim) {}

  /// An area of the effects' own comes before one that they lead to.
  [[nodiscard]] std::optional<Area> among(std::span<const Effect> effects, const Call& call, int depth = 0) const {
    for (const Effect& effect : effects) {
      if (effect.subject.area == nullptr) continue;
      const Area area = area_of(sim_, call, *effect.subject.area, aim_of(sim_, call, *effect.subject.place));
      if (area.shape != Area::Shape::everywhere) return area;
    }
    for (const Effect& effect : effects) {
      if (!effect.is(Traits::launches) || depth == most_depth) continue;
      if (const std::optional<Area> area = launched_by(effect, call, depth + 1)) return area;
    }
    return {};
  }

 private:
  static constexpr int most_depth = 3;

  [[nodiscard]] std::optional<Area> launched_by(const Effect& effect, Call call, int depth) const {
    const Ref what = effect.subject.what;
    const std::span<const Effect> inside = sim_.rules.shared<Mentions>().effects_in(what);
    if (effect.subject.place == nullptr) return what.kind == Kind::effects ? among(inside, call, depth) : std::nullopt;
    const Aim aim = aim_of(sim_, call, *effect.subject.place);
    call.variables = {};
    if (what.kind == Kind::zone) return area_of(sim_, call, sim_.rules[ZoneId::of(what)].area, aim);
    if (what.kind != Kind::projectile) return {};
    const ProjectileDef& projectile = sim_.rules[ProjectileId::of(what)];
    if (projectile.homing || projectile.to_point) {
      call.context.point = aim.at;
      call.context.marks |= marks::has_point;
      const std::optional<Area> blast = among(inside, call, depth);
      if (blast || projectile.homing) return blast;
    }
    const auto size = [&](const Expr& expression) { return clamp_length(evaluate(sim_, expression, call)); };
    const bool flies_past = projectile.range.given && !projectile.to_point;
    const Vec3 end = flies_past ? aim.from + scaled_to(aim.direction(), size(projectile.range)) : aim.at;
    return Area::line(aim.from, end, size(projectile.radius));
  }

  const Sim& sim_;
};

/// The effects that stand after the node `recast`, or from the start for 0, and before the next Recast.
std::span<const Effect> effects_of_stage(const RuleSet& rules, const SkillDef& skill, std::size_t recast) {
  // A nested effect is listed before the one that holds it, so each effect node ends a run of the list.
  const std::span<const Effect> all = rules.shared<Mentions>().effects_in(skill.ref);
  std::size_t first = 0;
  std::size_t last = 0;
  for (std::size_t index = 0; index < skill.program.nodes.size(); ++index) {
    const TreeOp op = skill.program.nodes[index].op;
    if (op == TreeOp::recast && index > recast) return all.subspan(first, last - first);
    if (op == TreeOp::recast) first = last;
    if (op != TreeOp::effect) continue;
    std::size_t found = last;
    while (found < all.size() && all[found].def != skill.program.details[index].effect.def) ++found;
    if (found < all.size()) last = found + 1;
  }
  return all.subspan(first);
}

/// The tree's variables as a cast would start with them.
std::vector<Number> first_variables(const Sim& sim, ConstUnit caster, const SkillDef& skill, Call call) {
  std::vector<Number> variables(skill.program.variables.size());
  call.variables = variables;
  for (std::size_t i = 0; i < skill.program.initial.size(); ++i) {
    const TreeBinding& binding = skill.program.initial[i];
    variables[binding.variable] = i < skill.values.size() ? amount_of(sim, caster, skill, skill.values[i], call)
                                                          : evaluate(sim, binding.value, call);
  }
  return variables;
}

/// The point that a cast would have with the cursor there.
Vec3 point_for_cursor(ConstUnit caster, const AimView& aim, std::optional<Vec3> cursor) {
  Vec3 offset = cursor ? flat(clamp_position(*cursor) - caster->position) : Vec3{};
  if (!cursor || (aim.kind == AimKind::direction && offset == Vec3{}))
    offset = rotated({clamp_length(aim.range.value_or(Number::of(1))), {}, {}}, caster->facing);
  if (aim.range && (aim.kind == AimKind::direction || (aim.clamps && !within(offset, {}, *aim.range))))
    offset = scaled_to(offset, clamp_length(*aim.range));
  return caster->position + offset;
}

}  // namespace

void install_indicators(Registry& registry) { registry.facet<IndicatorDef>(Kind::skill); }

}  // namespace detail

std::optional<IndicatorView> indicator_of(const UnitView& unit, SkillId skill, std::optional<Vec3> point,
                                          UnitId target) {
  const detail::Sim& sim = detail::Access::sim(unit);
  const detail::ConstUnit caster = detail::Access::unit(unit);
  detail::NextCast next = sim.rules.holds(skill) ? next_cast(sim, caster, skill) : detail::NextCast{};
  if (next.demands == nullptr) return {};
  const detail::SkillDef& def = sim.rules[skill];
  const AimView aim = aiming_of(unit, skill);
  detail::Context& context = next.call.context;
  if (aim.kind != AimKind::none) {
    const detail::ConstUnit aimed = sim.find(target);
    context.point = detail::point_for_cursor(caster, aim, aimed ? std::optional(aimed->position) : point);
    context.marks |= detail::marks::has_point;
    // With no target, whatever is anchored to the target falls on the point.
    if (aim.kind == AimKind::unit || aim.kind == AimKind::any) context.target = aimed ? target : UnitId{};
  }
  std::vector<Number> variables = detail::first_variables(sim, caster, def, next.call);
  next.call.variables = variables;

  const auto& own = def.facet<detail::IndicatorDef>();
  std::optional<detail::Area> area =
      own.given && next.recast == 0
          ? area_of(sim, next.call, own.area, aim_of(sim, next.call, own.place))
          : detail::IndicatorSearch(sim).among(detail::effects_of_stage(sim.rules, def, next.recast), next.call);
  // A dash or a swing has no area of its own, but its player still needs to see which way it goes.
  if (!area && aim.kind == AimKind::direction)
    area = detail::Area::line(caster->position, context.point, radius_of(caster));
  if (!area) return {};
  return IndicatorView{static_cast<ZoneView::Shape>(area->shape),
                       area->from,
                       area->to,
                       area->radius,
                       area->angle,
                       area->radius + area->widening};
}

}  // namespace riposte
