#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "schema/expressions/expression.hpp"
#include "sim/evaluate.hpp"

namespace riposte::detail {

class Form;

/// A whole number that may go by level or be computed, such as a limit on stacks.
struct Count {
  explicit Count(std::int32_t fallback) : value(Number::of(fallback)), least(fallback), most(fallback) {}

  Expr value;
  std::int32_t least;  ///< that it can be, for these rules
  std::int32_t most;

  /// A number or a list must be from `lowest` to `highest`. A computed one is kept from `lowest` to `highest_computed`.
  bool describe(Form& f, std::string_view attribute, std::int32_t lowest, std::int32_t highest,
                std::int32_t highest_computed, std::string_view doc);
};

/// `call` is a `Call`, or a function that makes one.
[[nodiscard]] std::int32_t evaluate(const Sim& sim, const Count& count, const auto& call) {
  if (count.least == count.most) return count.most;
  return static_cast<std::int32_t>(
      std::clamp<std::int64_t>(evaluate(sim, count.value, call).floor(), count.least, count.most));
}

}  // namespace riposte::detail
