#pragma once

#include <string>
#include <string_view>

#include "riposte/event.hpp"
#include "riposte/rules.hpp"
#include "sim/event_table.hpp"

namespace riposte::cli {

using detail::Tone;

/// Its type's tone, unless its reason or another event of the same moment calls for another.
/// Given the type of the event's unit, it also passes over the arrival of that type's base state.
[[nodiscard]] Tone tone_of(const Rules& rules, const Event& event, UnitTypeId type = {});

/// The parts of a sentence that differ between events of one shape.
struct Blanks {
  std::string_view unit;
  std::string_view other;
  std::string_view amount;
};

/// One line of a combat log, such as "b's Run is cancelled by Stunned".
[[nodiscard]] std::string sentence_of(const Rules& rules, const Event& event, const Blanks& blanks);

}  // namespace riposte::cli
