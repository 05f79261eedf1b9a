#include <algorithm>
#include <cassert>

#include "systems/space/spatial_index.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {
namespace {

/// The nearest unit so far.
class Nearest {
 public:
  explicit Nearest(Measure measure) : measure_(measure) {}

  [[nodiscard]] RIPOSTE_INLINE bool is_beaten_by(const Vec3& offset, UnitId other) const {
    if (!id) return true;
    const Wide square = square_of(offset);
    return square < least_ || (square <= most_ && other < id);
  }

  RIPOSTE_NOINLINE void take(const Vec3& offset, UnitId other) {
    id = other;
    least_ = most_ = square_of(offset);
    if (measure_ == Measure::exact_on_ground || most_ == Wide{}) return;
    const std::uint64_t root = wide_root(most_);
    least_ = wide_product(root, root - 1) + Wide{0, 1};
    most_ = wide_product(root, root + 1);
  }

  UnitId id;

 private:
  [[nodiscard]] Wide square_of(const Vec3& offset) const {
    return length_squared(measure_ == Measure::rounded ? offset : flat(offset));
  }

  Measure measure_;
  /// The squared distances that count as equal to its own.
  Wide least_;
  Wide most_;
};

class NearestSearch {
 public:
  NearestSearch(const Sim& sim, const Call& call, const Vec3& centre, Number radius, const TargetFilter& filter,
                Measure measure, UnitTest test)
      : sim_(sim),
        call_(call),
        index_(sim.scratch<SpatialIndex>()),
        centre_(centre),
        radius_(radius),
        filter_(filter),
        test_(test),
        nearest_(measure) {}

  RIPOSTE_INLINE UnitId run() {
    const WorkBudget budget = sim_.budget;
    index_.turned_down.clear();
    if (filter_.owned) {
      index_.owned_by(sim_, call_.context.self, [this](UnitId id) { offer(id); });
    } else if (index_.tree.ready(sim_)) {
      search_tree();
    } else {
      search_grid();
    }
    // Those that are nearer than the answer are tested in any order, so only they are paid for.
    sim_.budget = budget;
    for (const UnitId id : index_.turned_down) {
      if (nearest_.is_beaten_by(sim_.seen(id, call_)->position - centre_, id))
        sim_.budget.spend(WorkBudget::look + filter_.types.size());
    }
    return sim_.budget.spent() ? UnitId{} : nearest_.id;
  }

 private:
  RIPOSTE_INLINE void search_grid() {
    const Vec3 margin{radius_ + search_slack, radius_ + search_slack, {}};
    std::size_t offered = 0;
    index_.near(sim_, flat(centre_) - margin, flat(centre_) + margin, filter_.team, call_.context.team, [&](UnitId id) {
      ++offered;
      offer(id);
    });
    index_.tree.note_work(sim_, offered);
  }

  RIPOSTE_NOINLINE void search_tree() {
    const Number reach = radius_ + index_.widest();
    const auto wanted = [&](const Vec3& offset, UnitId id, std::int16_t lowest_team, std::int16_t highest_team) {
      return has_side(lowest_team, highest_team) && nearest_.is_beaten_by(offset, id) &&
             within(flat(offset), {}, reach);
    };
    // The actor is seen where it is now, which the tree does not know.
    if (sim_.actor) offer(sim_.actor);
    index_.tree.search(centre_, wanted, [this](UnitId id) {
      if (id != sim_.actor) offer(id);
    });
  }

  /// Whether some team in this range is on the side that the filter wants.
  [[nodiscard]] bool has_side(std::int16_t lowest, std::int16_t highest) const {
    const std::int16_t own = call_.context.team;
    if (filter_.team == TargetFilter::Team::ally) return lowest <= own && own <= highest;
    return filter_.team == TargetFilter::Team::any || lowest != own || highest != own;
  }

  RIPOSTE_NOINLINE RIPOSTE_FLATTEN void offer(UnitId id) {
    const ConstUnit unit = sim_.seen(id, call_);
    if (!unit || !in_reach(centre_, unit, radius_) || !has_side(unit->team, unit->team)) return;
    const Vec3 offset = unit->position - centre_;
    if (!nearest_.is_beaten_by(offset, id)) return;
    if (passes(sim_, call_, filter_, unit) && (test_ == nullptr || test_(sim_, sim_.seen(call_.context.self), unit))) {
      nearest_.take(offset, id);
    } else {
      index_.turned_down.push(id);
    }
  }

  const Sim& sim_;
  const Call& call_;
  SpatialIndex& index_;
  const Vec3& centre_;
  Number radius_;
  const TargetFilter& filter_;
  UnitTest test_;
  Nearest nearest_;
};

}  // namespace

RIPOSTE_FLATTEN UnitId nearest_unit(const Sim& sim, const Call& call, const Vec3& centre, Number radius,
                                    const TargetFilter& filter, Measure measure, UnitTest test) {
  assert(!filter.where.given);
  if (!pay_for_search(sim) || radius.raw < 0) return {};
  return NearestSearch(sim, call, centre, radius, filter, measure, test).run();
}

}  // namespace riposte::detail
