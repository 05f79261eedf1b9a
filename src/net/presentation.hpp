#pragma once

#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

#include "riposte/net.hpp"
#include "riposte/weapons.hpp"

namespace riposte::detail {

/// Remembers the events that were shown on ticks that are not final, so that each is shown once. An event is retracted
/// only when its tick is final, because one that vanishes in a rollback may come back in the next.
class ShownEvents {
 public:
  /// Past this, predicted events wait for their confirmation before they are shown.
  static constexpr std::size_t most_open = 8192;

  void predict(const Event& event);
  /// `events` are all the final ones before `end` that it has not been given yet.
  void settle(std::span<const Event> events, Tick end);
  [[nodiscard]] std::size_t open() const { return open_.size(); }

  std::vector<Notice> notices;

 private:
  std::vector<Event> open_;
  std::unordered_set<std::uint64_t> keys_;
};

/// What the presentation is playing for a unit.
struct AnimationPose {
  struct Track {
    std::uint32_t what = 0;
    Tick since{};
  };
  UnitId unit;
  Track state;
  Track action;
  Track weapon;
  Vec3 position;

  static AnimationPose of(const UnitView& unit);
};
[[nodiscard]] Correction correction_between(const AnimationPose& predicted, const AnimationPose& corrected);

}  // namespace riposte::detail
