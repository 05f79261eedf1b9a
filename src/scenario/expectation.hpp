#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "riposte/event.hpp"
#include "schema/expressions/expression.hpp"

namespace riposte::detail {

class Form;
struct Probe;

/// `<Expect>`: what must be true of a unit at the end of each tick in a range.
struct Expectation {
  struct StackEntry {
    StateId state;
    bool suspended = false;
    bool operator==(const StackEntry&) const = default;
  };
  struct Instance {
    BuffId buff;
    std::int32_t stacks = 1;
    friend constexpr auto operator<=>(Instance, Instance) = default;
  };
  struct Word {
    const Probe* probe;
    std::string word;
  };
  struct Count {
    std::uint32_t least;
    std::uint32_t most;
    std::string text;
  };
  /// A side of a comparison in `that`. A failure shows its value.
  struct Operand {
    std::string text;
    Expr value;
  };

  Where where;
  Tick from;
  Tick to;
  UnitId unit;
  StateId current;
  std::optional<std::vector<StackEntry>> stack;
  FlagSet has;
  FlagSet lacks;
  std::optional<std::vector<Instance>> buffs;  ///< sorted
  std::vector<Word> words;
  std::optional<EventType> event;
  std::optional<Reason> reason;
  std::string what;            ///< the name of the event's `what`, or empty for any
  std::string by;              ///< the same for its `by`
  std::optional<Count> count;  ///< of the events over the whole range; without it, each tick needs one
  Number tolerance;
  Expr that;
  std::string that_text;
  std::vector<Operand> operands;

  /// Reads all but `tick` and `unit`.
  void describe(Form& f);
};

}  // namespace riposte::detail
