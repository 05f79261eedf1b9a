#pragma once

#include <vector>

#include "schema/definitions.hpp"
#include "schema/target_filter.hpp"

namespace riposte::detail {

/// How a unit type picks a target for itself.
struct AcquireDef {
  bool given = false;
  Expr range;   ///< its attack range unless given
  Expr prefer;  ///< least first; the distance unless given
  Ticks every{1};
  bool idle = false;
  TargetFilter filter{.team = TargetFilter::Team::enemy, .include_self = false, .include_stealthed = false};
  void describe(Form& f);
};

struct RecallDef {
  StateId state;
  Time time;
  EffectList effects;
  void describe(Form& f);
};

/// What a unit type does with orders, and when it dies.
struct OrderRules {
  std::int32_t max_queued = 4;
  bool keep_last = false;
  Time respawn;
  Time corpse;
  AcquireDef acquire;
  RecallDef recall;
  void describe(Form& f);
};

enum class Compulsion : std::uint8_t { none, nothing, attack, flee, follow, go_home };

/// How a state and the player's orders bear on each other.
struct StateOrders {
  Compulsion compel = Compulsion::none;
  std::uint32_t broken_by = 0;  ///< a bit for each `InputType`
  void describe(Form& f);
};

struct SkillOrders {
  bool while_controlled = false;
  void describe(Form& f);
};

/// The flags of the states that have `compel`, so that a unit with none of them need not search its stack.
struct Compulsions {
  FlagSet flags;
  bool unflagged = false;  ///< one of those states has no flags
};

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
