#pragma once

#include <cstdint>

#include "block/sim.hpp"
#include "buffs/immunity.hpp"

namespace riposte::detail {

/// Marks the scope in which a hit's effects run, so that they share its one judgement.
class HitInProgress {
 public:
  struct Innermost {
    static constexpr std::size_t slot = slot_of(System::damage, 0);
    HitInProgress* hit = nullptr;
  };

  HitInProgress(Sim& sim, UnitId victim, const Context& context, Passage passage)
      : innermost_(sim.scratch<Innermost>()),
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
    HitInProgress* hit = sim.scratch<Innermost>().hit;
    while (hit != nullptr && hit->victim_ != victim) hit = hit->outer_;
    return hit;
  }
  /// The hit's judgement serves its own effects, and not those of the triggers that they set off.
  [[nodiscard]] Passage passage_for(const Context& context) const {
    return context.source == source_ && context.by == by_ ? passage_ : Passage{};
  }

  bool touched_shields = false;

 private:
  Innermost& innermost_;
  HitInProgress* outer_;
  UnitId victim_;
  UnitId source_;
  Ref by_;
  Passage passage_;
};

}  // namespace riposte::detail
