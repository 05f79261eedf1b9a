#pragma once

#include <cstdint>
#include <span>

#include "core/buffer.hpp"
#include "sim/sim.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {

/// One modifier of one instance, as it stands.
struct Contribution {
  const Modifier* modifier;
  const BuffSlot* slot;
  Number value;  ///< of one stack
  std::int32_t stacks;
  bool counted;
};

struct AttributeScratch {
  AttributeScratch(const RuleSet& rules, const WorldOptions& /*options*/)
      : contributions(rules.shared<BuffRules>().most_buffs * rules.shared<BuffRules>().most_modifiers) {}
  Buffer<Contribution> contributions;
};

/// `value` times `factor`, `count` times over. A negative factor counts as 0.
[[nodiscard]] Number times_power(Number value, Number factor, std::int32_t count);
/// Whether `a` is the stronger of two in one group.
[[nodiscard]] bool outranks(const Contribution& a, const Contribution& b);

/// The modifiers of one attribute, oldest buff first. The list lasts until the next call.
[[nodiscard]] std::span<Contribution> contributions_to(const Sim& sim, ConstUnit unit, AttributeId attribute);
/// The value before it is clamped. It reorders the list.
[[nodiscard]] Number combine(const AttributeDef& def, Number base, std::span<Contribution> contributions);
/// `min` wins where the two cross.
[[nodiscard]] Number within_bounds(const Sim& sim, const AttributeDef& def, const Call& call, Number value);

/// What becomes of resources when attributes are computed.
enum class Resources : std::uint8_t { follow, keep_amount, start, restart };

/// Computes attributes from their bases and modifiers, so none can drift, and moves resources with their maximums.
/// `stale` has `bit_of` each attribute whose modifiers changed. The unit must be one that may be changed now.
void refresh_attributes(Sim& sim, Unit unit, std::uint64_t stale = UINT64_MAX, Resources resources = Resources::follow);
/// The same when no modifier has come or gone, but what formulas read may have changed.
void refresh_formulas(Sim& sim, Unit unit, Resources resources = Resources::follow);
/// Gives a new unit its values.
void start_attributes(Sim& sim, Unit unit);
/// The unit's turn in Close, for formulas that can change with no notice.
void refresh_free_formulas(Sim& sim, Unit unit);

}  // namespace riposte::detail
