#include "systems/items/inventory.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/number.hpp"
#include "schema/registry.hpp"
#include "sim/fields.hpp"
#include "sim/spawning.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/items/passives.hpp"
#include "systems/skills/casting.hpp"
#include "systems/skills/cooldowns.hpp"
#include "systems/skills/slots.hpp"

namespace riposte::detail {
namespace {

template <class Wanted>
const ItemCopy* find_copy(ConstUnit unit, Wanted wanted) {
  for (const ItemCopy& copy : unit.part<ItemCopy>()) {
    if (copy.item && wanted(copy)) return &copy;
  }
  return nullptr;
}

/// One that no copy has, nor a cast whose copy is gone.
std::uint32_t next_copy_serial(const RuleSet& rules, ConstUnit unit) {
  std::uint32_t last = 0;
  for (const ItemCopy& copy : unit.part<ItemCopy>()) last = std::max(last, copy.serial);
  ConstCastList(rules, unit).find([&](const CastRecord& cast) {
    last = std::max(last, cast.copy);
    return false;
  });
  return last + 1;
}

Event item_event(EventType type, ConstUnit unit, const ItemCopy& slot, const ItemChange& change, std::int64_t amount) {
  return {.type = type,
          .reason = change.reason,
          .unit = unit.id(),
          .other = change.other,
          .what = slot.item,
          .by = change.by,
          .count = static_cast<std::int32_t>(slot_of(unit, slot)) + 1,
          .amount = Number::of(amount),
          .rule = change.where};
}

void join_stack(ItemCopy& there, const ItemCopy& coming) {
  there.count = static_cast<std::uint16_t>(there.count + coming.count);
  there.uses = std::min(there.uses, coming.uses);
  there.ready_at = std::max(there.ready_at, coming.ready_at);
}

/// Starts or drops the wait of a copy that has moved within its unit.
void follow_move(const Sim& sim, Unit unit, ItemCopy& copy, bool from_backpack) {
  const Ticks delay = item_room(unit.type()).backpack_delay;
  if (in_backpack(unit, copy)) {
    copy.active_at = {};
  } else if (copy.item && from_backpack && delay.value != 0) {
    unit.wake(Stage::skill_clock, copy.active_at = sim.start() + delay);
  }
}

void end_backpack_waits(Sim& sim, Unit unit) {
  bool ended = false;
  for (ItemCopy& copy : unit.part<ItemCopy>()) {
    if (copy.active_at > sim.now()) {
      unit.wake(Stage::skill_clock, copy.active_at);
    } else if (copy.active_at.value != 0) {
      copy.active_at = {};
      ended = true;
    }
  }
  if (ended) settle_items(sim, unit);
}

void use_copy(Sim& sim, Unit unit, std::uint32_t serial) {
  ItemCopy* const copy = unit.writable(copy_numbered(unit, serial));
  if (copy == nullptr || terms_of(sim.rules, copy->item).max_uses == 0) return;
  set_uses(sim, unit, *copy, copy->uses - 1, {.by = copy->item, .where = sim.rules[copy->item].where});
  if (!copy->item) settle_items(sim, unit);
}

void end_casts_of_lost_copies(Sim& sim, Unit unit) {
  const CastList casts(sim.rules, unit);
  const auto is_lost = [&](const CastRecord& cast) {
    const SkillDef& item = sim.rules[cast.skill];
    if (cast.copy == 0 || (cast.is(CastRecord::committed) && !(item.toggle && item.ends_with_slot))) return false;
    const ItemCopy* copy = copy_numbered(unit, cast.copy);
    return copy == nullptr || !is_active(unit, *copy);
  };
  while (CastRecord* cast = casts.find(is_lost)) end_cast(sim, unit, *cast, Reason::removed);
}

void give_starting_items(Sim& sim, Unit unit) {
  for (const SkillId item : item_room(unit.type()).items) {
    const ItemCopy copy = new_copy(sim.rules, item);
    ItemCopy* const slot = unit.writable(slot_for(sim.rules, unit, copy));
    assert(slot != nullptr && "loading refuses more items than fit");
    put_in(sim, unit, *slot, copy, {.by = unit->type, .where = unit.type().where});
  }
}

void imitate_items(Sim& sim, const Call& call, ConstUnit original) {
  const std::span<ItemCopy> slots = call.unit.part<ItemCopy>();
  if (slots.empty()) return;
  for (ItemCopy& slot : slots) {
    if (slot.item) take_out(sim, call.unit, slot, slot.count, true, ItemChange::of(call, Reason::replaced));
  }
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (!original.part<ItemCopy>()[i].item) continue;
    ItemCopy copy = with_passives_stored(sim.rules, original, original.part<ItemCopy>()[i]);
    copy.set(ItemCopy::imitated, 0, true);
    put_in(sim, call.unit, slots[i], copy, ItemChange::of(call));
    slots[i].active_at = copy.active_at;
  }
  end_backpack_waits(sim, call.unit);
  settle_items(sim, call.unit);
}

void visit_items(FieldVisitor& f, std::span<std::byte> bytes) {
  const std::span slots(reinterpret_cast<ItemCopy*>(bytes.data()), bytes.size() / sizeof(ItemCopy));
  for (std::size_t index = 0; index < slots.size(); ++index) {
    ItemCopy& copy = slots[index];
    const bool kept = f.item("items", index, [&] {
      f.rows(copy);
      if (!f.loading) return;
      if (!copy.item) {
        if (!all_zero(reinterpret_cast<const std::byte*>(&copy), sizeof copy)) f.reject("a copy is of no item");
        return;
      }
      if (!f.rules[copy.item].is_item) return f.reject("a copy is of a skill that is no item");
      if (copy.count == 0) return f.reject("a stack of items is empty");
      for (const ItemPassive& passive : terms_of(f.rules, copy.item).passives) {
        if (passive.buff)
          f.renumber(std::span(copy.kept).subspan(passive.first_kept, f.rules[passive.buff].variables.size()));
      }
    });
    if (!kept) copy = {};
  }
}

void settle_if_any(Sim& sim, Unit unit) {
  if (!unit.part<ItemCopy>().empty()) hold_item_passives(sim, unit);
}

}  // namespace

