#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "riposte/rules.hpp"

namespace riposte::cli {

/// A cell that a spreadsheet shows as this text, and never runs or converts.
[[nodiscard]] std::string csv_cell(std::string_view text);
/// For a cell of a Markdown table.
[[nodiscard]] std::string markdown_cell(std::string_view text);
/// For XML text or an attribute's value.
[[nodiscard]] std::string xml_escaped(std::string_view text);

/// Rows of equal length. The first row and the first column are headings.
using Grid = std::vector<std::vector<std::string>>;
/// Cells are not padded, so that one change touches one line of a diff.
[[nodiscard]] std::string grid_as_markdown(const Grid& grid);
[[nodiscard]] std::string grid_as_csv(const Grid& grid);
[[nodiscard]] bool is_ascii(std::string_view text);
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
/// Adds a byte-order mark where Excel would otherwise read the text in the machine's own code page.
[[nodiscard]] std::string csv_file(const std::string& text);

/// `file:line`, or empty for nowhere.
[[nodiscard]] std::string place_text(const Rules& rules, Where where);
/// Such as "1.5s", to the hundredth.
[[nodiscard]] std::string seconds_text(const Rules& rules, Ticks length);
/// Such as "1 tick" or "3 ticks".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

}  // namespace riposte::cli
