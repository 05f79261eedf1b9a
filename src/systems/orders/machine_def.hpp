#pragma once

#include <vector>

#include "schema/definitions.hpp"

namespace riposte::detail {

struct Transition {
  enum class Move : std::uint8_t { stay, go_to, push, back, end };
  std::vector<StateId> from;  ///< empty for any
  SignalId on;
  Expr target;
  Expr when;
  Time after;
  Move move = Move::stay;
  StateId to;
  EffectList effects;
  Where where;
  void describe(Form& f);
};

/// Transitions between ordinary states. A machine's own entries form a pushdown on the unit's stack: the newest is
/// active, and those beneath it are held suspended until it returns to them.
struct MachineDef : Definition {
  StateId initial;
  StateId within;
  Ticks every{1};
  std::vector<Transition> transitions;
  EffectList on_update;
  void describe(Form& f);
};

struct MachineList {
  std::vector<MachineId> machines;
  void describe(Form& f);
};

}  // namespace riposte::detail
