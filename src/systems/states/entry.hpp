#pragma once

#include <cstdint>

#include "core/relative_list.hpp"
#include "schema/field_table.hpp"
#include "sim/event_log.hpp"
#include "sim/unit.hpp"
#include "systems/states/state.hpp"

namespace riposte::detail {

/// Who holds an entry. Entries with the same `kind`, `def` and `instance` are one owner's own, and never replace each
/// other; `part` tells apart several that it holds of one state. Neither number may be a slot's index.
struct Owner {
  OwnerKind kind = OwnerKind::bare;
  std::uint8_t debuff = 0;  ///< it may use the last quarter of the stack
  std::uint16_t part = 0;
  Ref def{};
  std::uint32_t instance = 0;

  [[nodiscard]] bool same(const Owner& other) const {
    return kind == other.kind && def == other.def && instance == other.instance;
  }
  bool operator==(const Owner& other) const { return same(other) && part == other.part; }
};

struct Entry {
  Link link;
  StateId state;
  std::uint8_t suspended;
  std::uint8_t marks;
  Owner owner;
  Tick added_at;
  Tick ends_at;
  Tick paused_at;  ///< the first tick of its suspension

  /// Bits of `marks`.
  static constexpr std::uint8_t activated = 1, entered = 2, held = 4;
  static constexpr std::uint8_t arriving = 8;  ///< only until the stack settles
  constexpr void fields(FieldRows& f) {
    f("state", state).shown();
    f("suspended", suspended).within(0, 1).shown();
    f("marks", marks).within(0, activated | entered | held);
    f("ownerKind", owner.kind).within(0, owner_kind_count - 1).shown();
    f("debuff", owner.debuff).within(0, 1);
    f("ownerPart", owner.part);
    f("owner", owner.def).shown();
    f("ownerInstance", owner.instance);
    f("addedAt", added_at).shown();
    f("endsAt", ends_at).shown();
    f("pausedAt", paused_at);
    f.derived(link);
  }
};

/// Top first. In the unit's block it follows `states_on`.
[[nodiscard]] inline RelativeList<Entry> stack_of(Unit unit) {
  return RelativeList<Entry>(unit.bytes<Entry>().subspan(sizeof(StateBits)));
}
[[nodiscard]] inline RelativeList<const Entry> stack_of(ConstUnit unit) {
  return RelativeList<const Entry>(unit.bytes<Entry>().subspan(sizeof(StateBits)));
}
/// Derived: the bits of the states on the stack and, until it is next judged, of those that have left it.
[[nodiscard]] inline const StateBits& states_on(ConstUnit unit) {
  return *reinterpret_cast<const StateBits*>(unit.bytes<Entry>().data());
}
[[nodiscard]] inline StateBits& states_on(Unit unit) { return *unit.writable(&states_on(ConstUnit(unit))); }

[[nodiscard]] inline EventKey key_of(UnitId unit, const Entry& entry) {
  return start_key(EventType::state_added, entry.added_at, unit, {}, entry.state);
}

struct EntryNotice {
  UnitId unit;
  EntryChange change;
  Reason reason;  ///< why it was suspended or removed
  StateId state;
  Owner owner;
  Ref by;          ///< what did it
  EventKey event;  ///< the event that told of it; it is `Sim::cause` while the notice is handled
};

/// The event to which the entry is owed now. For a buff's, that is the application that set its present deadline.
[[nodiscard]] EventKey cause_of(const RuleSet& rules, ConstUnit unit, const Entry& entry);
/// The same for the topmost active entry of `state`. None when there is none, or `state` is not a state.
[[nodiscard]] EventKey cause_of_state(const Sim& sim, ConstUnit unit, Ref state);

}  // namespace riposte::detail
