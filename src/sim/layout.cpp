#include "sim/unit.hpp"

#include <algorithm>

#include "schema/registry.hpp"
#include "sim/fields.hpp"

namespace riposte::detail {

void lay_out_units(RuleSet& rules) {
  constexpr std::size_t least_roomy_bytes = 1024;  // to copy less costs no more than to ask what is in use
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    UnitTypeDef& type = rules.edit(id);
    const std::vector<std::uint16_t>& places = type.layout.places;
    const auto placeless = static_cast<std::size_t>(std::count(places.begin(), places.end(), Layout::no_place));
    std::size_t end = sizeof(UnitHeader) + (rules.count(Kind::attribute) - placeless) * sizeof(Number) +
                      type.layout.shared_values * sizeof(SharedValue);
    type.layout.values_end = static_cast<std::uint32_t>(end);
    rules.most_values_end = std::max(rules.most_values_end, end);
    for (const UnitPart& part : rules.registry().unit_parts) {
      const std::size_t size = part.bytes(rules, type);
      type.layout.parts[part.slot] = {static_cast<std::uint32_t>(end), static_cast<std::uint32_t>(size)};
      if (part.bytes_in_use != nullptr && size >= least_roomy_bytes)
        type.layout.roomy_parts.push_back({type.layout.parts[part.slot], part.bytes_in_use});
      end += (size + 7) / 8 * 8;
      if (end <= most_block_bytes) continue;
      rules.error(type.where, "a unit of type \"" + type.name + "\" would need more than 256 KiB, counting its " +
                                  std::string(part.name));
      break;
    }
    const std::size_t high_flags = UnitFlags::high_bytes(rules.count(Kind::flag));
    if (high_flags != 0) type.layout.high_flags = static_cast<std::uint32_t>(end);
    type.layout.size = static_cast<std::uint32_t>(end + high_flags);
  }
  compile_unit_fields(rules);
}

}  // namespace riposte::detail
