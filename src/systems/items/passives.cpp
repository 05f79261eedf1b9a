#include "systems/items/passives.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "systems/buffs/apply.hpp"
#include "systems/buffs/edit.hpp"
#include "systems/skills/slots.hpp"

namespace riposte::detail {
namespace {

constexpr std::array<std::size_t, 2> both_passives{ItemTerms::own, ItemTerms::unique};

const ItemPassive& passive_of(const RuleSet& rules, const ItemCopy& copy, std::size_t which) {
  return terms_of(rules, copy.item).passives[which];
}

/// Null when the copy does not hold that passive now.
const BuffSlot* instance_of(const RuleSet& rules, ConstUnit unit, const ItemCopy& copy, std::size_t which) {
  const BuffSlot* instance =
      copy.passives[which] != 0 ? ConstBuffList(rules, unit).find(copy.passives[which]) : nullptr;
  return instance != nullptr && instance->buff == passive_of(rules, copy, which).buff ? instance : nullptr;
}

void store_passive(const RuleSet& rules, ConstUnit unit, ItemCopy& copy, std::size_t which) {
  const BuffSlot* instance = instance_of(rules, unit, copy, which);
  copy.passives[which] = 0;
  if (instance == nullptr) return;
  const ItemPassive& passive = passive_of(rules, copy, which);
  for (std::size_t i = 0; i < passive.cells.size(); ++i)
    copy.kept[passive.first_kept + i] = ConstBuffList(rules, unit).cells(*instance)[passive.cells[i]];
  copy.set(ItemCopy::stored, which, !passive.cells.empty());
}

void forget_stored(const RuleSet& rules, ItemCopy& copy, std::size_t which) {
  const ItemPassive& passive = passive_of(rules, copy, which);
  std::fill_n(copy.kept.data() + passive.first_kept, passive.cells.size(), Number{});
  copy.set(ItemCopy::stored, which, false);
}

bool wants_passive(const Sim& sim, ConstUnit unit, const ItemCopy& copy, std::size_t which) {
  const auto offers = [&](const ItemCopy& each, BuffId buff) {
    return is_active(unit, each) && passive_of(sim.rules, each, which).buff == buff &&
           level_in(sim, unit, each.item) != 0;
  };
  if (!copy.item || copy.is(ItemCopy::spent, which)) return false;
  const BuffId buff = passive_of(sim.rules, copy, which).buff;
  if (!buff || !offers(copy, buff)) return false;
  return which == ItemTerms::own ||
         std::none_of(unit.part<ItemCopy>().data(), &copy, [&](const ItemCopy& each) { return offers(each, buff); });
}

/// Whether it is the passive of a copy that has left, or no longer wants it.
bool is_stale_passive(const Sim& sim, ConstUnit unit, const BuffSlot& instance) {
  if (!instance.is(BuffSlot::of_item)) return false;
  for (const ItemCopy& copy : unit.part<ItemCopy>()) {
    for (const std::size_t which : both_passives) {
      if (copy.passives[which] == instance.serial)
        return !wants_passive(sim, unit, copy, which) || passive_of(sim.rules, copy, which).buff != instance.buff;
    }
  }
  return true;
}

/// False when it has done nothing, because it may wait for room and there is none.
bool hold_item_passive(Sim& sim, Unit unit, ItemCopy& copy, std::size_t which, bool may_wait) {
  const std::int16_t level = level_in(sim, unit, copy.item);
  if (BuffSlot* held = unit.writable(instance_of(sim.rules, unit, copy, which))) {
    if (std::exchange(held->level, level) != level) reread_instance(sim, unit, *held);
    return true;
  }
  if (unit->alive == 0) return true;
  const ItemPassive& passive = passive_of(sim.rules, copy, which);
  const BuffList list(sim.rules, unit);
  const BuffSlot* replaced = nullptr;
  for (const BuffSlot& each : list) {
    if (each.buff == passive.buff && is_stale_passive(sim, unit, each)) replaced = &each;
  }
  if (may_wait && !list.has_room(sim.rules[passive.buff], replaced)) return false;

  const ItemCopy before = copy;
  BuffRequest request{.buff = passive.buff, .tie = Tie::held, .replaces = replaced != nullptr ? replaced->serial : 0};
  request.of_item = true;
  if (before.is(ItemCopy::stored, which)) {
    request.kept_cells = passive.cells;
    request.kept = before.kept.data() + passive.first_kept;
  }
  // The instance's hooks run before `apply_buff` returns, and may ask for its copy.
  copy.passives[which] = unit.part<BuffCounters>()[0].serial + 1;
  forget_stored(sim.rules, copy, which);
  Call call = skill_call(unit, copy.item, level);
  call.unit = unit;
  call.context.serial = passive_serial(copy.item);
  call.where = sim.rules[copy.item].where;
  if (!apply_buff(sim, call, request).accepted()) copy = before;
  return true;
}

}  // namespace

void hold_item_passives(Sim& sim, Unit unit) {
  const auto hold_all = [&](bool may_wait) {
    bool done = true;
    for (ItemCopy& copy : unit.part<ItemCopy>()) {
      for (const std::size_t which : both_passives) {
        if (wants_passive(sim, unit, copy, which)) done = hold_item_passive(sim, unit, copy, which, may_wait) && done;
      }
    }
    return done;
  };
  // The new come before the old go, so that an upgrade leaves no gap in a maximum or an immunity.
  const bool done = hold_all(true);
  const auto is_stale = [&](const BuffSlot& each) { return is_stale_passive(sim, unit, each); };
  const BuffList list(sim.rules, unit);
  bool any_stale = false;
  for (const BuffSlot& each : list) any_stale = any_stale || is_stale(each);
  if (any_stale) end_buffs(sim, unit, is_stale, Reason::owner_ended);
  if (!done) hold_all(false);
}

ItemCopy with_passives_stored(const RuleSet& rules, ConstUnit unit, const ItemCopy& copy) {
  ItemCopy leaving = copy;
  for (const std::size_t which : both_passives) store_passive(rules, unit, leaving, which);
  return leaving;
}

void store_ending_passive(Sim& sim, Unit unit, const BuffSlot& instance, Reason reason) {
  for (ItemCopy& copy : unit.part<ItemCopy>()) {
    for (const std::size_t which : both_passives) {
      if (copy.passives[which] != instance.serial) continue;
      store_passive(sim.rules, unit, copy, which);
      if (reason != Reason::consumed) continue;
      forget_stored(sim.rules, copy, which);
      copy.set(ItemCopy::spent, which, true);
    }
  }
}

void renew_spent_passives(Sim& /*sim*/, Unit unit) {
  for (ItemCopy& copy : unit.part<ItemCopy>()) {
    for (const std::size_t which : both_passives) copy.set(ItemCopy::spent, which, false);
  }
}

}  // namespace riposte::detail
