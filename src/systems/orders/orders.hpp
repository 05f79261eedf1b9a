// Orders that last: move, attack, attack-move, recall, and a cast that walks into range. admission.cpp decides what
// becomes of an order as it is given, and execution.cpp carries it out from tick to tick.
#pragma once

#include "sim/sim.hpp"
#include "systems/orders/state.hpp"

namespace riposte::detail {

/// The topmost active entry whose state has `compel`, or null.
[[nodiscard]] const Entry* compelling_entry(const Sim& sim, ConstUnit unit);

/// Whether it could begin now, whoever gave it.
[[nodiscard]] Verdict check_order(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter gone = {});
/// What a player's cast would be told, but for all that depends on its aim.
[[nodiscard]] Verdict check_cast_without_aim(const Sim& sim, ConstUnit unit, SkillId skill);
/// Whether a refusal may pass by itself, once the stack changes.
[[nodiscard]] inline bool may_pass(Reason reason) {
  return reason == Reason::blocked || reason == Reason::refused_by || reason == Reason::controlled;
}
/// Begins the order in slot 0, which `check_order` accepted. One that does not last is carried out and ended.
void begin_order(Sim& sim, Unit unit);
/// Takes the order out of slot 0, and moves the queue up.
void end_order(Sim& sim, Unit unit, Reason reason);
void clear_orders(Sim& sim, Unit unit, Reason reason);
/// Stops the walk or the attack that the orders began.
void stop_activity(Sim& sim, ConstUnit unit);
/// Has the unit think again at its next turn.
inline void reconsider(Unit unit) {
  order_memory(unit).next_look = {};
  unit.wake(Stage::orders);
}

/// Puts the unit where it first spawned.
void send_home(Sim& sim, Unit unit);

/// Installs the parts below.
void install_orders(Registry& registry);
void install_order_admission(Registry& registry);
void install_order_execution(Registry& registry);
void install_respawning(Registry& registry);
void install_machines(Registry& registry);
void install_autocast(Registry& registry);
void install_custom_orders(Registry& registry);

}  // namespace riposte::detail
