// Orders that a game defines in data, such as buying and learning. They take no time and hold no state, so they never
// enter the queue of orders.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "schema/definitions.hpp"
#include "schema/target_filter.hpp"

namespace riposte::detail {

/// `<Order>`.
struct CustomOrderDef : Definition {
  enum class Takes : std::uint8_t { nothing, skill, item, buff, unit_type, weapon, effects };
  enum class Aim : std::uint8_t { none, unit, point, any };

  struct Requirement {
    SymbolId id;
    Expr condition;
    Where where;
  };

  Takes takes = Takes::nothing;
  bool what_optional = false;
  FlagSet flags;
  bool while_dead = false;
  FlagSet refused_by;
  Aim aim = Aim::none;
  Expr range;
  TargetFilter filter{.include_stealthed = false};
  std::vector<Requirement> requirements;
  Expr condition;
  EffectList effects;

  void describe(Form& f);
  /// "skill", "item" and so on. Empty when it takes nothing.
  [[nodiscard]] std::string_view taken_noun() const;
  /// Every definition that it takes, in id order.
  [[nodiscard]] std::vector<Ref> taken_definitions(const RuleSet& rules) const;
};

}  // namespace riposte::detail
