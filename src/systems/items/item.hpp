#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "systems/skills/skill.hpp"

namespace riposte::detail {

/// docs/limits.md states the same figures.
namespace item_limits {
inline constexpr std::size_t slots = 64;         ///< of a unit, its backpack included
inline constexpr std::size_t kept = 8;           ///< numbers that a copy keeps for its passives
inline constexpr std::size_t recipe_size = 256;  ///< parts at every depth together
inline constexpr std::int32_t count = 9999;      ///< of uses, and of copies in a stack
}  // namespace item_limits

/// One of an item's two passives.
struct ItemPassive {
  BuffId buff;
  /// Derived: the cells of an instance that its copy keeps, variables first, and where they are in `ItemCopy::kept`.
  std::vector<std::uint16_t> cells;
  std::size_t first_kept = 0;
};

/// What `<Item>` says beyond `<Skill>`.
struct ItemTerms {
  static constexpr std::size_t own = 0, unique = 1;

  Number price;
  bool priced = false;  ///< it has a price or a recipe
  std::vector<SkillId> recipe;
  std::int32_t uses = 0;
  std::int32_t max_uses = 0;  ///< 0 when uses are not counted
  bool keep_empty = false;
  std::int32_t max_stack = 1;
  bool bound = false;
  std::array<ItemPassive, 2> passives;
  Number full_price;  ///< derived

  /// Whether its last use spends a copy.
  [[nodiscard]] bool runs_out() const { return max_uses != 0 && !keep_empty; }
  void describe(Form& f);
};

/// A unit type's room for items. The backpack's slots follow the active ones.
struct ItemRoom {
  std::int32_t active = 0;
  std::int32_t backpack = 0;
  Ticks backpack_delay;
  std::vector<SkillId> items;
  bool loot = false;

  [[nodiscard]] std::size_t size() const {
    return static_cast<std::size_t>(active) + static_cast<std::size_t>(backpack);
  }
  void describe(Form& f);
};

struct ItemRules {
  bool drops = false;  ///< the rules have a `<DropItem>`
  UnitTypeId loot;     ///< what one with no `type` makes
};

[[nodiscard]] inline const ItemTerms& terms_of(const RuleSet& rules, SkillId item) {
  return rules[item].facet<ItemTerms>();
}
[[nodiscard]] inline const ItemRoom& item_room(const UnitTypeDef& type) { return type.facet<ItemRoom>(); }
/// Whether a drop can make a unit of the type.
[[nodiscard]] inline bool takes_drops(const UnitTypeDef& type) {
  return item_room(type).loot && item_room(type).items.empty();
}

/// Reads the attribute `item`, which is an item's name or an expression in braces.
void describe_item_choice(Form& f, Expr& into, bool required, std::string_view doc);
/// The item that such an attribute's value stands for, or none.
[[nodiscard]] SkillId item_from(const RuleSet& rules, Number value);
/// Why a skill cannot stand where an item must, or "" when it is one.
[[nodiscard]] std::string item_problem(const RuleSet& rules, Ref skill);

void install_item_definitions(Registry& registry);

}  // namespace riposte::detail
