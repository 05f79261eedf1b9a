#pragma once

#include "systems/weapons/arms.hpp"

namespace riposte::detail {

[[nodiscard]] Verdict check_reload(const Sim& sim, ConstArms arms);
/// Only after `check_reload` accepted.
void start_reload(Sim& sim, Arms arms);
/// Passes the reload's deadlines that have come.
void advance_reload(Sim& sim, Arms arms);
/// Leaves the weapon ready. Any reason but `finished` is an interruption. It does nothing outside a reload.
void end_reload(Sim& sim, Arms arms, Reason reason, Ref by = {});

/// Whether a rule lets the reload under way be cut short at this moment.
[[nodiscard]] bool may_cancel_reload(ConstArms arms, CancelsReload rule);
/// Makes the current shell the last, if the weapon is loading shells and the rule is `afterCurrentShell`.
void stop_after_shell(Arms arms, CancelsReload rule, Handling::Stop who);

}  // namespace riposte::detail
