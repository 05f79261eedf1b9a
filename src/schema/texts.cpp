#include "schema/texts.hpp"

#include <algorithm>

#include "schema/form.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {

std::string language_tag(std::string_view written) {
  std::string tag(written);
  for (char& c : tag) c = c == '_' ? '-' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return tag;
}

bool is_language_tag(std::string_view tag) {
  const std::size_t first = std::min(tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), tag.size());
  return (first == 2 || first == 3) && (first == tag.size() || tag[first] == '-') &&
         tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == tag.npos;
}

void Texts::describe(Form& f, Ref definition) {
  if (definition.kind == Kind::tree) return;
  f.each("Text", [&](Form& child) {
    child.about(
        "Texts for the presentation, outside the rules hash. Each other attribute is one text, such as `name` or "
        "`tooltip`, and may hold expressions in braces. A later one replaces an earlier.");
    std::string written;
    child.may("lang", written, "The language, such as `en` or `zh-CN`. Without it, the texts serve any language.");
    const std::string language = language_tag(written);
    if (!language.empty() && !is_language_tag(language)) {
      child.error(in_quotes(written) + " is not a language tag such as en or zh-CN", "lang");
    }
    child.other_attributes([&](std::string_view key, std::string_view text) {
      // A table's column is called `key.language`.
      if (key.find('.') != key.npos) child.error("the key of a text cannot have a dot; its language goes in lang", key);
      texts[{definition, std::string(key), language}] = {std::string(text), child.where(key)};
    });
  });
  f.each("Meta", [&](Form& child) {
    child.about("Any data for the presentation, such as `icon`, as attributes. It is outside the rules hash.");
    child.other_attributes([&](std::string_view key, std::string_view text) {
      meta[{definition, std::string(key)}] = text;
    });
  });
}

}  // namespace riposte::detail
