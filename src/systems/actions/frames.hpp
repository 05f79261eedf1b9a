#pragma once

// Starting, advancing and ending a unit's action. Whatever takes a mutable `Sim` can run effects that change the action
// again, so compare `Playing::serial` afterwards.

#include "systems/actions/cancel.hpp"
#include "systems/actions/play.hpp"

namespace riposte::detail {

/// For the expressions and effects of an action, with its target and level if the unit is playing it.
[[nodiscard]] Call action_call(ConstUnit unit, const ActionDef& action);
[[nodiscard]] EventKey action_cause(const Sim& sim, ConstUnit unit);
[[nodiscard]] bool action_suspended(const RuleSet& rules, ConstUnit unit);

/// How one action gives way to the next.
struct Handover {
  Reason reason = Reason::cancelled;  ///< why the old one ends
  /// Boxes chose it, so its first frame is that of the tick on which they met.
  bool by_contact = false;
  Ticks stun{};
  const EffectList* effects = nullptr;  ///< run after the change, before the first frame's
};

/// When it is refused, nothing changes and `action_refused` is emitted.
Played begin_action(Sim& sim, Unit unit, const PlayRequest& request, const Handover& handover);
/// Spends the candidate's input, and runs its cancel's effects.
Played begin_candidate(Sim& sim, Unit unit, const Candidate& candidate, Handover handover, PlayRequest request = {});
/// Leaves the unit with no action. It takes up `rest`, or else its idle action, on its next turn.
void end_action(Sim& sim, Unit unit, Reason reason, ActionId rest, Ref by = {});

/// Plays this tick's frames. False, with nothing changed, when the last frame is over.
[[nodiscard]] bool advance_action(Sim& sim, Unit unit);
/// Plays the action again from a frame, as the same playing.
void repeat_action(Sim& sim, Unit unit, std::int32_t frame);

/// Hit stop. It does not add to one under way: the later end stands.
void halt_unit(Sim& sim, Unit unit, Ticks length, Ref by);

}  // namespace riposte::detail