std::int32_t whole_copies(const RuleSet& rules, const ItemCopy& copy) {
  if (!copy.item || copy.is(ItemCopy::imitated)) return 0;
  const ItemTerms& terms = terms_of(rules, copy.item);
  return copy.count - (terms.runs_out() && copy.uses < terms.uses ? 1 : 0);
}

Number worth_of(const RuleSet& rules, const ItemCopy& copy) {
  if (!copy.item || copy.is(ItemCopy::imitated)) return {};
  const ItemTerms& terms = terms_of(rules, copy.item);
  const std::int32_t whole = whole_copies(rules, copy);
  const std::int64_t top = whole < copy.count ? mul_div_floor(terms.full_price.raw, copy.uses, terms.uses) : 0;
  return terms.full_price * Number::of(whole) + Number::from_raw(top);
}

const ItemCopy* first_copy(ConstUnit unit, SkillId item) {
  return find_copy(unit, [&](const ItemCopy& copy) { return copy.item == item; });
}

const ItemCopy* copy_numbered(ConstUnit unit, std::uint32_t serial) {
  return serial != 0 ? find_copy(unit, [&](const ItemCopy& copy) { return copy.serial == serial; }) : nullptr;
}

const ItemCopy* copy_behind(const Sim& sim, ConstUnit unit, const Context& context) {
  if (unit.id() != context.self) return nullptr;
  if (context.by.kind == Kind::buff && context.serial != 0) {
    return find_copy(unit, [&](const ItemCopy& copy) {
      return std::find(copy.passives.begin(), copy.passives.end(), context.serial) != copy.passives.end();
    });
  }
  const SkillId item = SkillId::of(context.by);
  if (!item || !sim.rules[item].is_item) return nullptr;
  if (context.serial == 0) return copy_numbered(unit, choose_copy(sim, unit, item, 0).copy);
  const CastRecord* cast = ConstCastList(sim.rules, unit).find([&](const CastRecord& each) {
    return each.serial == context.serial && each.skill == item;
  });
  return cast != nullptr ? copy_numbered(unit, cast->copy) : nullptr;
}

