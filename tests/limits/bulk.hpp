#pragma once

#include <string>

namespace riposte::test {

/// `count` copies of a text, in which `#` becomes the copy's number and `@` the next one's.
inline std::string copies(int count, std::string_view pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    for (const char letter : pattern) {
      if (letter == '#' || letter == '@') {
        text += std::to_string(letter == '#' ? i : i + 1);
      } else {
        text += letter;
      }
    }
  }
  return text;
}

}  // namespace riposte::test
