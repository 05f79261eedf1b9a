#pragma once

#include <cstdint>
#include <span>

#include "core/inlining.hpp"
#include "core/relative_list.hpp"
#include "schema/field_table.hpp"
#include "sim/context.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {

/// What ends an instance besides its deadline.
enum class Tie : std::uint8_t {
  none,
  held,  ///< `release_buff`. It is an instance of its own, with no deadline unless the request gives one.
  kept,  ///< not being renewed by `keep_buff`. No purge takes it.
};

/// One instance of a buff.
struct BuffSlot {
  Link link;
  BuffId buff;
  std::uint16_t stacks;
  UnitId source;
  std::uint32_t serial;  ///< rises along the list
  Tick applied_at;
  Tick ends_at;  ///< of its next stack, when they go one by one
  Tick rhythm;   ///< from which its pulses count
  /// Held: tells who holds it. Kept: the tick on which its own source last renewed it.
  std::uint32_t key;
  std::int16_t team;
  std::int16_t level;
  Tie tie;
  std::uint8_t marks;
  std::uint16_t first_cell;  ///< derived
  Origin origin;
  std::uint8_t refills;  ///< counts, and wraps, each time that its charges are restored
  /// The event that set `ends_at`: how many like it came before it on its tick and, if it was a `buff_refreshed`, the
  /// tick after its own and its source.
  std::uint8_t repeat;
  Tick renewed_before;
  UnitId renewed_by;

  /// Bits of `marks`. `muted` is an immunity's doing, and makes it `dormant` just as a suspended state does.
  static constexpr std::uint8_t dormant = 1, muted = 2, innate = 4, of_item = 8;
  [[nodiscard]] bool is(std::uint8_t mark) const { return (marks & mark) != 0; }
  void set(std::uint8_t mark, bool on) { marks = static_cast<std::uint8_t>(on ? marks | mark : marks & ~mark); }
  constexpr void fields(FieldRows& f) {
    f("buff", buff).shown();
    f("stacks", stacks).within(1, most_stacks).shown();
    f("source", source).shown();
    f("serial", serial);
    f("appliedAt", applied_at).within(0, never.value).shown();
    f("endsAt", ends_at).within(0, never.value).shown();
    f("rhythm", rhythm).within(0, never.value);
    f("key", key);
    f("team", team);
    f("level", level);
    f("tie", tie).within(0, Tie::kept).shown();
    f("marks", marks).within(0, dormant | muted | innate | of_item).shown();
    f("origin", origin);
    f("refills", refills);
    f("repeat", repeat).shown();
    f("renewedBefore", renewed_before).within(0, never.value).shown();
    f("renewedBy", renewed_by);
    f.derived(link, first_cell);
  }
};

/// A unit's own counters.
struct BuffCounters {
  std::uint32_t serial;  ///< of its newest instance
  std::uint32_t draws;
  constexpr void fields(FieldRows& f) {
    f("serial", serial);
    f("draws", draws);
  }
};

/// A unit's instances, oldest first, and their cells, which are packed in the same order. So a span of cells lasts only
/// until an instance ends.
template <class Slot>
class BasicBuffList : public RelativeList<Slot> {
 public:
  using Byte = typename RelativeList<Slot>::Byte;
  using Cell = std::conditional_t<std::is_const_v<Slot>, const Number, Number>;

  BasicBuffList(const RuleSet& rules, UnitHandle auto unit)
      : BasicBuffList(rules, unit.type(), unit.template bytes<BuffSlot>()) {}
  BasicBuffList(const RuleSet& rules, const UnitTypeDef& type, std::span<Byte> bytes)
      : RelativeList<Slot>(bytes.last(list_bytes(rules, type))),
        rules_(rules),
        pool_(bytes.first(bytes.size() - list_bytes(rules, type))) {}

  [[nodiscard]] std::span<Cell> cells(const BuffSlot& of) const {
    assert(of.first_cell + std::size_t{rules_[of.buff].cells} <= pool().size());
    return {pool().data() + of.first_cell, rules_[of.buff].cells};
  }
  /// For a `Call`. They are writable even here, as only a script writes them, and no query runs one.
  [[nodiscard]] std::span<Number> variables(const BuffSlot& of) const {
    return {const_cast<Number*>(cells(of).data()), rules_[of.buff].variables.size()};
  }

