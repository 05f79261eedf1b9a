#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "schema/expressions/expression.hpp"

namespace riposte::detail {

struct EffectType;

/// One use of an effect element, or of an order, in a rules file.
struct Effect {
  const EffectType* type = nullptr;  ///< its entry in the dispatch table
  std::shared_ptr<const void> def;   ///< the struct that the type's `describe` filled
  Expr target;                       ///< not given means the context's target
  Where where;

  template <class Def>
  [[nodiscard]] const Def& as() const {
    return *static_cast<const Def*>(def.get());
  }
};

using EffectList = std::vector<Effect>;

}  // namespace riposte::detail
