#pragma once

#include <cstdint>

#include "schema/target_filter.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {

struct ZoneDef : Definition {
  enum class Intercept : std::uint8_t { none, enemy, all };
  AreaDef area;
  TargetFilter filter;
  Time duration;
  ExactTicks period;
  bool ends_with_owner = false;
  std::int32_t max_units = 64;
  Intercept intercepts = Intercept::none;
  FlagSet intercept_flags;
  EffectList on_start;
  EffectList on_enter;
  EffectList on_inside;
  EffectList on_pulse;
  EffectList on_leave;
  EffectList on_end;
  EffectList on_intercept;

  void describe(Form& f);
  /// How many units it must remember being inside.
  [[nodiscard]] std::size_t memory() const {
    return on_enter.empty() && on_leave.empty() ? 0 : static_cast<std::size_t>(max_units);
  }
};

}  // namespace riposte::detail
