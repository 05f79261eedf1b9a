#include "block/layout.hpp"

#include "block/unit.hpp"
#include "rules/registry.hpp"
#include "rules/scenario.hpp"

namespace riposte::detail {
namespace {

/// A host chooses its own capacities, but a scenario's come from the file.
void check_scenario_size(RuleSet& rules) {
  constexpr std::uint64_t most_mebibytes = 128;
  const Scenario& scenario = rules.shared<Scenario>();
  if (!scenario.present) return;
  std::uint64_t bytes = 0;
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    bytes = std::max(bytes, std::uint64_t{rules[id].layout.size} * scenario.options.max_units);
  }
  for (const WorldPart& part : rules.registry().world_parts) bytes += part.bytes(rules, scenario.options);
  if (bytes <= most_mebibytes << 20) return;
  rules.error(scenario.where, "the scenario's world would need " + std::to_string((bytes >> 20) + 1) +
                                  " MiB, and the limit is 128 MiB; lower maxUnits, maxProjectiles or maxZones");
}

}  // namespace

void lay_out_units(RuleSet& rules) {
  constexpr std::size_t most_block_bytes = std::size_t{256} * 1024;
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    UnitTypeDef& type = rules.edit(id);
    std::size_t end = sizeof(UnitHeader) + rules.count(Kind::attribute) * sizeof(Number);
    for (const UnitPart& part : rules.registry().unit_parts) {
      const std::size_t size = part.bytes(rules, type);
      type.layout.parts[part.slot] = {static_cast<std::uint32_t>(end), static_cast<std::uint32_t>(size)};
      end += (size + 7) / 8 * 8;
      if (end <= most_block_bytes) continue;
      rules.error(type.where, "a unit of type \"" + type.name + "\" would need more than 256 KiB, counting its " +
                                  std::string(part.name));
      break;
    }
    type.layout.size = static_cast<std::uint32_t>(end);
  }
  check_scenario_size(rules);
}

}  // namespace riposte::detail
