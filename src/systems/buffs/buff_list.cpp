#include "systems/buffs/buff_list.hpp"

#include <algorithm>

namespace riposte::detail {

void BuffSlot::fields(Fields& f) {
  f("buff", buff);
  f.bounded("stacks", stacks, 1, most_stacks);
  f("source", source);
  f("serial", serial);
  f.bounded("appliedAt", applied_at.value, 0, never.value);
  f.bounded("endsAt", ends_at.value, 0, never.value);
  f.bounded("rhythm", rhythm.value, 0, never.value);
  f("key", key);
  f("team", team);
  f("level", level);
  f.bounded("tie", tie, 0, static_cast<std::int64_t>(Tie::kept));
  f.bounded("marks", marks, 0, dormant | muted | innate);
}

std::size_t BuffList::cells_used() const {
  const BuffSlot* newest = last();
  return newest == nullptr ? 0 : std::size_t{newest->first_cell} + rules_[newest->buff].cells;
}

bool BuffList::has_room(const BuffDef& def, const BuffSlot* leaving) const {
  struct Use {
    std::size_t slots;
    std::size_t cells;
  };
  Use all{1, def.cells};
  Use ordinary = all;
  for (const BuffSlot& slot : *this) {
    if (&slot == leaving) continue;
    const BuffDef& other = rules_[slot.buff];
    all = {all.slots + 1, all.cells + other.cells};
    if (!other.debuff) ordinary = {ordinary.slots + 1, ordinary.cells + other.cells};
  }
  const auto three_quarters = [](std::size_t room) { return room - room / 4; };
  return all.slots <= capacity() && all.cells <= pool().size() &&
         (def.debuff ||
          (ordinary.slots <= three_quarters(capacity()) && ordinary.cells <= three_quarters(pool().size())));
}

BuffSlot& BuffList::append(BuffId buff) const {
  const std::size_t first_cell = cells_used();
  BuffSlot& slot = *insert(nullptr);
  slot.buff = buff;
  slot.first_cell = static_cast<std::uint16_t>(first_cell);
  return slot;
}

void BuffList::remove(BuffSlot& gone) const {
  const std::uint16_t count = rules_[gone.buff].cells;
  if (count != 0) {
    Number* const hole = pool().data() + gone.first_cell;
    std::fill_n(std::copy(hole + count, pool().data() + cells_used(), hole), count, Number{});
    for (BuffSlot* later = after(gone); later != nullptr; later = after(*later)) {
      later->first_cell = static_cast<std::uint16_t>(later->first_cell - count);
    }
  }
  erase(gone);
}

std::size_t BuffList::bytes(const RuleSet& rules, const UnitTypeDef& type) {
  return list_bytes(rules, type) + static_cast<std::size_t>(type.facet<BuffRoom>().cells) * sizeof(Number);
}

void BuffList::fields(Fields& f, std::string_view /*name*/, const RuleSet& rules, const UnitTypeDef& type,
                      std::span<std::byte> bytes) {
  const BuffList list(rules, type, bytes);
  std::size_t used = 0;
  std::uint32_t serial = 0;
  list.visit(f, "buffs", [&](BuffSlot& slot) {
    slot.fields(f);
    if (!rules.holds(slot.buff)) return f.reject("an instance names no buff");
    const std::size_t count = rules[slot.buff].cells;
    if (used + count > list.pool().size()) return f.reject("the buffs store more numbers than the unit has room for");
    if (slot.serial <= serial) f.reject("the buffs are out of order");
    if (f.loading()) slot.first_cell = static_cast<std::uint16_t>(used);
    f.each("values", list.pool().data() + used, count);
    used += count;
    serial = slot.serial;
  });
}

std::int32_t count_stacks(const BuffList& list, BuffId buff) {
  std::int32_t stacks = 0;
  for (const BuffSlot& slot : list) stacks += slot.buff == buff ? slot.stacks : 0;
  return stacks;
}

Tick last_deadline(const RuleSet& rules, const BuffList& list, const BuffSlot& slot) {
  const BuffDef& def = rules[slot.buff];
  if (def.step_cell == no_cell || slot.tie != Tie::none) return slot.ends_at;
  const std::int64_t step = std::clamp<std::int64_t>(list.cells(slot)[def.step_cell].raw, 1, never.value);
  return slot.ends_at + Ticks{static_cast<std::int32_t>(std::min<std::int64_t>(step * (slot.stacks - 1), never.value))};
}

Number shield_left(const RuleSet& rules, const BuffList& list, const BuffSlot& slot) {
  Number left;
  for (const Shield& shield : rules[slot.buff].shields) left += list.cells(slot)[shield.cell];
  return left;
}

void update_wanted_signals(const RuleSet& rules, Unit unit) {
  unit->wanted_signals = 0;
  for (const BuffSlot& slot : BuffList(rules, unit)) unit->wanted_signals |= rules[slot.buff].signals;
}

}  // namespace riposte::detail
