#pragma once

#include "schema/field_table.hpp"
#include "systems/orders/definitions.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {

/// An order that lasts, or that waits its turn. Slot 0 is the one under way, and the rest follow without gaps.
struct OrderSlot {
  /// Bits of `marks`.
  static constexpr std::uint16_t has_point = 1, approach = 2, started = 4, kept = 8;

  InputType type;
  std::uint16_t marks;
  Ref what;
  UnitId target;
  Tick ends_at;  ///< of a recall
  Vec3 point;
  Number amount;

  static OrderSlot of(const Input& input) {
    return {
        input.type,  static_cast<std::uint16_t>((input.has_point ? has_point : 0) | (input.approach ? approach : 0)),
        input.what,  input.target,
        {},          input.point,
        input.amount};
  }
  [[nodiscard]] Input input(UnitId unit) const {
    return {type, unit, what, target, point, (marks & has_point) != 0, false, false, 0, amount};
  }

  constexpr void fields(FieldRows& f) {
    f("type", type).within(0, InputType::face);
    f("marks", marks);
    f("what", what);
    f("target", target);
    f("endsAt", ends_at);
    f("point", point);
    f("amount", amount);
  }
};

/// What the orders have the unit's body doing.
enum class Activity : std::uint8_t { resting, walking, attacking };

struct OrderMemory {
  static constexpr bool is_private = true;

  Tick next_look;  ///< nothing is reconsidered sooner, unless the walk or the attack ends
  UnitId engaged;  ///< the target that it picked for itself
  Activity activity;
  std::uint8_t compelled;
  std::uint16_t fresh;  ///< the order has not had a turn yet

  constexpr void fields(FieldRows& f) {
    f("nextLook", next_look);
    f("engaged", engaged);
    f("conduct", activity).within(0, 2);
    f("compelled", compelled).within(0, 1);
    f("fresh", fresh).within(0, 1);
  }
};

/// In rules with vision: what the unit knows of the target of its order, or of the one that it picked.
struct LastSeen {
  static constexpr bool is_private = true;

  Vec3 place;
  UnitId target;
  std::uint32_t searching;  ///< its team has lost sight of the target, and it is going to `place`

  constexpr void fields(FieldRows& f) {
    f("place", place);
    f("target", target);
    f("searching", searching).within(0, 1);
  }
};

/// For a unit that recalls, respawns or leaves a corpse.
struct HomeMemory {
  Vec3 home;
  Tick returns_at;  ///< when it respawns or its corpse goes
  std::uint32_t unused;

  constexpr void fields(FieldRows& f) {
    f("home", home);
    f("returnsAt", returns_at).shown();
    f.derived(unused);
  }
};

enum class MachineStatus : std::uint32_t { stopped, running, paused };

struct MachineMemory {
  MachineStatus status;
  Tick since;  ///< when its top state became that
  Tick paused_at;
  Tick next_look;   ///< of its rhythm
  Tick next_timer;  ///< the nearest `after`

  constexpr void fields(FieldRows& f) {
    f("status", status).within(0, 2);
    f("since", since);
    f("pausedAt", paused_at);
    f("nextLook", next_look);
    f("nextTimer", next_timer);
  }
};

inline const OrderRules& order_rules(ConstUnit unit) { return unit.type().facet<OrderRules>(); }
auto& order_memory(UnitHandle auto unit) { return unit.template part<OrderMemory>()[0]; }
auto& current_order(UnitHandle auto unit) { return unit.template part<OrderSlot>()[0]; }

inline constexpr Owner recall_owner{.kind = OwnerKind::order};

}  // namespace riposte::detail
