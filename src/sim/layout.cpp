#include "sim/unit.hpp"

#include "schema/registry.hpp"
#include "sim/fields.hpp"

namespace riposte::detail {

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
  compile_unit_fields(rules);
}

}  // namespace riposte::detail
