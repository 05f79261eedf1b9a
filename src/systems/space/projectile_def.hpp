#pragma once

#include <cstdint>

#include "schema/target_filter.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {

struct ProjectileDef : Definition {
  static constexpr std::int32_t most_hits = 255;
  FlagSet flags;
  Expr speed;
  Expr range;
  Time duration;
  Number radius{};
  bool homing = false;
  bool dodgeable = true;
  bool to_point = false;
  bool over_walls = false;
  std::int32_t pierce = 0;
  std::int32_t bounces = 0;
  Expr bounce_range;
  bool bounce_back = false;
  TargetFilter filter;
  EffectList on_hit;
  EffectList on_end;

  void describe(Form& f);
  /// How many units it must remember having hit.
  [[nodiscard]] std::size_t memory() const {
    return static_cast<std::size_t>(pierce) + static_cast<std::size_t>(bounces);
  }
};

}  // namespace riposte::detail
