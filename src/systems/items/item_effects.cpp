// The effects that make and unmake copies. Each does all that it says or, with an `item_refused` event, nothing.

#include <algorithm>

#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/items/install.hpp"
#include "systems/items/pick.hpp"
#include "systems/items/recipes.hpp"

namespace riposte::detail {
namespace {

void describe_copy_count(Form& f, Expr& count, std::string_view doc) {
  if (f.may("count", count, doc) && count.is_constant() && count.constant.floor() < 1)
    f.error("a count must be at least 1", "count");
}

void run_item_then(Sim& sim, const EffectList& then, const Call& call, SkillId item, Number amount) {
  Call after = call;
  after.context.target = call.unit.id();
  after.context.what = item;
  after.context.amount = amount;
  run_effects(sim, then, after);
}

struct GiveItemDef {
  Expr item;
  Expr count{Number::of(1)};
  bool combine = false;
  AttributeId pay_with;
  EffectList then;

  struct Plan {
    Verdict verdict;
    SkillId item{};
    std::int64_t count = 0;
    Number price{};
    std::array<std::uint16_t, item_limits::slots> parts{};
  };

  void describe(Form& f) {
    f.about("Gives new copies of an item, if all of them fit and can be paid for. Otherwise it changes nothing.");
    describe_item_choice(f, item, true, "The item, or an expression in braces.");
    describe_copy_count(f, count, "How many copies.");
    f.may("combine", combine, "Whether it uses up the parts that the unit holds, and costs that much less.");
    if (combine && f.attribute({"count", {}})) f.error("combine makes one copy, and takes no count", "count");
    if (f.may("payWith", pay_with, "A resource from which the unit pays the price. By default it is free.")) {
      f.later([id = pay_with, where = f.where("payWith")](RuleSet& rules) {
        if (!is_resource(rules, id)) rules.error(where, in_quotes(rules.name(id)) + " is not a resource");
      });
    }
    f.effects("Then", then, "Runs if they were given, with the item as `what` and the price as `amount`.");
  }

  [[nodiscard]] Plan plan(const Sim& sim, ConstUnit unit, const Call& call) const {
    const SkillId id = item_from(sim.rules, evaluate(sim, item, call));
    if (!id) return {{Reason::unknown_definition}};
    const std::int64_t copies = std::clamp<std::int64_t>(evaluate(sim, count, call).floor(), 0, INT32_MAX);
    const Purchase purchase(sim.rules, id, combine ? unit.part<ItemCopy>() : std::span<const ItemCopy>{});
    Plan plan{{}, id, copies, purchase.price * Number::of(copies), purchase.parts};
    if (pay_with && purchase.unsold) {
      plan.verdict = {Reason::not_for_sale, purchase.unsold};
    } else if (pay_with && unit->alive == 0 && !sim.rules[pay_with].persist) {
      plan.verdict = {Reason::dead};
    } else if (pay_with && !can_pay(unit, pay_with, plan.price)) {
      plan.verdict = {Reason::no_resource, pay_with};
    } else if (!purchase.fits(unit, copies)) {
      plan.verdict = {Reason::no_slot};
    }
    return plan;
  }
  [[nodiscard]] Verdict check(const Sim& sim, ConstUnit unit, const Call& call) const {
    return plan(sim, unit, call).verdict;
  }
};

void run_give_item(Sim& sim, const Call& call, const GiveItemDef& def) {
  const Unit unit = call.unit;
  const GiveItemDef::Plan plan = def.plan(sim, unit, call);
  if (!plan.verdict.accepted()) return refuse_item(sim, call, unit.id(), plan.item, plan.verdict);
  if (plan.count == 0) return;
  if (def.pay_with && plan.price.raw != 0) {
    pay(sim, unit, def.pay_with, plan.price);
    sim.emit({.type = EventType::resource_changed,
              .unit = unit.id(),
              .other = call.context.source,
              .what = def.pay_with,
              .by = plan.item,
              .amount = -plan.price,
              .rule = call.where});
  }
  for (ItemCopy& slot : unit.part<ItemCopy>()) {
    if (const std::int32_t count = plan.parts[slot_of(unit, slot)]; count != 0)
      take_out(sim, unit, slot, count, false, {Reason::combined, call.context.source, plan.item, call.where});
  }
  EventKey gained;
  for (std::int64_t left = plan.count; left > 0;) {
    ItemCopy copies = new_copy(sim.rules, plan.item);
    ItemCopy& slot = *unit.writable(slot_for(sim.rules, unit, copies));
    copies.count =
        static_cast<std::uint16_t>(std::min<std::int64_t>(left, terms_of(sim.rules, plan.item).max_stack - slot.count));
    left -= copies.count;
    gained = put_in(sim, unit, slot, copies, ItemChange::of(call));
  }
  const Because because(sim, gained);
  settle_items(sim, unit);
  run_item_then(sim, def.then, call, plan.item, plan.price);
}

struct TakeItemDef {
  ItemPick pick;
  Expr count{Number::of(1)};
  EffectList then;

