#pragma once

#include <span>
#include <string>
#include <string_view>

#include "riposte/rules.hpp"

namespace riposte::tools {

/// With its quotes. It is also safe inside an HTML script element, and bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);
/// Each item is JSON already.
[[nodiscard]] std::string json_array(std::span<const std::string> items);
/// A cell that a spreadsheet shows as this text, and never runs or converts.
[[nodiscard]] std::string csv_cell(std::string_view text);
/// For a cell of a Markdown table.
[[nodiscard]] std::string markdown_cell(std::string_view text);

/// `file:line`, or empty for nowhere.
[[nodiscard]] std::string place_text(const Rules& rules, Where where);
/// Such as "1.5s", to the hundredth.
[[nodiscard]] std::string seconds_text(const Rules& rules, Ticks length);
/// Such as "1 tick" or "3 ticks".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

}  // namespace riposte::tools
