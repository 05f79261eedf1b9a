#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "riposte/number.hpp"
#include "riposte/rules.hpp"

namespace riposte::cli {

/// What came of a contact on an action's first active frame. All times are in ticks.
struct MeasuredContact {
  std::optional<std::int32_t> stun;       ///< empty when the dummy kept its action
  std::optional<std::int32_t> advantage;  ///< how much sooner the attacker is free
  std::int32_t hit_stop = 0;              ///< the attacker's
  Number damage{};
};

/// What is empty does not apply, or did not happen.
struct MeasuredAction {
  ActionId action;
  std::optional<std::int32_t> startup;  ///< counts the first active frame
  std::optional<std::int32_t> active;
  std::optional<std::int32_t> recovery;
  std::optional<std::int32_t> total;
  std::optional<MeasuredContact> on_hit;
  std::optional<MeasuredContact> on_block;
};

struct Opponents {
  UnitTypeId unit;
  UnitTypeId dummy;
  SymbolId guard;  ///< the name of the dummy's guards, which are tried in turn
};

/// Plays the action three times on open ground: into the air, into an idle dummy, and into a guarding one.
[[nodiscard]] MeasuredAction measure_action(const Rules& rules, const Opponents& opponents, ActionId action);

/// The two ends of the cancels through one tag.
struct CancelRoute {
  struct End {
    std::string action;  ///< empty for no action, and for an opened tag that counts on any
    std::string detail;
  };
  std::string tag;
  std::vector<End> from;
  std::vector<End> to;
};
/// By tag, among these actions. A tag that lacks either end is left out.
[[nodiscard]] std::vector<CancelRoute> cancel_routes(const Rules& rules, UnitTypeId unit,
                                                     const std::vector<ActionId>& actions);

}  // namespace riposte::cli
