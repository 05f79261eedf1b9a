#include "systems/space/targeting.hpp"

#include <algorithm>
#include <tuple>

#include "sim/departed.hpp"
#include "sim/evaluate.hpp"
#include "systems/damage/damage.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/shapes.hpp"
#include "systems/space/spatial_index.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {
namespace {

/// Visits the units near a segment, each as the call sees it, with no more than a rough test.
template <class Visit>
void each_candidate(const Sim& sim, const Call& call, const TargetFilter& filter, Vec3 from, Vec3 to, Number margin,
                    Visit visit) {
  if (!pay_for_search(sim)) return;
  auto& index = sim.scratch<SpatialIndex>();
  const auto offer = [&](UnitId id) {
    if (const ConstUnit unit = sim.seen(id, call)) visit(unit);
  };
  if (filter.owned) return index.owned_by(sim, call.context.self, offer);
  const Vec3 low{std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin, {}};
  const Vec3 high{std::max(from.x, to.x) + margin, std::max(from.y, to.y) + margin, {}};
  index.near(sim, low, high, filter.team, call.context.team, offer);
}

template <class Visit>
void each_in_area(const Sim& sim, const Call& call, const Area& area, const TargetFilter& filter, Visit visit) {
  const Number margin = area.shape == Area::Shape::everywhere
                            ? Number::max()
                            : std::max(area.radius, {}) + std::max(area.widening, {}) + search_slack;
  each_candidate(sim, call, filter, area.from, area.shape == Area::Shape::line ? area.to : area.from, margin,
                 [&](ConstUnit unit) {
                   const bool inside = area.shape == Area::Shape::circle
                                           ? area.radius.raw >= 0 && in_reach(area.from, unit, area.radius)
                                           : area.touches(unit->position, radius_of(unit));
                   if (inside && passes(sim, call, filter, unit)) visit(unit);
                 });
}

RIPOSTE_NOINLINE void sort_matches(std::span<Match> matches) {
  std::sort(matches.begin(), matches.end(),
            [](Match a, Match b) { return std::tie(a.key, a.id) < std::tie(b.key, b.id); });
}

}  // namespace

Vec3 origin_of(const Sim& sim, const Call& call) {
  if (const ConstUnit proxy = sim.seen(call.context.proxy, call)) return proxy->position;
  const ConstUnit self = last_seen(sim, call.context.self, call);
  return self ? self->position : call.context.point;
}

bool passes_plainly(const Sim& sim, UnitId self, std::int16_t team, const TargetFilter& filter, ConstUnit unit) {
  if (!unit) return false;
  const bool ally = unit->team == team;
  if (filter.team == (ally ? TargetFilter::Team::enemy : TargetFilter::Team::ally)) return false;
  sim.budget.spend(WorkBudget::look + filter.types.size());
  if (filter.life == (unit.able() ? TargetFilter::Life::dead : TargetFilter::Life::alive)) return false;
  if (filter.owned && (!unit->owner || unit->owner != self)) return false;

  const UnitFlags& flags = unit->flags;
  if (!flags.all(filter.has) || flags.any(filter.lacks)) return false;
  const auto& known = sim.rules.shared<TargetingRules>();
  if (unit.id() == self) {
    if (!filter.include_self) return false;
  } else if (flags.any(known.untargetable) && !filter.include_untargetable) {
    return false;
  }
  if (!filter.types.empty() && std::count(filter.types.begin(), filter.types.end(), unit->type) == 0) return false;
  return filter.include_stealthed || unit.id() == self || !is_hidden_from(sim, team, unit);
}

RIPOSTE_NOINLINE bool passes_with_call(const Sim& sim, const Call& call, const TargetFilter& filter, ConstUnit unit) {
  if (filter.in_sight && !terrain_of(sim).line_of_sight(origin_of(sim, call), unit->position)) return false;
  Call asking = call;
  asking.context.target = unit.id();
  return may_hold(sim, filter.where, asking);
}

Number buffered_range(const Sim& sim, Number range, const Expr& buffer, const Call& call) {
  return range + (buffer.given ? evaluate(sim, buffer, call) : range / Number::of(2));
}

Verdict check_seen(const Sim& sim, ConstUnit unit, ConstUnit target) {
  if (!is_in_fog(sim, unit->team, target)) return {};
  return {Reason::unseen, {}, {}, sim.rules.shared<VisionRules>().where};
}

EventKey cause_of_loss(const Sim& sim, UnitId target) {
  const ConstUnit unit = sim.seen(target);
  if (!unit || !sim.log.enabled()) return {};
  if (!unit.able())
    return unit->alive == 0 ? start_key(EventType::unit_died, sim.now() + Ticks{-1}, target, unit->killer, {})
                            : fatal_event(sim, target);
  const auto& known = sim.rules.shared<TargetingRules>();
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0 && sim.rules[entry.state].flags.any(known.stealth | known.untargetable))
      return cause_of(sim.rules, unit, entry);
  }
  return {};
}

Ref excluding_flag(const Sim& sim, const Call& call, const TargetFilter& filter, ConstUnit unit, bool takes_unseen) {
  if (!unit || unit.id() == call.context.self) return {};
  const auto& known = sim.rules.shared<TargetingRules>();
  FlagSet excluding = filter.lacks;
  if (!filter.include_untargetable) excluding |= known.untargetable;
  if ((!filter.include_stealthed || !takes_unseen) && is_hidden_from(sim, call.context.team, unit))
    excluding |= known.stealth;
  return (excluding & unit->flags).first();
}

RIPOSTE_FLATTEN Found::Found(const Sim& sim, const Call& call, const Area& area, const TargetFilter& filter)
    : stack_(sim.scratch<SpatialIndex>().matches), first_(stack_.end()) {
  each_in_area(sim, call, area, filter, [this](ConstUnit unit) { add({unit.id(), {}}); });
  // Which units were tested before the budget ran out depends on the index.
  if (sim.budget.spent()) size_ = 0;
  sort();
}

Found::Found(const Sim& sim, const Call& call, const Ray& ray, const TargetFilter& filter)
    : stack_(sim.scratch<SpatialIndex>().matches), first_(stack_.end()) {
  std::optional<RayTracer> tracer;
  each_candidate(sim, call, filter, ray.from, ray.to, std::max(ray.radius, {}) + search_slack, [&](ConstUnit unit) {
    if (!tracer) tracer.emplace(ray);
    const BodyDef& body = body_of(unit.type());
    const std::optional<Number> along = tracer->cylinder(unit->position, body.radius, body.height);
    if (along && passes(sim, call, filter, unit)) add({unit.id(), *along});
  });
  if (sim.budget.spent()) size_ = 0;
  sort();
}

Found::~Found() {
  assert(first_ + size_ <= stack_.end() && "answers must be destroyed in reverse order");
  stack_.resize(static_cast<std::size_t>(first_ - stack_.begin()));
}

void Found::add(Match match) {
  // Which matches came first depends on the index, so none of them may be kept.
  overflowed_ = overflowed_ || !stack_.push(match);
  size_ = overflowed_ ? 0 : size_ + 1;
}

void Found::sort() {
  if (size_ > 1) sort_matches({first_, size_});
}

std::size_t count_units(const Sim& sim, const Call& call, const Area& area, const TargetFilter& filter) {
  std::size_t count = 0;
  each_in_area(sim, call, area, filter, [&count](ConstUnit) { ++count; });
  return sim.budget.spent() ? 0 : count;
}

}  // namespace riposte::detail
