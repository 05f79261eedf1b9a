#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "riposte/number.hpp"

namespace riposte::cli {

/// An object keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// A value that `json_text` writes as a number with exactly these digits, which a double could not promise.
[[nodiscard]] Json json_of(Number number);
[[nodiscard]] Json json_of(Vec3 point);
/// One line, without its end. It is safe inside an HTML script element, and bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_text(const Json& json);

}  // namespace riposte::cli
