#pragma once

#include <string>
#include <string_view>

namespace riposte::detail {

struct DecodedText {
  std::string text;     ///< UTF-8 with no byte-order mark and "\n" line ends; on a problem, what came before it
  std::string problem;  ///< empty when all was read
};

/// A byte-order mark decides the encoding, then the zero bytes of UTF-16, then the XML declaration. The default is
/// UTF-8.
[[nodiscard]] DecodedText decode_text(std::string_view bytes);

}  // namespace riposte::detail
