#pragma once

#include <cstdint>
#include <optional>

#include "sim/sim.hpp"
#include "systems/actions/state.hpp"

namespace riposte::detail {

struct CommandMatch {
  std::int32_t keys = 0;    ///< 0 for a command that only needs keys to be held
  std::int32_t strays = 0;  ///< other presses among them
  Tick last{-1};            ///< the world tick of the press or release that finished it, if any did
};

/// Whether the command's `held` and `released` keys are so now.
[[nodiscard]] bool keys_held(const RuleSet& rules, ConstUnit unit, const CommandDef& command);
/// Takes the latest input that fits, which is also the cleanest. It must have ended less than `buffer` ago.
[[nodiscard]] std::optional<CommandMatch> match_command(const Sim& sim, ConstUnit unit, const CommandDef& command,
                                                        Ticks buffer);
/// Keeps the match's input, and all before it, from finishing another command. It can still begin one.
void spend_command(Unit unit, const CommandMatch& match);
/// Whether any command could match now or later, with no more input.
[[nodiscard]] bool input_pending(const Sim& sim, ConstUnit unit);

void record_button(Sim& sim, Unit unit, ButtonId button, bool down);

}  // namespace riposte::detail
