#include "systems/buffs/buff_list.hpp"
#include "sim/fields.hpp"

#include <algorithm>
#include <cassert>

namespace riposte::detail {

std::size_t BuffList::cells_used() const {
  const BuffSlot* newest = last();
  return newest == nullptr ? 0 : std::size_t{newest->first_cell} + rules_[newest->buff].cells;
}

RIPOSTE_FLATTEN bool BuffList::has_room(const BuffDef& def, const BuffSlot* leaving) const {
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
  assert(size() < capacity() && cells_used() + rules_[buff].cells <= pool().size());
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

void BuffList::visit(FieldVisitor& f, std::span<std::byte> bytes) {
  const BuffList list(f.rules, *f.type, bytes);
  const auto shown = [&](const BuffSlot& slot) { return !f.rules[slot.buff].hidden; };
  visit_list(f, "buffs", list, shown, [&](BuffSlot& slot) {
    f.rows(slot);
    if (!slot.buff) return f.reject("an instance names no buff");
    const BuffDef& def = f.rules[slot.buff];
    if (f.loading) {
      const BuffSlot* const older = list.before(slot);
      const std::size_t used = older != nullptr ? older->first_cell + list.cells(*older).size() : 0;
      if (used + def.cells > list.pool().size()) return f.reject("the unit has no room for its buffs' numbers");
      // Onlookers are not told serials, whose gaps would give hidden buffs away.
      if (f.audience == Visibility::onlookers) slot.serial = static_cast<std::uint32_t>(list.size());
      if (slot.serial <= (older != nullptr ? older->serial : 0)) return f.reject("the buffs are out of order");
      slot.first_cell = static_cast<std::uint16_t>(used);
    }
    if (f.audience != Visibility::onlookers) {
      f.each("values", list.cells(slot));
      return f.renumber(list.variables(slot));
    }
    if (def.step_cell != no_cell) f("decay", list.cells(slot)[def.step_cell]);
    for (const Shield& shield : def.shields)
      f.item("shields", shield.cell, [&] { f("", list.cells(slot)[shield.cell]); });
  });
}

std::int32_t count_stacks(const RuleSet& rules, ConstUnit unit, BuffId buff) {
  std::int32_t stacks = 0;
  for (const BuffSlot& slot : ConstBuffList(rules, unit)) stacks += slot.buff == buff ? slot.stacks : 0;
  return stacks;
}

Tick last_deadline(const RuleSet& rules, ConstUnit unit, const BuffSlot& slot) {
  const BuffDef& def = rules[slot.buff];
  if (def.step_cell == no_cell || slot.tie != Tie::none) return slot.ends_at;
  const std::int64_t step =
      std::clamp<std::int64_t>(ConstBuffList(rules, unit).cells(slot)[def.step_cell].raw, 1, never.value);
  return slot.ends_at + Ticks{static_cast<std::int32_t>(std::min<std::int64_t>(step * (slot.stacks - 1), never.value))};
}

Number shield_left(const RuleSet& rules, ConstUnit unit, const BuffSlot& slot) {
  Number left;
  for (const Shield& shield : rules[slot.buff].shields) left += ConstBuffList(rules, unit).cells(slot)[shield.cell];
  return left;
}

void update_wanted_signals(const RuleSet& rules, Unit unit) {
  unit->wanted_signals = 0;
  for (const BuffSlot& slot : BuffList(rules, unit)) unit->wanted_signals |= rules[slot.buff].signals;
}

}  // namespace riposte::detail
