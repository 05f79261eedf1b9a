#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::detail {

/// The names in a list. Blanks, commas (Chinese ones too) and `|` separate them.
[[nodiscard]] std::vector<std::string_view> split_names(std::string_view list);

/// Why `name` cannot be declared, or "" when it can.
[[nodiscard]] std::string name_problem(std::string_view name);

/// `true` or `false`, in any case.
[[nodiscard]] std::optional<bool> parse_truth(std::string_view text);

/// The text in double quotes for a message, on one line and shortened if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace riposte::detail
