#pragma once

#include <cstdint>

#include "sim/evaluate.hpp"
#include "systems/buffs/attribute.hpp"

namespace riposte::detail {

/// A base that the host has set, in place of the type's. Those in use come first.
struct HostBase {
  Number value;
  AttributeId attribute;
  std::uint16_t unused;
  std::uint32_t unused_too;

  void check_loaded(FieldVisitor& f);
  constexpr void fields(FieldRows& f) {
    f("attribute", attribute);
    f("value", value);
    f.derived(unused, unused_too);
    f.check<&HostBase::check_loaded>();
  }
};

/// The unit's base for an attribute that is not a resource.
[[nodiscard]] RIPOSTE_INLINE Number base_of(const Sim& sim, ConstUnit unit, const Bases::Step& step, const Call& call) {
  for (const HostBase& base : unit.part<HostBase>()) {
    if (base.attribute == step.id) return base.value;
  }
  return evaluate(sim, *step.base, call);
}

/// Whether the type's `host` names the attribute.
[[nodiscard]] bool host_sets_base(const UnitTypeDef& type, AttributeId attribute);
/// It must be one that the host sets.
void set_host_base(Sim& sim, Unit unit, AttributeId attribute, Number value);

void install_host_bases(Registry& registry);

}  // namespace riposte::detail
