#include "systems/items/item.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include "schema/choice.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/skills/caster.hpp"

namespace riposte::detail {
namespace {

void require_items(Form& f, const std::vector<SkillId>& skills, std::string_view attribute) {
  for (const SkillId skill : skills) {
    if (std::string problem = item_problem(f.rules(), skill); !problem.empty()) f.error(std::move(problem), attribute);
  }
}

std::vector<std::uint16_t> cells_to_keep(const BuffDef& buff) {
  std::vector<std::uint16_t> cells;
  for (std::size_t i = 0; i < buff.variables.size(); ++i) cells.push_back(static_cast<std::uint16_t>(i));
  for (const Shield& shield : buff.shields) cells.push_back(shield.cell);
  for (const Trigger& trigger : buff.triggers) {
    if (trigger.cooldown.given) cells.push_back(trigger.ready_cell);
    if (trigger.charges.given) cells.push_back(trigger.used_cell);
    if (trigger.distribution == Trigger::Distribution::pseudo) cells.push_back(trigger.misses_cell);
  }
  return cells;
}

void link_passives(RuleSet& rules, const SkillDef& item) {
  auto& terms = item.facet<ItemTerms>();
  terms.passives[ItemTerms::own].buff = item.passive;
  std::size_t kept = 0;
  for (ItemPassive& passive : terms.passives) {
    if (!passive.buff) continue;
    passive.cells = cells_to_keep(rules[passive.buff]);
    passive.first_kept = kept;
    kept += passive.cells.size();
  }
  const auto refuse = [&](const std::string& why) { rules.error(item.where, "item " + in_quotes(item.name) + why); };
  if (kept > item_limits::kept) {
    refuse(
        fmt::format(" has {} variables, shields, and cooldowns, charges and pseudo-random chances of triggers in "
                    "its passives, and a copy can keep {}",
                    kept, item_limits::kept));
  }
  if (terms.max_stack > 1 && (item.passive || kept != 0)) {
    refuse(
        " stacks, so its copies cannot each have a passive: it may have only a uniquePassive with no variables, "
        "shields, cooldowns or charges");
  }
  if (variation_of(item.level) != Varies::by_level) refuse(" has a level that reads more than its holder's level");
}

/// With no tree and no passive, an item is a mere part, unless it says something that only a cast could use.
bool is_cast_for_its_signal(const SkillDef& item) {
  const auto& terms = item.facet<ItemTerms>();
  return !item.passive && !terms.passives[ItemTerms::unique].buff &&
         (item.demands.aim != CastAim::any || terms.max_uses != 0 || item.cooldown.given ||
          !item.demands.costs.empty() || item.state);
}

/// Adds the prices of the item and of its parts at every depth. False when there are too many, as in a ring.
bool add_prices(const RuleSet& rules, SkillId item, Number& sum, std::size_t& parts) {
  const ItemTerms& terms = terms_of(rules, item);
  sum += terms.price;
  for (const SkillId part : terms.recipe) {
    if (++parts > item_limits::recipe_size || !add_prices(rules, part, sum, parts)) return false;
  }
  return true;
}

/// Items bring their own room for casts and cooldowns, so that they take none from skills.
void make_room_for_items(const RuleSet& rules, const std::vector<SkillId>& items, const UnitTypeDef& type) {
  const ItemRoom& room = item_room(type);
  if (room.size() == 0 || room.loot) return;
  std::vector<std::size_t> sizes;
  std::set<SkillId> cooldowns;
  for (const SkillId id : items) {
    if (rules[id].castable) sizes.push_back(cast_bytes(rules[id]));
    if (rules[id].cooldown.given || rules[id].interval.given) cooldowns.insert(rules[id].cooldown_key);
  }
  auto& kit = type.facet<SkillKit>();
  kit.holds_items = true;
  // A cast and a cooldown can outlast the copy that started them.
  std::sort(sizes.begin(), sizes.end(), std::greater<>());
  sizes.resize(room.active == 0 ? 0 : static_cast<std::size_t>(room.active) + 1);
  for (const std::size_t size : sizes) kit.cast_bytes += size;
  kit.max_cooldowns += static_cast<std::int32_t>(std::min(cooldowns.size(), 2 * room.size() + 2));
}

void finish_items(RuleSet& rules) {
  std::vector<SkillId> items = rules.all<SkillId>();
  std::erase_if(items, [&](SkillId id) { return !rules[id].is_item; });
  for (const SkillId id : items) {
    link_passives(rules, rules[id]);
    // An order can buy it without any rule naming it.
    if (rules[id].facet<ItemTerms>().priced) rules.at(id).used = true;
    if (is_cast_for_its_signal(rules[id])) rules.edit(id).castable = true;
    if (std::size_t parts = 0; add_prices(rules, id, rules[id].facet<ItemTerms>().full_price, parts)) continue;
    return rules.error(rules[id].where,
                       fmt::format("the recipe of {} leads round in a ring, or has more than {} parts in all",
                                   in_quotes(rules.name(id)), item_limits::recipe_size));
  }
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    make_room_for_items(rules, items, rules[type]);
    if (takes_drops(rules[type])) rules.shared<ItemRules>().loot = type;
    const std::vector<SkillId>& held = item_room(rules[type]).items;
    std::size_t slots = 0;
    for (auto item = held.begin(); item != held.end(); ++item)
      slots += std::count(held.begin(), item, *item) % terms_of(rules, *item).max_stack == 0 ? 1U : 0U;
    if (slots <= item_room(rules[type]).size()) continue;
    rules.error(rules[type].where, fmt::format("the items of {} need {} slots, and it has {}; raise itemSlots",
                                               in_quotes(rules.name(type)), slots, item_room(rules[type]).size()));
  }
}

}  // namespace

