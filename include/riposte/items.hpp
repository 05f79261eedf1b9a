#pragma once

// An item is a skill, and has a `SkillId`. Cast it with `Input::cast`, and read its cooldown and its tooltip with
// `skill_of` and `tooltip_of`.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "riposte/world.hpp"

namespace riposte {

/// What one slot holds.
struct ItemView {
  SkillId item{};             ///< none for an empty slot
  std::int32_t count = 0;     ///< copies in the stack
  std::int32_t uses = 0;      ///< left in the top copy
  std::int32_t max_uses = 0;  ///< 0 when uses are not counted
  Number worth{};             ///< the full price of the stack, less the share of its uses that is gone
  Tick active_at{};           ///< the end of its wait after leaving the backpack, or 0
  bool active = false;        ///< its passives are on, and it can be cast
  bool in_backpack = false;   ///< said of an empty slot too
  bool bound = false;         ///< it cannot be dropped or handed over
};

/// Its slots for items, empty ones included. Those of the backpack come last.
[[nodiscard]] std::size_t item_slot_count(const UnitView& unit);
/// Index 0 is the slot that rules call 1. Past the end, the item is none.
[[nodiscard]] ItemView item_at(const UnitView& unit, std::size_t index);

struct GroundItem {
  UnitId unit{};  ///< of a `loot` type; the target of an order to pick it up
  Vec3 position{};
  ItemView copy{};
};

/// All that lies on the ground, in the order of the units' ids.
[[nodiscard]] std::vector<GroundItem> ground_items(const World& world);

/// What the rules say of an item.
struct ItemInfo {
  Number price{};                     ///< on top of its parts
  Number full_price{};                ///< with its parts at every depth
  std::span<const SkillId> recipe{};  ///< lives as long as the rules
  std::int32_t uses = 0;              ///< of a new copy
  std::int32_t max_stack = 1;
  bool for_sale = false;  ///< it and all its parts have a price
  bool castable = false;
};

/// Empty for a skill that is no item, and for an id that the rules do not have.
[[nodiscard]] std::optional<ItemInfo> item_info(const Rules& rules, SkillId item);

/// What an item would cost one unit now, with the parts that it holds.
struct Quote {
  Number price{};
  /// Refuses with `not_for_sale`, `no_slot` or `unknown_definition`. Whether the unit may shop and can pay is for the
  /// game's order to say: ask `World::check`.
  Verdict verdict{};
};

[[nodiscard]] Quote quote_of(const UnitView& unit, SkillId item);

}  // namespace riposte