  void describe(Form& f) {
    f.about("Destroys copies of an item, if the unit has that many. Otherwise it changes nothing.");
    pick.describe(f);
    describe_copy_count(f, count, "How many copies.");
    f.effects("Then", then, "Runs if they were taken, with the item as `what` and their worth as `amount`.");
  }

  [[nodiscard]] static bool takes_from(const ItemPick::Picked& picked, const ItemCopy& slot) {
    return picked.copy != nullptr && (picked.any_copy ? slot.item == picked.item : &slot == picked.copy);
  }
  [[nodiscard]] static Verdict check_count(ConstUnit unit, const ItemPick::Picked& picked, std::int64_t copies) {
    for (const ItemCopy& slot : unit.part<ItemCopy>()) copies -= takes_from(picked, slot) ? slot.count : 0;
    return {copies > 0 ? Reason::not_owned : Reason::none};
  }
  [[nodiscard]] Verdict check(const Sim& sim, ConstUnit unit, const Call& call) const {
    return check_count(unit, pick.pick(sim, unit, call), evaluate(sim, count, call).floor());
  }
};

void run_take_item(Sim& sim, const Call& call, const TakeItemDef& def) {
  const Unit unit = call.unit;
  const ItemPick::Picked picked = def.pick.pick(sim, unit, call);
  std::int64_t left = evaluate(sim, def.count, call).floor();
  if (left < 1) return;
  if (const Verdict verdict = TakeItemDef::check_count(unit, picked, left); !verdict.accepted())
    return refuse_item(sim, call, unit.id(), picked.item, verdict);
  Number worth;
  for (ItemCopy& slot : unit.part<ItemCopy>()) {
    if (left == 0 || !TakeItemDef::takes_from(picked, slot)) continue;
    const auto count = static_cast<std::int32_t>(std::min<std::int64_t>(left, slot.count));
    worth += worth_of(sim.rules, take_out(sim, unit, slot, count, true, ItemChange::of(call, Reason::removed)));
    left -= count;
  }
  settle_items(sim, unit);
  run_item_then(sim, def.then, call, picked.item, worth);
}

struct AddUsesDef {
  ItemPick pick;
  Expr amount;

  void describe(Form& f) {
    f.about("Changes the uses of a copy, from none up to its `maxUses`.");
    pick.describe(f);
    f.need("amount", amount, "How many; it may be negative.");
    if (!pick.item.given || !pick.item.is_constant()) return;
    f.later([named = pick.item.constant, where = f.where("item")](RuleSet& rules) {
      const SkillId item = item_from(rules, named);
      if (terms_of(rules, item).max_uses == 0)
        rules.error(where, "item " + in_quotes(rules.name(item)) + " has no uses");
    });
  }
};

void run_add_uses(Sim& sim, const Call& call, const AddUsesDef& def) {
  const ItemPick::Picked picked = def.pick.pick(sim, call.unit, call);
  ItemCopy* const copy = call.unit.writable(picked.copy);
  if (copy == nullptr || terms_of(sim.rules, copy->item).max_uses == 0)
    return refuse_item(sim, call, call.unit.id(), picked.item,
                       {copy == nullptr ? Reason::not_owned : Reason::no_charges});
  set_uses(sim, call.unit, *copy, copy->uses + evaluate(sim, def.amount, call).floor(), ItemChange::of(call));
  if (!copy->item) settle_items(sim, call.unit);
}

}  // namespace

void install_item_effects(Registry& registry) {
  registry.effect<GiveItemDef, &run_give_item>("GiveItem", Traits::none, Reach::anyone);
  registry.effect<TakeItemDef, &run_take_item>("TakeItem", Traits::none, Reach::anyone);
  registry.effect<AddUsesDef, &run_add_uses>("AddUses", Traits::none, Reach::anyone);
}

}  // namespace riposte::detail
