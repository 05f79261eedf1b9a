#pragma once

#include <string>
#include <string_view>

namespace riposte::detail {

struct DecodedText {
  std::string text;     ///< UTF-8 with no byte-order mark and "\n" line ends; on a problem, what came before it
  std::string problem;  ///< empty when all was read
};

/// Converts an XML file from the encoding that pugixml finds for it: that of its byte-order mark, or else that of its
/// declaration, or else UTF-8.
[[nodiscard]] DecodedText decode_xml(std::string_view bytes);

/// The same for a CSV file, whose encoding is declared elsewhere or not at all.
[[nodiscard]] DecodedText decode_sheet(std::string_view bytes, std::string_view declared);

}  // namespace riposte::detail
