#pragma once

// What `<Text>` and `<Meta>` give a definition. None of it is in the rules hash, so peers may differ in it.

#include <cstdint>
#include <string>
#include <string_view>

#include "riposte/rules.hpp"
#include "riposte/unit.hpp"

namespace riposte {

/// A text such as "name" or "tooltip", as it is written. For "zh-CN" it looks in that language, then in "zh", and then
/// among the texts with no language. Empty when there is none. It ends in a NUL, and lives as long as the rules.
[[nodiscard]] std::string_view text_of(const Rules& rules, Ref definition, std::string_view key,
                                       std::string_view language = {});

/// The same, with each expression in braces replaced by its value for the unit. For a skill, `level` is as in
/// `tooltip_of`. For any other definition, 0 means the unit's own level.
[[nodiscard]] std::string text_for(const UnitView& unit, Ref definition, std::string_view key,
                                   std::string_view language = {}, std::int32_t level = 0);

/// An attribute of the definition's `<Meta>`, such as "icon". Empty when there is none. It lives as `text_of`'s does.
[[nodiscard]] std::string_view meta_of(const Rules& rules, Ref definition, std::string_view key);

}  // namespace riposte
