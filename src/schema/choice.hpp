#pragma once

#include <string_view>

#include "schema/form.hpp"

namespace riposte::detail {

/// Reads an attribute that is a definition's name, or an expression in braces that gives one.
template <class IdType>
void describe_choice(Form& f, std::string_view attribute, Expr& into, bool required, std::string_view doc) {
  const auto text = f.attribute({attribute, doc, required, ValueType::name, IdType::kind});
  if (!text) return;
  if (text->starts_with('{')) {
    f.may(attribute, into, doc);
  } else if (IdType id; f.may(attribute, id, doc)) {
    into = Expr(to_number(id));
    into.given = true;
  }
}

}  // namespace riposte::detail
