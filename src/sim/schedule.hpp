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

/// The turns that a unit has asked for. It is derived, so it is in no field list.
class Schedule {
 public:
  /// Asks for nothing, or for every turn. A zeroed schedule is neither, so a new block calls this.
  void reset(bool every_turn) {
    ready_ = static_cast<std::uint16_t>(every_turn ? stages_between(Stage{}, Stage::death) : 0);
    timed_ = 0;
    earliest_ = never;
    at_.fill(never);
  }

  void ask(Stage stage) { ready_ |= bit(stage); }
  /// The death stage cannot be asked for on a later tick.
  void ask(Stage stage, Tick at) {
    assert(stage != Stage::death);
    Tick& asked = at_[static_cast<std::size_t>(stage)];
    asked.value = std::min(asked.value, at.value);
    earliest_.value = std::min(earliest_.value, at.value);
    timed_ |= bit(stage);
  }

  /// A bit for each stage whose turn has come.
  [[nodiscard]] std::uint32_t due(Tick now) {
    if (earliest_ <= now) collect_due(now);
    return ready_;
  }
  /// Forgets all that the stage has asked for.
  void take(Stage stage) {
    ready_ &= static_cast<std::uint16_t>(~bit(stage));
    timed_ &= static_cast<std::uint16_t>(~bit(stage));
    if (stage != Stage::death) at_[static_cast<std::size_t>(stage)] = never;
  }

  /// The tick of the stage's next turn: 0 for the very next, or `never`.
  [[nodiscard]] Tick next(Stage stage) const {
    if ((ready_ & bit(stage)) != 0) return {};
    return stage == Stage::death ? never : at_[static_cast<std::size_t>(stage)];
  }

 private:
  static constexpr std::uint16_t bit(Stage stage) { return static_cast<std::uint16_t>(1U << static_cast<int>(stage)); }

  void collect_due(Tick now) {
    std::int32_t earliest = never.value;
    std::uint32_t ripe = 0;
    for (std::uint32_t left = timed_; left != 0; left &= left - 1) {
      const Tick at = at_[static_cast<std::size_t>(std::countr_zero(left))];
      if (at <= now) {
        ripe |= left & (0 - left);
      } else {
        earliest = std::min(earliest, at.value);
      }
    }
    ready_ |= static_cast<std::uint16_t>(ripe);
    timed_ &= static_cast<std::uint16_t>(~ripe);
    earliest_ = Tick{earliest};
  }

  std::uint16_t ready_;  ///< the stages that take their very next turn
  std::uint16_t timed_;  ///< those that may have a tick in `at_`
  Tick earliest_;        ///< no tick of those is earlier
  std::array<Tick, stage_count - 1> at_;
};

}  // namespace riposte::detail
