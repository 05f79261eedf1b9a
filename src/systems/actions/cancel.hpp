#pragma once

#include <cstdint>

#include "systems/actions/command.hpp"

namespace riposte::detail {

/// The frames whose tags count: all that the unit played on its latest tick, so that speed skips no window.
struct Stance {
  const ActionDef* action = nullptr;  ///< null when it plays none
  std::int32_t from = 1;
  std::int32_t to = 1;
};
[[nodiscard]] Stance stance_of(const RuleSet& rules, ConstUnit unit);

/// An action that could be next. It is false when there is none.
struct Candidate {
  const ActionDef* action = nullptr;
  const CancelDef* cancel = nullptr;
  std::int64_t priority = 0;
  std::int32_t frame = 1;
  CommandMatch input;

  explicit operator bool() const { return action != nullptr; }
  /// The total order: priority, keys less strays, fewer strays, the action's id, the earlier start frame, and the
  /// cancel that was written first.
  [[nodiscard]] bool beats(const Candidate& other) const;
};

/// The best known action that can cancel the stance, and that the stack would admit: among those whose command was
/// given, or among those of a name.
[[nodiscard]] Candidate choose_by_command(const Sim& sim, ConstUnit unit, const Stance& stance);
[[nodiscard]] Candidate choose_by_name(const Sim& sim, ConstUnit unit, SymbolId name);

/// Whether the keys that keep a sustained action going are down.
[[nodiscard]] bool is_sustained(const RuleSet& rules, ConstUnit unit, const ActionDef& action);
[[nodiscard]] bool shows_tag(const Sim& sim, ConstUnit unit, SymbolId tag);

/// Null when the unit's type cannot have it.
[[nodiscard]] const KnownAction* known_action(ConstUnit unit, ActionId action);
[[nodiscard]] const CancelSwitch* tag_switch(const RuleSet& rules, ConstUnit unit, SymbolId tag);
[[nodiscard]] const CancelSwitch* route_switch(const RuleSet& rules, ConstUnit unit, SymbolId route);
/// Undoes `<OpenTag>` and `<CloseTag>`. Those with a time outlast an action that ends by itself.
void reset_tag_switches(const RuleSet& rules, Unit unit, bool keep_timed);

}  // namespace riposte::detail
