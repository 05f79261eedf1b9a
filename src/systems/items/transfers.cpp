// Copies that change slots or hands, or go to the ground. None is ever in two places, or in none between steps.

#include <algorithm>
#include <iterator>
#include <memory>

#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/spawning.hpp"
#include "systems/items/install.hpp"
#include "systems/items/pick.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/place.hpp"
#include "systems/space/terrain.hpp"

namespace riposte::detail {

/// The copies that were dropped on this tick, until the units that will hold them have spawned.
struct FallingItems {
  FallingItems(const RuleSet& rules, const WorldOptions& options)
      : copies(rules.shared<ItemRules>().drops ? options.max_units : 0) {}

  ItemCopy take(std::size_t index) {
    const ItemCopy copy = copies[index];
    if (++taken == copies.size()) copies.resize(taken = 0);
    return copy;
  }

  Buffer<ItemCopy> copies;
  std::size_t taken = 0;
};

namespace {

struct Destination {
  Verdict verdict;
  const ItemCopy* slot = nullptr;
};

/// Where a copy would go. With a `number` of 0 the receiver's slot is chosen as for a new copy.
Destination destination_of(const RuleSet& rules, ConstUnit giver, const ItemCopy* copy, ConstUnit receiver,
                           std::int64_t number) {
  if (!giver || !receiver || receiver->leaving != 0) return {{Reason::unknown_unit}};
  if (copy == nullptr) return {{Reason::not_owned}};
  const bool within = giver.id() == receiver.id();
  if (!within && is_bound(rules, *copy)) return {{Reason::bound}};
  const std::span<const ItemCopy> slots = receiver.part<ItemCopy>();
  const ItemCopy* slot = nullptr;
  if (number == 0 && !within) slot = slot_for(rules, receiver, *copy);
  if (number > 0 && number <= std::ssize(slots)) slot = &slots[static_cast<std::size_t>(number - 1)];
  if (slot == nullptr || (!within && slot->item && !stacks_on(rules, *copy, *slot))) return {{Reason::no_slot}};
  return {{}, slot};
}

/// It changes both units together, so that nothing can fill the slot or take the copy in between. The context has the
/// giver as `other`, the receiver as `target`, the item as `what`, its slot as `stacks` and the new one as `amount`.
void land_move(Sim& sim, const Call& call, const void* /*def*/) {
  const Context& context = call.context;
  const SkillId item = SkillId::of(context.what);
  const ConstUnit giver = sim.find(context.other);
  const ConstUnit receiver = sim.find(context.target);
  const ItemCopy* copy = giver ? &giver.part<ItemCopy>()[context.stacks] : nullptr;
  if (copy != nullptr && copy->item != item) copy = first_copy(giver, item);
  const auto [verdict, slot] = destination_of(sim.rules, giver, copy, receiver, context.amount.floor());
  if (!verdict.accepted()) return refuse_item(sim, call, context.self, item, verdict);
  if (slot == copy) return;
  if (giver.id() == receiver.id()) {
    move_within(sim, call.unit, *call.unit.writable(copy), *call.unit.writable(slot), ItemChange::of(call));
    return settle_items(sim, call.unit);
  }

  // A client changes only the unit that it predicts.
  const auto change = [&](UnitId id, auto body) {
    if (!sim.predicted || id == sim.predicted) body(Acting(sim, id).unit);
  };
  ItemCopy moving = *copy;
  EventKey gained = sim.cause;
  change(giver.id(), [&](Unit unit) {
    moving = take_out(sim, unit, *unit.writable(copy), copy->count, true,
                      {Reason::transferred, receiver.id(), context.by, call.where});
  });
  change(receiver.id(), [&, into = slot](Unit unit) {
    gained = put_in(sim, unit, *unit.writable(into), moving, {Reason::transferred, giver.id(), context.by, call.where});
  });
  change(giver.id(), [&](Unit unit) { settle_items(sim, unit); });
  const Because because(sim, gained);
  change(receiver.id(), [&](Unit unit) { settle_items(sim, unit); });
}

struct MoveItemDef {
  ItemPick pick;
  Expr from;
  Expr to;
  Expr to_slot;

  struct Plan {
    ConstUnit giver;
    ConstUnit receiver;
    ItemPick::Picked picked;
    std::int64_t number = 0;
  };

  void describe(Form& f) {
    f.about(
        "Moves a slot's copies to another slot or another unit, with their uses, passives and cooldown. Within a "
        "unit, two slots join if they can stack and otherwise change places.");
    pick.describe(f);
    f.may("from", Formula{from}, "The unit that has it; `self` unless given.");
    f.may("to", Formula{to}, "The unit that gets it; the same unless given.");
    describe_item_slot(f, "toSlot", to_slot, "The slot that it goes to; on another unit, by default one with room.");
    if (f.reading() && !f.attribute({"to", {}}) && !f.attribute({"toSlot", {}}))
      f.error("<MoveItem> needs \"to\" or \"toSlot\"");
    if (f.reading() && f.attribute({"target", {}})) f.error("<MoveItem> names its units with from and to", "target");
  }

