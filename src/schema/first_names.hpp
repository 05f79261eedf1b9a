#pragma once

// The names that version 0.1 had built in. No file or host can have used these for something of its own. Any other
// built-in name may be in use already, and gives way: docs/files.md has the rule. The lists never change.

#include <cstdint>
#include <string_view>

namespace riposte::detail {

enum class NameRole : std::uint8_t {
  element,     ///< an effect or a tree node
  child,       ///< an element that its parent asks for by name, such as `<Modifier>`
  value,       ///< a bare word in an expression
  definition,  ///< a built-in attribute, button or signal
};

[[nodiscard]] bool is_first_name(NameRole role, std::string_view name);

}  // namespace riposte::detail
