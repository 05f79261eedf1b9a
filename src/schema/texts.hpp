#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "schema/expressions/expression.hpp"

namespace riposte::detail {

class Form;

/// The `<Text>` and `<Meta>` of all definitions. They are outside the rules hash, so the simulation must never read
/// them.
struct Texts {
  struct Text {
    std::string written;
    Where where;
    /// Each run of plain text, with the expression after it. That of the last is not `given`.
    std::vector<std::pair<std::string, Expr>> parts{};
  };

  /// By definition, key and `language_tag`.
  std::map<std::tuple<Ref, std::string, std::string>, Text> texts;
  std::map<std::pair<Ref, std::string>, std::string> meta;

  /// Reads those children of any definition but a tree.
  void describe(Form& f, Ref definition);
};

/// In lower case, with "-" for "_".
[[nodiscard]] std::string language_tag(std::string_view written);
/// Whether a `language_tag` has the shape of "en" or "zh-hant-tw".
[[nodiscard]] bool is_language_tag(std::string_view tag);

}  // namespace riposte::detail
