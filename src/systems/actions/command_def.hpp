#pragma once

#include <cstdint>
#include <vector>

#include "schema/definitions.hpp"

namespace riposte::detail {

/// A button's id, or one of the two directions that depend on facing. Zero means none.
using CommandKey = std::uint8_t;
inline constexpr CommandKey forward_key = buttons::capacity + 1;
inline constexpr CommandKey back_key = buttons::capacity + 2;

/// How many presses and releases a unit remembers.
inline constexpr std::size_t command_buffer_size = 48;

/// `<Controls>`: what all commands share.
struct Controls {
  ButtonId left;
  ButtonId right;
  Ticks buffer{4};
  Ticks window{20};
  Ticks chord{2};
  Ticks longest_buffer{};  ///< of any command; derived
  void describe(Form& f);
};

struct CommandTerm {
  CommandKey key = 0;
  bool release = false;
  Ticks held_for{};  ///< when not zero, the key must have been down for this long
};

struct CommandDef {
  /// In order. The terms of one step are a chord.
  std::vector<std::vector<CommandTerm>> steps;
  std::vector<CommandKey> held;
  std::vector<CommandKey> released;
  /// Zero stands for the value in `Controls` until the rules are finished.
  Ticks buffer{};
  Ticks window{};
  Ticks chord{};
  std::int32_t stray_penalty = 0;
  std::string text;  ///< for listings
  Where where;

  void describe(Form& f);
  /// Takes its defaults from the controls.
  void finish(RuleSet& rules);
};

}  // namespace riposte::detail