ItemChoice choose_copy(const Sim& sim, ConstUnit unit, SkillId item, std::uint32_t serial) {
  Reason reason = Reason::not_owned;
  for (const ItemCopy& copy : unit.part<ItemCopy>()) {
    if (copy.item != item || (serial != 0 && copy.serial != serial)) continue;
    if (!is_active(unit, copy)) {
      if (reason == Reason::not_owned) reason = Reason::inactive;
    } else if (copy.uses == 0 && terms_of(sim.rules, item).max_uses != 0) {
      reason = Reason::no_charges;
    } else {
      return {{}, copy.serial};
    }
  }
  return {{reason, {}, {}, sim.rules[item].where}};
}

ItemCopy new_copy(const RuleSet& rules, SkillId item) {
  ItemCopy copy{};
  copy.item = item;
  copy.count = 1;
  copy.uses = static_cast<std::uint16_t>(terms_of(rules, item).uses);
  return copy;
}

bool stacks_on(const RuleSet& rules, const ItemCopy& coming, const ItemCopy& there) {
  if (there.item != coming.item) return false;
  // Only the top copy of a stack can be partly used.
  const std::int32_t count = coming.count + there.count;
  return count <= terms_of(rules, coming.item).max_stack && !coming.is(ItemCopy::imitated) &&
         !there.is(ItemCopy::imitated) && whole_copies(rules, coming) + whole_copies(rules, there) >= count - 1;
}

const ItemCopy* slot_for(const RuleSet& rules, ConstUnit unit, const ItemCopy& coming) {
  if (const ItemCopy* stack = find_copy(unit, [&](const ItemCopy& each) { return stacks_on(rules, coming, each); }))
    return stack;
  for (const ItemCopy& slot : unit.part<ItemCopy>()) {
    if (!slot.item) return &slot;
  }
  return nullptr;
}

EventKey put_in(Sim& sim, Unit unit, ItemCopy& slot, const ItemCopy& coming, const ItemChange& change) {
  assert(!slot.item || stacks_on(sim.rules, coming, slot));
  if (slot.item) {
    join_stack(slot, coming);
  } else {
    const std::uint32_t serial = next_copy_serial(sim.rules, unit);
    slot = coming;
    slot.serial = serial;
    slot.active_at = {};
  }
  const EventKey gained = sim.emit(item_event(EventType::item_gained, unit, slot, change, coming.count));
  if (item_room(unit.type()).loot) return gained;
  if (const Ticks left = std::exchange(slot.ready_at, {}) - sim.start(); left.value > 0) {
    const Because because(sim, gained);
    impose_cooldown(sim, unit, sim.rules[slot.item], skill_call(unit, slot.item, level_in(sim, unit, slot.item)), left);
    retime_cooldowns(sim, unit);
  }
  return gained;
}

ItemCopy take_out(Sim& sim, Unit unit, ItemCopy& slot, std::int32_t count, bool from_top, const ItemChange& change) {
  assert(sim.may_change(unit) && count > 0 && count <= slot.count);
  sim.emit(item_event(EventType::item_lost, unit, slot, change, count));
  ItemCopy taken = with_passives_stored(sim.rules, unit, slot);
  const Call call = skill_call(unit, slot.item, level_in(sim, unit, slot.item));
  if (const Ticks left = cooldown_status(sim, unit, sim.rules[slot.item], call).until_ready; left.value > 0)
    taken.ready_at = sim.now() + left;
  if (count == slot.count) {
    slot = {};
    return taken;
  }
  taken.count = static_cast<std::uint16_t>(count);
  slot.count = static_cast<std::uint16_t>(slot.count - count);
  (from_top ? slot : taken).uses = static_cast<std::uint16_t>(terms_of(sim.rules, slot.item).uses);
  return taken;
}

