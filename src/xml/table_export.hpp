#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "schema/rule_set.hpp"

namespace riposte::detail {

enum class TableContent : std::uint8_t { numbers, texts };

/// The numbers, or the texts and meta, that are written for each definition of an element, with the header first, in
/// the form that `<Table>` reads. Empty, with the reason in `problem`, when there can be no table of that element.
[[nodiscard]] std::vector<std::vector<std::string>> table_of(const RuleSet& rules, std::string_view element,
                                                             std::string& problem,
                                                             TableContent content = TableContent::numbers);

}  // namespace riposte::detail
