#pragma once

#include <string_view>

#include "xml/encoding.hpp"

namespace riposte::detail {

/// Converts from a legacy encoding, named in lower case without `-` or `_`, through the system: iconv, or the
/// Windows API. Line ends are left alone.
[[nodiscard]] DecodedText decode_code_page(std::string_view bytes, std::string_view encoding);

}  // namespace riposte::detail