  [[nodiscard]] Plan plan(const Sim& sim, const Call& call) const {
    const ConstUnit giver = sim.seen(from.given ? to_unit(evaluate(sim, from, call)) : call.context.self, call);
    return {giver, to.given ? sim.seen(to_unit(evaluate(sim, to, call)), call) : giver,
            giver ? pick.pick(sim, giver, call) : ItemPick::Picked{}, evaluate(sim, to_slot, call).floor()};
  }
  [[nodiscard]] Verdict check(const Sim& sim, ConstUnit /*target*/, const Call& call) const {
    const Plan it = plan(sim, call);
    return destination_of(sim.rules, it.giver, it.picked.copy, it.receiver, it.number).verdict;
  }
};

void run_move_item(Sim& sim, const Call& call, const MoveItemDef& def) {
  const auto [giver, receiver, picked, number] = def.plan(sim, call);
  if (picked.copy == nullptr || !receiver) {
    return refuse_item(sim, call, call.context.self, picked.item,
                       {giver && receiver ? Reason::not_owned : Reason::unknown_unit});
  }
  Call sent = call;
  sent.context.other = giver.id();
  sent.context.target = receiver.id();
  sent.context.what = picked.item;
  sent.context.stacks = static_cast<std::uint16_t>(slot_of(giver, *picked.copy));
  sent.context.amount = Number::of(number);
  // It lands on the one of the two that is not acting, so that it waits for a wave as any effect between units does.
  const bool on_giver = sim.predicted ? giver.id() == sim.predicted : receiver.id() == sim.actor;
  deliver(sim, on_giver ? giver.id() : receiver.id(), sent, &land_move, nullptr, Reach::anyone);
}

/// The context of a drop has the unit that dropped it as `other`, and its index in `FallingItems` as `serial`.
void put_fallen_copy(Sim& sim, const Context& context, Unit loot) {
  const ItemCopy copy = sim.scratch<FallingItems>().take(context.serial);
  // With no room on the ground, it goes back.
  for (const UnitId id : {loot ? loot.id() : UnitId{}, context.other}) {
    const ConstUnit holder = sim.find(id);
    const ItemCopy* slot = holder ? slot_for(sim.rules, holder, copy) : nullptr;
    if (slot == nullptr) continue;
    const Acting acting(sim, id);
    put_in(sim, acting.unit, *acting.unit.writable(slot), copy, {Reason::dropped, context.other, context.by});
    return settle_items(sim, acting.unit);
  }
  sim.emit({.type = EventType::item_lost,
            .reason = Reason::full,
            .unit = context.other,
            .what = copy.item,
            .amount = Number::of(copy.count)});
}

struct DropItemDef {
  ItemPick pick;
  UnitTypeId type;
  PlaceDef place;

  void describe(Form& f) {
    f.about("Takes a slot's copies from the unit, and at the end of the tick lays them on the ground.");
    pick.describe(f);
    f.may("type", type, "The `loot` type of the unit that holds them there. It is needed only if there are several.");
    place.describe(f);
    if (!f.reading()) return;
    f.rules().shared<ItemRules>().drops = true;
    f.later([named = type, where = f.where("type")](RuleSet& rules) {
      const std::vector<UnitTypeId> types = rules.all<UnitTypeId>();
      const auto serves = [&](UnitTypeId id) { return takes_drops(rules[id]) && (!named || id == named); };
      if (const auto count = std::count_if(types.begin(), types.end(), serves); count != 1) {
        rules.error(where, count == 0 ? R"(<DropItem> needs a <UnitType> with loot="true" and no items of its own)"
                                      : "<DropItem> needs a type, since several are loot");
      }
    });
  }

  [[nodiscard]] static Verdict check_copy(const Sim& sim, const ItemCopy* copy) {
    if (copy == nullptr) return {Reason::not_owned};
    if (is_bound(sim.rules, *copy)) return {Reason::bound};
    const Buffer<ItemCopy>& falling = sim.scratch<FallingItems>().copies;
    const bool full = sim.arena.header().unit_count + falling.size() >= sim.arena.max_units();
    return {full ? Reason::full : Reason::none};
  }
  [[nodiscard]] Verdict check(const Sim& sim, ConstUnit unit, const Call& call) const {
    return check_copy(sim, pick.pick(sim, unit, call).copy);
  }
};

void run_drop_item(Sim& sim, const Call& call, const DropItemDef& def) {
  const Unit unit = call.unit;
  const ItemPick::Picked picked = def.pick.pick(sim, unit, call);
  if (const Verdict verdict = DropItemDef::check_copy(sim, picked.copy); !verdict.accepted())
    return refuse_item(sim, call, unit.id(), picked.item, verdict);
  const UnitTypeId type = def.type ? def.type : sim.rules.shared<ItemRules>().loot;
  Vec3 from = unit->position;
  Vec3 at = aim_of(sim, call, def.place).at;
  at.z = from.z = ground_height(sim, unit);
  const Number radius = body_of(sim.rules[type]).radius;
  at = terrain_of(sim).nearest_walkable(terrain_of(sim).sweep(from, at, radius), radius);

  const ItemCopy copy =
      take_out(sim, unit, *unit.writable(picked.copy), picked.copy->count, true, ItemChange::of(call, Reason::dropped));
  // Only the authority spawns units.
  if (!sim.predicted) {
    Buffer<ItemCopy>& falling = sim.scratch<FallingItems>().copies;
    Context context = call.context;
    context.other = unit.id();
    context.serial = static_cast<std::uint32_t>(falling.size());
    falling.push(copy);
    request_spawn(sim, {.type = type, .position = at}, {}, 0, context, nullptr, &put_fallen_copy);
  }
  settle_items(sim, unit);
}

}  // namespace

void install_item_transfers(Registry& registry) {
  registry.scratch<FallingItems>();
  registry.effect<MoveItemDef, &run_move_item>("MoveItem", Traits::none, Reach::here);
  registry.effect<DropItemDef, &run_drop_item>("DropItem", Traits::none, Reach::anyone);
}

}  // namespace riposte::detail
