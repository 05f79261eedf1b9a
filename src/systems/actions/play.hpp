#pragma once

// How weapons and skills play an action. Any unit can play any action, whether or not it knows it. Each function that
// takes a mutable `Sim` needs a unit that may be changed now, and can run effects.

#include <cstdint>

#include "sim/sim.hpp"

namespace riposte::detail {

/// Names one playing of an action on one unit. Zero means none.
using PlayId = std::uint32_t;

struct PlayRequest {
  ActionId action{};
  UnitId target{};  ///< of its frames' effects
  /// Frames a tick, in place of the action's own `speed`, when it is positive. See `set_action_speed`.
  Number speed{};
  std::int16_t level = 0;  ///< for lists such as 80/160/240; 0 means the unit's
  std::int32_t frame = 1;  ///< where it starts
  Origin origin{};         ///< of its frames' effects
};

struct Played : Verdict {
  PlayId id = 0;
};

struct ActionProgress {
  bool running = false;   ///< it is still the unit's action, suspended or not
  bool released = false;  ///< it has reached its `release` frame, even if it has ended since
  bool finished = false;  ///< it ran to its end, and was not cut short
};

/// What `play_action` would say: it is refused as the action's `state` is.
[[nodiscard]] Verdict check_action(const Sim& sim, ConstUnit unit, ActionId action);
/// Starts an action in place of the one under way, with no regard to cancels. Its first frame is this tick's, so at
/// speed 1 frame n falls n − 1 ticks later.
Played play_action(Sim& sim, Unit unit, const PlayRequest& request);
/// Gives the unit's action this tick's turn, if it has not had it, and tells how that playing stands. So a caller in an
/// earlier stage than `Stage::action` sees a release or an end on the tick on which it falls. Call it on every tick
/// until `running` is false: only the last few playings are remembered.
ActionProgress follow_action(Sim& sim, Unit unit, PlayId id);
/// Both do nothing when that playing is over.
void stop_action(Sim& sim, Unit unit, PlayId id, Reason reason = Reason::cancelled);
void set_action_speed(Unit unit, PlayId id, Number speed);

/// Its length in frames.
[[nodiscard]] std::int32_t action_length(const RuleSet& rules, ActionId action);
/// The frame of `<Action release>`, from 1; without one, the first frame that has an attack box, or else 1.
[[nodiscard]] std::int32_t action_release(const RuleSet& rules, ActionId action);

}  // namespace riposte::detail