void ItemTerms::describe(Form& f) {
  if (f.element() != "Item") return;
  priced =
      f.may("price", price, "What it costs on top of its parts. With neither a price nor a recipe it is not for sale.");
  if (price.raw < 0) f.error("a price cannot be negative", "price");
  f.may("recipe", recipe, "The items that it is made of. One may be listed twice, or have a recipe of its own.");
  require_items(f, recipe, "recipe");
  priced = priced || !recipe.empty();

  const bool counted = f.may("uses", Bounded{uses, 0, item_limits::count},
                             "How many casts a new copy has. By default they are not counted.");
  const bool has_most = f.may("maxUses", Bounded{max_uses, 0, item_limits::count},
                              "The most that `<AddUses>` leaves; by default `uses`.");
  f.may("keepEmpty", keep_empty, "Whether a copy with no use left stays. Otherwise the last use spends it.");
  if (!has_most) max_uses = uses;
  if (max_uses < uses) f.error("maxUses is less than uses", "maxUses");
  if ((counted || has_most || keep_empty) && (max_uses == 0 || (uses == 0 && !keep_empty)))
    f.error(R"(an item that starts with no uses needs maxUses and keepEmpty="true")", "uses");

  f.may("maxStack", Bounded{max_stack, 1, item_limits::count}, "How many copies share one slot.");
  if (max_stack > 1 && (keep_empty || max_uses != uses))
    f.error("an item that stacks cannot have keepEmpty or maxUses", "maxStack");
  f.may("uniquePassive", passives[unique].buff,
        "A buff that its holder has once, however many copies of whichever items name it here.");
  f.may("bound", bound, "Whether it cannot be dropped or handed over.");
}

void ItemRoom::describe(Form& f) {
  constexpr auto most = static_cast<std::int32_t>(item_limits::slots);
  f.may("itemSlots", Bounded{active, 0, most}, "How many slots it has for items, from 1.");
  f.may("backpackSlots", Bounded{backpack, 0, most},
        "How many more it has after those, in which an item has no passive and cannot be cast.");
  f.may("backpackDelay", backpack_delay, "How long an item stays inactive after it leaves the backpack.");
  f.may("items", items, "The items that it spawns with.");
  f.may("loot", loot,
        "Whether it stands for items on the ground. Its items are inactive, and it goes when the last is taken. It "
        "has one slot unless it is given more.");
  require_items(f, items, "items");
  if (size() > item_limits::slots)
    f.error(fmt::format("a unit can have at most {} slots for items", most), "itemSlots");
  if (backpack_delay.value != 0 && (backpack == 0 || active == 0))
    f.warn("backpackDelay does nothing without itemSlots and backpackSlots", "backpackDelay");
  if (loot) backpack = std::max(backpack + std::exchange(active, 0), 1);
}

std::string item_problem(const RuleSet& rules, Ref skill) {
  return rules[SkillId::of(skill)].is_item ? "" : in_quotes(rules.name(skill)) + " is a <Skill>, and not an <Item>";
}

void describe_item_choice(Form& f, Expr& into, bool required, std::string_view doc) {
  describe_choice<SkillId>(f, "item", into, required, doc);
  if (!into.given || !into.is_constant()) return;
  if (const SkillId skill = skill_from(f.rules(), into.constant)) return require_items(f, {skill}, "item");
  f.error("this is not an item", "item");
}

SkillId item_from(const RuleSet& rules, Number value) {
  const SkillId skill = skill_from(rules, value);
  return skill && rules[skill].is_item ? skill : SkillId{};
}

void install_item_definitions(Registry& registry) {
  registry.definition<Kind::skill>("Item");
  // Whatever names an item can then tell that it is one, before it has been described.
  registry.definitions.back().make = [] {
    const auto item = std::make_shared<SkillDef>();
    item->is_item = true;
    return std::shared_ptr<Definition>(item);
  };
  registry.facet<ItemTerms>(Kind::skill);
  registry.facet<ItemRoom>(Kind::unit_type);
  registry.shared<ItemRules>();
  registry.finish.push_back(&finish_items);
}

}  // namespace riposte::detail