void move_within(Sim& sim, Unit unit, ItemCopy& from, ItemCopy& to, const ItemChange& change) {
  assert(&from != &to);
  const std::int32_t count = from.count;
  if (stacks_on(sim.rules, from, to)) {
    join_stack(to, std::exchange(from, {}));
  } else {
    std::swap(from, to);
    follow_move(sim, unit, from, in_backpack(unit, to));
  }
  follow_move(sim, unit, to, in_backpack(unit, from));
  sim.emit(item_event(EventType::item_moved, unit, to, change, count));
  if (from.item) sim.emit(item_event(EventType::item_moved, unit, from, change, from.count));
}

void set_uses(Sim& sim, Unit unit, ItemCopy& copy, std::int64_t uses, const ItemChange& change) {
  const ItemTerms& terms = terms_of(sim.rules, copy.item);
  uses = std::clamp<std::int64_t>(uses, 0, terms.max_uses);
  if (uses == copy.uses) return;
  Event event = item_event(EventType::item_uses_changed, unit, copy, change, uses - copy.uses);
  event.count = copy.uses = static_cast<std::uint16_t>(uses);
  const Because because(sim, sim.emit(event));
  if (uses != 0 || terms.keep_empty) return;
  // The cast that spends a copy goes on, even as a toggle.
  CastRecord* const cast = CastList(sim.rules, unit).ordered(copy.item);
  if (cast != nullptr && cast->copy == copy.serial && copy.count == 1 && cast->is(CastRecord::committed))
    cast->copy = 0;
  take_out(sim, unit, copy, 1, true, {Reason::consumed, change.other, change.by, change.where});
}

void refuse_item(Sim& sim, const Call& call, UnitId unit, SkillId item, const Verdict& verdict) {
  sim.emit({.type = EventType::item_refused,
            .reason = verdict.reason,
            .unit = unit,
            .other = call.context.source,
            .what = item,
            .by = verdict.by,
            .rule = call.where});
}

void settle_items(Sim& sim, Unit unit) {
  if (item_room(unit.type()).loot) {
    // What lies on the ground is kept at the front, so that slot 1 always has something to pick up.
    const std::span<ItemCopy> slots = unit.part<ItemCopy>();
    std::fill(std::remove_if(slots.begin(), slots.end(), [](const ItemCopy& copy) { return !copy.item; }), slots.end(),
              ItemCopy{});
    if (!slots.front().item) request_despawn(sim, unit);
    return;
  }
  end_casts_of_lost_copies(sim, unit);
  hold_item_passives(sim, unit);
}

void install_inventory(Registry& registry) {
  registry.unit_parts.push_back(
      {"items", UnitParts::slot<ItemCopy>,
       [](const RuleSet&, const UnitTypeDef& type) { return item_room(type).size() * sizeof(ItemCopy); },
       custom_part(visit_items, Visibility::onlookers)});
  registry.items.choose = &choose_copy;
  registry.items.use = &use_copy;
  registry.items.passive_of = [](ConstUnit unit, std::uint32_t serial) {
    const ItemCopy* copy = copy_numbered(unit, serial);
    return copy != nullptr ? copy->passives[ItemTerms::own] : 0;
  };
  registry.items.passive_ends = &store_ending_passive;
  registry.copiers.push_back(&imitate_items);
  registry.on(Stage::skill_clock, &end_backpack_waits);
  registry.on(Moment::create, &give_starting_items);
  registry.on(Moment::revive, &renew_spent_passives);
  for (const Moment moment : {Moment::spawn, Moment::revive, Moment::level_changed})
    registry.on(moment, &settle_if_any);
  // The type may have lost all its slots, and with them the copies whose passives it still holds.
  registry.on(Moment::migrated, &settle_items);
  registry.on(Moment::loaded, [](Sim&, Unit unit) {
    if (!unit.part<ItemCopy>().empty()) unit.wake(Stage::skill_clock);
  });
}

}  // namespace riposte::detail
