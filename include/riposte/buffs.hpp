#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "riposte/event.hpp"
#include "riposte/unit.hpp"

namespace riposte {

/// One instance of a buff on a unit.
struct BuffView {
  BuffId buff{};
  std::int32_t stacks = 0;
  UnitId source{};  ///< who applied it; it may be gone
  Tick applied_at{};
  Tick ends_at = never;  ///< it ends in the Clocks of this tick
  bool debuff = false;
  bool dormant = false;
  bool hidden = false;  ///< other players should not be shown it
  Number shield{};      ///< what its shields can still absorb
  EventKey applied{};   ///< the key of its `buff_applied` event
};

/// Its instances, dormant and hidden ones included.
[[nodiscard]] std::size_t buff_count(const UnitView& unit);
/// Instance 0 is the oldest. Past the end, the buff is none.
[[nodiscard]] BuffView buff_at(const UnitView& unit, std::size_t index);
/// The stacks of all the unit's instances of a buff, dormant ones included.
[[nodiscard]] std::int32_t stacks_of(const UnitView& unit, BuffId buff);

/// A `<Var>` of one instance.
struct BuffVariableView {
  SymbolId name{};
  Number value{};
};

/// Those of the instance that `buff_at` gives, in the order written. A client reads 0 for another player's unit.
[[nodiscard]] std::vector<BuffVariableView> buff_variables(const UnitView& unit, std::size_t index);

/// One part of an attribute's value.
struct Term {
  /// Later versions may add to the end.
  enum class Type : std::uint8_t { base, add, percent, multiply, set, min, max };
  Type type = Type::base;
  Number value{};           ///< of one stack
  std::int32_t stacks = 1;  ///< how many times it counts
  bool counted = true;      ///< false when its buff is dormant, or a stronger one of its group or a `set` overrides it
  BuffId buff{};            ///< none for the base and the bounds
  UnitId source{};
  Where rule{};
  EventKey applied{};  ///< the key of its buff's `buff_applied` event
};

/// The base, then each modifier from the oldest buff on, and then the bound if one changed the result. A resource has
/// only its base, which is its value. Empty for an id that the rules do not have.
[[nodiscard]] std::vector<Term> terms_of(const UnitView& unit, AttributeId attribute);

}  // namespace riposte
