#include "cli/shared/json.hpp"

#include <string_view>

namespace riposte::cli {

// The library has no decimal type, and would write 80102.4303 as 80102.43030000001. So a fraction is held as a string
// that starts with NUL, which no name or path contains, and loses its quotes once it is written.
Json json_of(Number number) {
  return number == Number::of(number.floor()) ? Json(number.floor()) : Json('\0' + to_string(number));
}

Json json_of(Vec3 point) { return {json_of(point.x), json_of(point.y), json_of(point.z)}; }

std::string json_text(const Json& json) {
  constexpr std::string_view fraction_start = R"("\u0000)";
  const std::string written = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string text;
  for (std::size_t at = 0; at < written.size(); ++at) {
    if (written[at] == '<') {
      text += "\\u003c";
    } else if (written[at] == '"' && std::string_view(written).substr(at).starts_with(fraction_start)) {
      for (at += fraction_start.size(); written[at] != '"'; ++at) text += written[at];
    } else {
      text += written[at];
    }
  }
  return text;
}

}  // namespace riposte::cli
