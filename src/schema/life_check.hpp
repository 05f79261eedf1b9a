#pragma once

#include <optional>
#include <string>

#include "schema/effect.hpp"
#include "schema/target_filter.hpp"

namespace riposte::detail {

/// Follows one unit through effects that run on it in order, to find those that can do nothing to it: a revival of the
/// living, and most others on the dead.
class LifeCheck {
 public:
  explicit LifeCheck(TargetFilter::Life life) : life_(life) {}

  /// Why the next effect does nothing, if that is certain. `on_unit` is whether its target is the unit.
  [[nodiscard]] std::optional<std::string> next(const Effect& effect, bool on_unit);
  /// For when time passes, in which the unit can die or revive.
  void forget() { life_ = TargetFilter::Life::any; }

 private:
  TargetFilter::Life life_;
};

}  // namespace riposte::detail
