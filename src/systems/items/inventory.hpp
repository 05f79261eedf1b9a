#pragma once

// The copies that a unit holds. Slots count from 0 here, and from 1 in rules files and events.
//
// The functions that change slots run no effects, so a change of several slots or two units is never seen half done.
// End it with `settle_items`.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "schema/field_table.hpp"
#include "sim/sim.hpp"
#include "systems/items/item.hpp"

namespace riposte::detail {

/// What one slot holds: a copy, or a stack of them. All is zero in an empty slot.
struct ItemCopy {
  /// Bits of `marks`. An illusion's copies are `imitated`: they are worth nothing, are no parts, and stay with it.
  static constexpr std::uint16_t imitated = 1;
  /// These two are shifted left by the index of a passive. It is `stored` in `kept` while it is not held, and `spent`
  /// from when its charges or shield ended it until its holder revives.
  static constexpr std::uint16_t stored = 2, spent = 8;

  SkillId item;
  std::uint16_t count;
  std::uint16_t uses;  ///< of the top copy; the others of a stack have all theirs
  std::uint16_t marks;
  std::uint32_t serial;                   ///< tells it from its holder's other copies
  Tick active_at;                         ///< while it waits after leaving the backpack
  Tick ready_at;                          ///< between holders: when the cooldown that it left with is over
  std::array<std::uint32_t, 2> passives;  ///< the serials of the instances that it holds
  std::uint32_t unused;
  std::array<Number, item_limits::kept> kept;

  [[nodiscard]] bool is(std::uint16_t mark, std::size_t passive = 0) const { return (marks >> passive & mark) != 0; }
  void set(std::uint16_t mark, std::size_t passive, bool on) {
    marks = static_cast<std::uint16_t>(on ? marks | mark << passive : marks & ~(mark << passive));
  }
  constexpr void fields(FieldRows& f) {
    f("item", item).shown();
    f("count", count).within(0, item_limits::count).shown();
    f("uses", uses).within(0, item_limits::count).shown();
    f("marks", marks).within(0, 31).shown();
    f("serial", serial);
    f("activeAt", active_at).within(0, never.value).shown();
    f("readyAt", ready_at).within(0, never.value).shown();
    f("passives", passives);
    f("kept", kept);
    f.derived(unused);
  }
};
static_assert(std::has_unique_object_representations_v<ItemCopy>);

/// The copy must be in the unit's block.
[[nodiscard]] inline std::size_t slot_of(ConstUnit unit, const ItemCopy& copy) {
  return static_cast<std::size_t>(&copy - unit.part<ItemCopy>().data());
}
[[nodiscard]] inline bool in_backpack(ConstUnit unit, const ItemCopy& copy) {
  return slot_of(unit, copy) >= static_cast<std::size_t>(item_room(unit.type()).active);
}
[[nodiscard]] inline bool is_active(ConstUnit unit, const ItemCopy& copy) {
  return copy.item && !in_backpack(unit, copy) && copy.active_at.value == 0;
}
[[nodiscard]] inline bool is_bound(const RuleSet& rules, const ItemCopy& copy) {
  return copy.is(ItemCopy::imitated) || terms_of(rules, copy.item).bound;
}
/// How many of the slot's copies have lost nothing of their worth.
[[nodiscard]] std::int32_t whole_copies(const RuleSet& rules, const ItemCopy& copy);
/// The full price of its copies, less the share of their uses that is gone.
[[nodiscard]] Number worth_of(const RuleSet& rules, const ItemCopy& copy);

/// These give null when there is none.
[[nodiscard]] const ItemCopy* first_copy(ConstUnit unit, SkillId item);
[[nodiscard]] const ItemCopy* copy_numbered(ConstUnit unit, std::uint32_t serial);
/// The copy whose passive or cast the context is of. In an item's own numbers, it is the one that would be cast.
[[nodiscard]] const ItemCopy* copy_behind(const Sim& sim, ConstUnit unit, const Context& context);
/// See `ItemHooks::choose`.
[[nodiscard]] ItemChoice choose_copy(const Sim& sim, ConstUnit unit, SkillId item, std::uint32_t serial);

[[nodiscard]] ItemCopy new_copy(const RuleSet& rules, SkillId item);
/// Whether all of `coming` can join the stack `there`.
[[nodiscard]] bool stacks_on(const RuleSet& rules, const ItemCopy& coming, const ItemCopy& there);
/// The first stack that it can join, or else the first empty slot, or null.
[[nodiscard]] const ItemCopy* slot_for(const RuleSet& rules, ConstUnit unit, const ItemCopy& coming);

/// What the event of a change says, besides the item and the slot.
struct ItemChange {
  Reason reason = Reason::none;
  UnitId other{};
  Ref by{};
  Where where{};

  static ItemChange of(const Call& call, Reason reason = Reason::none) {
    return {reason, call.context.source, call.context.by, call.where};
  }
};

/// `slot` is empty, or a stack that `coming` can join. The unit takes on the cooldown that it comes with.
EventKey put_in(Sim& sim, Unit unit, ItemCopy& slot, const ItemCopy& coming, const ItemChange& change);
/// Takes copies off a slot, from the top or else from beneath, with the state of their passives and their cooldown.
ItemCopy take_out(Sim& sim, Unit unit, ItemCopy& slot, std::int32_t count, bool from_top, const ItemChange& change);
/// Joins two stacks if they can be, and otherwise exchanges the slots.
void move_within(Sim& sim, Unit unit, ItemCopy& from, ItemCopy& to, const ItemChange& change);
/// The last use spends the top copy, unless its item keeps it.
void set_uses(Sim& sim, Unit unit, ItemCopy& copy, std::int64_t uses, const ItemChange& change);
void refuse_item(Sim& sim, const Call& call, UnitId unit, SkillId item, const Verdict& verdict);

/// Brings the unit's casts and passives into line with its slots. It can run any effect.
void settle_items(Sim& sim, Unit unit);

void install_inventory(Registry& registry);

}  // namespace riposte::detail
