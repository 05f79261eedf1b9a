#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::detail {

/// A new value for one attribute. The place is `[Element:]id{/Element[[number or value]]}.attribute`, and each step
/// looks among all descendants: `bolt.cooldown`, `Skill:bolt/Damage[2].amount`, `hero/Base[maxHealth].value`.
/// With nothing before the dot, it is an attribute of the root.
struct Override {
  std::string place;
  std::string value;
  bool adds = false;  ///< the place is a `NumberPlace` that no file writes, so its element is added to the definition
};

/// A place of the form `id/Base[name].value` or `id/Value[name].amount`.
struct NumberPlace {
  std::string_view head;  ///< `[Element:]id`
  std::string_view name;
  bool is_base;
};
[[nodiscard]] std::optional<NumberPlace> number_place(std::string_view place);

struct OverrideMatch {
  std::size_t line = 0;
  bool amends = false;  ///< the element only amends another through `override="true"`, so the two count as one
};

/// The file with the overrides written in, as UTF-8 with its lines where they were. Adds to `found[i]` each
/// element that override `i` names. A file that cannot be parsed, or has none of them, comes back as it is.
[[nodiscard]] std::string apply_overrides(std::string_view bytes, const std::vector<Override>& overrides,
                                          std::vector<std::vector<OverrideMatch>>& found);

/// The attribute that `apply_overrides` writes beside each one that it sets, so that no table changes that one again.
/// It starts with `xml:`, so the loader and the hash ignore it.
[[nodiscard]] std::string override_mark(std::string_view attribute);

/// As it must stand between the quotes of an attribute.
[[nodiscard]] std::string escaped_value(std::string_view value);

}  // namespace riposte::detail
