#include "systems/buffs/host_bases.hpp"

#include <algorithm>

#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "sim/fields.hpp"
#include "systems/buffs/attribute_values.hpp"

namespace riposte::detail {
namespace {

void visit_host_bases(FieldVisitor& f, std::span<std::byte> bytes) {
  visit_used<HostBase>(f, "hostBaseCount", "hostBases", bytes, [](const HostBase& it) { return it.attribute; });
}

void refuse_resources_as_bases(RuleSet& rules) {
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    for (const AttributeId attribute : rules[type].host_bases) {
      if (!rules[attribute].resource) continue;
      rules.error(rules[type].where, "host names the resource " + in_quotes(rules.name(attribute)) +
                                         ", which has no base; a host can set any resource without naming it");
    }
  }
}

}  // namespace

void HostBase::check_loaded(FieldVisitor& f) {
  if (!host_sets_base(*f.type, attribute)) f.reject("the unit's type does not leave that base to the host");
}

bool host_sets_base(const UnitTypeDef& type, AttributeId attribute) {
  return std::find(type.host_bases.begin(), type.host_bases.end(), attribute) != type.host_bases.end();
}

void set_host_base(Sim& sim, Unit unit, AttributeId attribute, Number value) {
  for (HostBase& base : unit.part<HostBase>()) {
    if (base.attribute && base.attribute != attribute) continue;
    base = {value, attribute, 0, 0};
    break;
  }
  refresh_formulas(sim, unit);
}

void install_host_bases(Registry& registry) {
  registry.finish.push_back(&refuse_resources_as_bases);
  registry.copiers.push_back([](Sim& sim, const Call& call, ConstUnit original) {
    for (const HostBase& base : original.part<HostBase>()) {
      if (base.attribute) set_host_base(sim, call.unit, base.attribute, base.value);
    }
  });
  registry.unit_parts.push_back(
      {"host bases", UnitParts::slot<HostBase>,
       [](const RuleSet&, const UnitTypeDef& type) { return type.host_bases.size() * sizeof(HostBase); },
       custom_part(visit_host_bases)});
}

}  // namespace riposte::detail
