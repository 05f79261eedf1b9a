#include <algorithm>
#include <iterator>

#include "schema/registry.hpp"
#include "systems/items/install.hpp"
#include "systems/items/recipes.hpp"

namespace riposte::detail {
namespace {

struct ItemQuery {
  const RuleSet& rules;
  ConstUnit unit;
  SkillId item;
  std::span<const Number> arguments;

  [[nodiscard]] Purchase purchase(Number budget = {}) const { return {rules, item, unit.part<ItemCopy>(), budget}; }
};

template <Number (*Answer)(const ItemQuery&)>
Number ask_item(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const ItemQuery query{sim.rules, sim.seen(to_unit(arguments[0]), call), item_from(sim.rules, arguments[1]),
                        arguments};
  return query.unit && query.item ? Answer(query) : Number{};
}

Number count_copies(const ItemQuery& q) {
  std::int64_t count = 0;
  for (const ItemCopy& copy : q.unit.part<ItemCopy>()) count += copy.item == q.item ? copy.count : 0;
  return Number::of(count);
}

Number count_uses(const ItemQuery& q) {
  std::int64_t count = 0;
  for (const ItemCopy& copy : q.unit.part<ItemCopy>())
    count += copy.item == q.item ? copy.uses + (copy.count - 1) * terms_of(q.rules, q.item).uses : 0;
  return Number::of(count);
}

Number first_item_slot(const ItemQuery& q) {
  const ItemCopy* copy = first_copy(q.unit, q.item);
  return Number::of(copy != nullptr ? static_cast<std::int64_t>(slot_of(q.unit, *copy)) + 1 : 0);
}

Number price_left(const ItemQuery& q) {
  const Purchase purchase = q.purchase();
  return purchase.unsold ? Number::max() : purchase.price;
}

Number has_parts(const ItemQuery& q) { return Number::of(q.purchase().has_parts ? 1 : 0); }
Number next_part(const ItemQuery& q) { return to_number(q.purchase(q.arguments[2]).affordable); }

Number item_in_slot(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const ConstUnit unit = sim.seen(to_unit(arguments[0]), call);
  const std::int64_t number = arguments[1].floor();
  if (!unit || number < 1 || number > std::ssize(unit.part<ItemCopy>())) return {};
  return to_number(unit.part<ItemCopy>()[static_cast<std::size_t>(number - 1)].item);
}

Number full_price(const Sim& sim, const Call& /*call*/, std::span<const Number> arguments) {
  const SkillId item = item_from(sim.rules, arguments[0]);
  return item ? terms_of(sim.rules, item).full_price : Number{};
}

Number is_an_item(const Sim& sim, const Call& /*call*/, std::span<const Number> arguments) {
  return Number::of(to_ref(arguments[0]).kind == Kind::skill && item_from(sim.rules, arguments[0]) ? 1 : 0);
}

Number own_uses(const Sim& sim, const Call& call, ConstUnit unit) {
  const ItemCopy* copy = copy_behind(sim, unit, call.context);
  return Number::of(copy != nullptr ? copy->uses : 0);
}

Number free_item_slots(const Sim& /*sim*/, const Call& /*call*/, ConstUnit unit) {
  const std::span<const ItemCopy> slots = unit.part<ItemCopy>();
  return Number::of(std::count_if(slots.begin(), slots.end(), [](const ItemCopy& copy) { return !copy.item; }));
}

Number items_worth(const Sim& sim, const Call& /*call*/, ConstUnit unit) {
  Number worth;
  for (const ItemCopy& copy : unit.part<ItemCopy>()) worth += worth_of(sim.rules, copy);
  return worth;
}

}  // namespace

void install_item_functions(Registry& registry) {
  const auto add = [&](Function named) {
    registry.functions.push_back(named);
    named.parameters.front() = Kind::none;
    named.doc = "The same for a computed item, such as `what`.";
    named.name_problem = nullptr;
    registry.functions.push_back(std::move(named));
  };
  const auto add_of_unit = [&](std::string_view name, std::string_view doc, decltype(Function::call) answer) {
    add({name, doc, true, {Kind::skill}, answer, &item_problem});
  };
  add_of_unit("items", "How many copies of the item the unit has, in all its slots.", &ask_item<&count_copies>);
  add_of_unit("uses", "The uses of all its copies of the item.", &ask_item<&count_uses>);
  add_of_unit("itemSlotOf", "The slot of its first copy of the item, from 1, or 0.", &ask_item<&first_item_slot>);
  add_of_unit("priceLeft",
              "The item's price and that of the parts that the unit lacks, or the greatest number if one of those is "
              "not for sale.",
              &ask_item<&price_left>);
  add_of_unit("hasParts", "Whether the item has a recipe, and the unit has all of it.", &ask_item<&has_parts>);
  add({"nextPart",
       "The item, if a budget pays its `priceLeft`, or else the first missing part that the budget pays for, or none.",
       true,
       {Kind::skill, Kind::none},
       &ask_item<&next_part>,
       &item_problem});
  add({"fullPrice", "The item's price and that of all its parts.", false, {Kind::skill}, &full_price, &item_problem});
  add({"isItem", "Whether a skill is an item.", false, {Kind::skill}, &is_an_item});
  registry.functions.push_back({"itemIn", "The item in a slot, from 1, or none.", true, {Kind::none}, &item_in_slot});

  registry.properties.push_back({"uses", "In an item's cast or passive, the uses left in that copy.", &own_uses});
  registry.properties.push_back(
      {"freeItemSlots", "How many slots for items are empty, those of the backpack included.", &free_item_slots});
  registry.properties.push_back(
      {"itemsWorth", "The full price of all its items, less the share of their uses that is gone.", &items_worth});
}

}  // namespace riposte::detail