  /// Of the whole part, in which the cells come before the list.
  [[nodiscard]] std::size_t bytes_in_use() const { return pool_.size() + RelativeList<Slot>::bytes_in_use(); }

  /// Null when it has ended.
  [[nodiscard]] Slot* find(std::uint32_t serial) const {
    Slot* found = from(serial);
    return found != nullptr && found->serial == serial ? found : nullptr;
  }
  /// The oldest whose serial is at least this, or null. For walks during which effects run.
  [[nodiscard]] Slot* from(std::uint64_t serial) const {
    for (Slot& each : *this) {
      if (each.serial >= serial) return &each;
    }
    return nullptr;
  }

 protected:
  static std::size_t list_bytes(const RuleSet& rules, const UnitTypeDef& type) {
    return RelativeList<Slot>::bytes_for(rules.count(Kind::buff) == 0 ? 0 : static_cast<std::size_t>(type.max_buffs));
  }
  [[nodiscard]] std::span<Cell> pool() const {
    return {reinterpret_cast<Cell*>(pool_.data()), pool_.size() / sizeof(Number)};
  }

  const RuleSet& rules_;
  std::span<Byte> pool_;
};

using ConstBuffList = BasicBuffList<const BuffSlot>;

class BuffList : public BasicBuffList<BuffSlot> {
 public:
  using BasicBuffList::BasicBuffList;

  /// Whether an instance fits, once `leaving` (which may be null) has gone. The last quarter is for debuffs.
  [[nodiscard]] bool has_room(const BuffDef& def, const BuffSlot* leaving) const;
  /// A zeroed instance of the buff at the end, for which there must be room.
  BuffSlot& append(BuffId buff) const;
  void remove(BuffSlot& gone) const;

  static std::size_t bytes(const RuleSet& rules, const UnitTypeDef& type);
  static void visit(FieldVisitor& f, std::span<std::byte> bytes);

 private:
  [[nodiscard]] std::size_t cells_used() const;
};

[[nodiscard]] inline Owner owner_of(const BuffDef& def, std::uint32_t serial) {
  return {OwnerKind::buff, static_cast<std::uint8_t>(def.debuff), 0, def.ref, serial};
}

[[nodiscard]] inline EventKey key_of(UnitId holder, const BuffSlot& slot) {
  return start_key(EventType::buff_applied, slot.applied_at, holder, slot.source, slot.buff);
}

/// The key of the application that set the instance's present deadline.
[[nodiscard]] inline EventKey deadline_key_of(UnitId holder, const BuffSlot& slot) {
  const bool renewed = slot.renewed_before.value != 0;
  return repeat_key(renewed ? start_key(EventType::buff_refreshed, slot.renewed_before + Ticks{-1}, holder,
                                        slot.renewed_by, slot.buff)
                            : key_of(holder, slot),
                    slot.repeat);
}

/// Records that a `buff_refreshed` event from `source` has moved the deadline.
inline void note_renewal(BuffSlot& slot, Tick now, UnitId source) {
  const bool again = slot.renewed_before == now + one_tick && slot.renewed_by == source;
  slot.repeat = static_cast<std::uint8_t>(again ? slot.repeat + 1 : 0);
  slot.renewed_before = now + one_tick;
  slot.renewed_by = source;
}

/// What an instance's expressions and effects run with.
[[nodiscard]] inline Context context_of(ConstUnit holder, const BuffSlot& slot) {
  Context context = Context::of(holder, slot.buff);
  context.source = slot.source;
  context.serial = slot.serial;
  context.team = slot.team;
  context.level = slot.level;
  context.stacks = slot.stacks;
  context.origin = slot.origin;
  return context;
}

/// Brings `UnitHeader::wanted_signals` into line with the unit's instances.
void update_wanted_signals(const RuleSet& rules, Unit unit);

/// The stacks of all instances of a buff.
[[nodiscard]] std::int32_t count_stacks(const RuleSet& rules, ConstUnit unit, BuffId buff);
/// The tick on which its last stack goes.
[[nodiscard]] Tick last_deadline(const RuleSet& rules, ConstUnit unit, const BuffSlot& slot);
/// What its shields can still absorb.
[[nodiscard]] Number shield_left(const RuleSet& rules, ConstUnit unit, const BuffSlot& slot);

}  // namespace riposte::detail
