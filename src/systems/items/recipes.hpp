#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "systems/items/inventory.hpp"

namespace riposte::detail {

/// What it takes to get a copy of an item, given the copies that may serve as its parts at any depth.
class Purchase {
 public:
  Purchase(const RuleSet& rules, SkillId item, std::span<const ItemCopy> held, Number budget = {});

  Number price;            ///< of the item and of each part that is missing
  SkillId unsold;          ///< the first of those that is not for sale
  bool has_parts = false;  ///< it has a recipe, and no part is missing
  SkillId affordable;      ///< the item if the budget pays for it, or else the first missing part that it pays for
  std::array<std::uint16_t, item_limits::slots> parts{};  ///< how many copies it takes from each slot

  /// Whether that many new copies fit in the unit once the parts have gone.
  [[nodiscard]] bool fits(ConstUnit unit, std::int64_t count) const;

 private:
  struct Lack {
    Number price;
    SkillId unsold;
    SkillId affordable;
  };
  Lack make(SkillId item);
  bool claim(SkillId part);

  const RuleSet& rules_;
  SkillId item_;
  std::span<const ItemCopy> held_;
  Number budget_;
  std::size_t made_ = 0;
};

}  // namespace riposte::detail
