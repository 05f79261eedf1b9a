#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "schema/dispatch.hpp"

namespace riposte::detail {

/// A bit for each stage from `first` to `last`.
constexpr std::uint32_t stages_between(Stage first, Stage last) {
  return (2U << static_cast<int>(last)) - (1U << static_cast<int>(first));
}

/// The turns that a unit has asked for. It is derived, so it is in no field list. Zeroed, it asks for nothing.
class Schedule {
 public:
  /// Asks for nothing, or for every turn.
  void reset(bool every_turn) {
    *this = {};
    if (every_turn) ready_ = static_cast<std::uint16_t>(stages_between(Stage{}, Stage::death));
  }

  void ask(Stage stage) { ready_ |= bit(stage); }
  /// The death stage cannot be asked for on a later tick.
  void ask(Stage stage, Tick at) {
    assert(stage != Stage::death);
    Urgency& asked = at_[static_cast<std::size_t>(stage)];
    asked = std::max(asked, urgency_of(at));
    earliest_ = std::max(earliest_, urgency_of(at));
    timed_ |= bit(stage);
  }

  /// A bit for each stage whose turn has come.
  [[nodiscard]] std::uint32_t due(Tick now) {
    if (earliest_ >= urgency_of(now)) collect_due(urgency_of(now));
    return ready_;
  }
  /// Forgets all that the stage has asked for.
  void take(Stage stage) {
    ready_ &= static_cast<std::uint16_t>(~bit(stage));
    timed_ &= static_cast<std::uint16_t>(~bit(stage));
    if (stage != Stage::death) at_[static_cast<std::size_t>(stage)] = 0;
  }

  /// The tick of the stage's next turn: 0 for the very next, or `never`.
  [[nodiscard]] Tick next(Stage stage) const {
    if ((ready_ & bit(stage)) != 0) return {};
    if (stage == Stage::death) return never;
    return Tick{static_cast<std::int32_t>(static_cast<Urgency>(never.value) - at_[static_cast<std::size_t>(stage)])};
  }

 private:
  /// A tick, counted back from `never`. What is not asked for is then 0, and takes no room in a snapshot.
  using Urgency = std::uint32_t;
  static constexpr Urgency urgency_of(Tick at) {
    return static_cast<Urgency>(never.value) - static_cast<Urgency>(at.value);
  }
  static constexpr std::uint16_t bit(Stage stage) { return static_cast<std::uint16_t>(1U << static_cast<int>(stage)); }

  void collect_due(Urgency now) {
    Urgency earliest = 0;
    std::uint32_t ripe = 0;
    for (std::uint32_t left = timed_; left != 0; left &= left - 1) {
      const Urgency at = at_[static_cast<std::size_t>(std::countr_zero(left))];
      if (at >= now) {
        ripe |= left & (0 - left);
      } else {
        earliest = std::max(earliest, at);
      }
    }
    ready_ |= static_cast<std::uint16_t>(ripe);
    timed_ &= static_cast<std::uint16_t>(~ripe);
    earliest_ = earliest;
  }

  std::uint16_t ready_;  ///< the stages that take their very next turn
  std::uint16_t timed_;  ///< those that may have a tick in `at_`
  Urgency earliest_;     ///< no tick of those is earlier
  std::array<Urgency, stage_count - 1> at_;
};

}  // namespace riposte::detail
