#pragma once

// Read a resource with `Unit::value`. The unit to change must be one that may be changed now.

#include "sim/sim.hpp"

namespace riposte::detail {

/// Whether it is a `<Resource>`, such as `health` or `mana`. Ask once all definitions are described.
[[nodiscard]] bool is_resource(const RuleSet& rules, AttributeId attribute);

/// Paying in health must leave some.
[[nodiscard]] inline bool can_pay(ConstUnit unit, AttributeId resource, Number cost) {
  return cost.raw <= 0 || (resource == attributes::health ? unit.value(resource) > cost : unit.value(resource) >= cost);
}
/// False, with nothing changed, when `can_pay` is. A negative cost counts as 0. Runs no effects.
bool pay(Sim& sim, Unit unit, AttributeId resource, Number cost);

/// Health that the host keeps is never less than this while the unit lives, since only the host says who dies.
inline constexpr Number least_host_health = Number::from_raw(1);
/// Whether the host keeps it. Then `set_resource` changes nothing, and returns the change for its caller to report.
[[nodiscard]] inline bool host_keeps(ConstUnit unit, AttributeId resource) {
  return resource == attributes::health && unit.type().host_health;
}

/// Sets a resource, within its bounds, and returns the change. It emits nothing and runs no effects. Health that has
/// reached zero stays there, and whoever took it there says so with `mark_dying`.
Number set_resource(Sim& sim, Unit unit, AttributeId resource, Number value);

/// Heals `call.unit` through its `<OnHeal>` triggers, and returns the health gained. It can run effects.
Number heal(Sim& sim, const Call& call, Number amount);

/// What a unit keeps from the harm that took its last health until its death is over, in rules that have a use for it.
struct Dying {
  Harm harm;
  std::uint32_t under_way;  ///< the hooks of its death are running
  std::uint32_t revives;    ///< a revival waits for the death to finish
  constexpr void fields(FieldRows& f) {
    f("harm", harm);
    f("revives", revives).within(0, 1);
    f.derived(under_way);
  }
};

/// Whoever takes a unit's health to zero calls this, with the killer as the context's source. It dies in Close.
inline void mark_dying(Unit unit, const Context& harm) {
  unit->killer = harm.source;
  if (Dying* dying = find_part<Dying>(unit)) dying->harm = Harm::of(harm);
  unit.wake(Stage::death);
}

/// Asks for the turns that a change of values may call for: regeneration and death.
void notice_resources(const Sim& sim, Unit unit);
/// The unit's turn in Clocks.
void regenerate(Sim& sim, Unit unit);

}  // namespace riposte::detail
