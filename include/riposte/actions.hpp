#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "riposte/unit.hpp"

namespace riposte {

/// The action that a unit plays, as of the last step.
struct ActionView {
  ActionId action{};
  std::int32_t frame = 0;      ///< from 1
  std::int32_t frames = 0;     ///< the action's length, without repeats
  std::string_view animation;  ///< empty when it has none; lives as long as the rules
  /// How far the animation may have played, from 0 to 1. Run the clip up to here and hold it until this moves.
  Number play_to{};
  Tick started_at{};
  UnitId target{};
  bool halted = false;     ///< hit stop holds it on the next tick
  bool suspended = false;  ///< its state is suspended
};

/// Empty when it plays none.
[[nodiscard]] std::optional<ActionView> current_action(const UnitView& unit);
/// Whether commands and changes can start that action.
[[nodiscard]] bool knows_action(const UnitView& unit, ActionId action);

/// Later versions may add to the end.
enum class BoxKind : std::uint8_t { attack, hurt, body };

/// A box in world space, turned about the vertical through its centre.
struct BoxView {
  BoxKind kind{};
  Vec3 centre{};
  Vec3 half_size{};  ///< along the facing, across it, and up; a box with no `z` reaches a million each way
  Number facing{};   ///< degrees, anticlockwise from +x
  std::int32_t priority = 0;
  Where rule{};
};

/// Writes as many of the unit's present boxes as fit, and says how many there are. The dead have none.
std::size_t boxes_of(const UnitView& unit, std::span<BoxView> into);

}  // namespace riposte
