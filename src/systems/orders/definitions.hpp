#pragma once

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

enum class Compulsion : std::uint8_t { none, nothing, attack, flee, follow };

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

}  // namespace riposte::detail
