#pragma once

#include <string>
#include <string_view>

#include "schema/schema.hpp"
#include "xml/reading.hpp"

namespace riposte::detail {

/// Amends the definitions that the table's rows name. Each row becomes the override that a person would have written,
/// less the cells that change nothing, so a sheet that `table_of` wrote leaves even the hash as it is.
void apply_table(Reading& reading, const Reading::Table& table);

/// Null, with the reason in `problem`, when there can be no table of that element.
[[nodiscard]] const SchemaElement* table_element(Reading& reading, std::string_view element, std::string& problem);

}  // namespace riposte::detail
