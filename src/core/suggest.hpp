#pragma once

#include <span>
#include <string>
#include <string_view>

namespace riposte::detail {

/// The end of a message about an unknown word: `; did you mean "x"?`, or "" when nothing in `known` is close.
/// Case, `_` and `-` are ignored. Among equally close words, the first in code point order wins.
[[nodiscard]] std::string did_you_mean(std::string_view word, std::span<const std::string_view> known);

}  // namespace riposte::detail
