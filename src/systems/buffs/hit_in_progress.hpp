#pragma once

#include <cstdint>

#include "sim/sim.hpp"
#include "systems/buffs/immunity.hpp"

namespace riposte::detail {

struct InnermostHit {
  class HitInProgress* hit = nullptr;
};

/// Marks the scope in which a hit's effects run, so that they share its one judgement.
class HitInProgress {
 public:
  HitInProgress(Sim& sim, UnitId victim, const Context& context, Passage passage)
      : innermost_(sim.scratch<InnermostHit>()),
        outer_(innermost_.hit),
        victim_(victim),
        source_(context.source),
        by_(context.by),
        passage_(passage) {
    innermost_.hit = this;
  }
  HitInProgress(const HitInProgress&) = delete;
  HitInProgress& operator=(const HitInProgress&) = delete;
  ~HitInProgress() { innermost_.hit = outer_; }

  /// The innermost hit that is landing on a unit, or null.
  [[nodiscard]] static HitInProgress* on(const Sim& sim, UnitId victim) {
    HitInProgress* hit = sim.scratch<InnermostHit>().hit;
    while (hit != nullptr && hit->victim_ != victim) hit = hit->outer_;
    return hit;
  }
  [[nodiscard]] bool is_own(const Context& context) const { return context.source == source_ && context.by == by_; }
  /// The hit's judgement serves its own effects, and not those of the triggers that they set off.
  [[nodiscard]] Passage passage_for(const Context& context) const { return is_own(context) ? passage_ : Passage{}; }

  [[nodiscard]] std::int32_t pierce_for(const Context& context) const {
    const std::int32_t pierce = passage_for(context).pierce;
    return pierce == Passage{}.pierce ? 0 : pierce;
  }

  bool touched_shields = false;
  struct Riders* riders = nullptr;  ///< that change its own damage

 private:
  InnermostHit& innermost_;
  HitInProgress* outer_;
  UnitId victim_;
  UnitId source_;
  Ref by_;
  Passage passage_;
};

}  // namespace riposte::detail
