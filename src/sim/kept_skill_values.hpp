#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "core/number.hpp"
#include "schema/expressions/skill_values.hpp"
#include "sim/fields.hpp"

namespace riposte::detail {

/// What a unit's modifiers together do to one value of one skill.
struct ValueBonus {
  Number add;  ///< or, with `sets`, the result
  Number percent;
  Number factor;
  Number sets;

  [[nodiscard]] static constexpr ValueBonus none() { return {{}, {}, Number::of(1), {}}; }
  [[nodiscard]] Number applied_to(Number base) const {
    const Number hundred = Number::of(100);
    return sets.raw != 0 ? add : mul_div(base + add, std::max(hundred + percent, Number{}), hundred) * factor;
  }
  friend bool operator==(const ValueBonus&, const ValueBonus&) = default;

  constexpr void fields(FieldRows& f) {
    f("add", add);
    f("percent", percent);
    f("factor", factor);
    f("sets", sets);
  }
};

/// What it takes to read a skill's value of a unit as it once was. A departed unit and a projectile keep a few after
/// the unit's attributes, and so it is made of numbers alone. Those in use come first.
struct KeptSkillValue {
  static constexpr std::size_t numbers = 6;

  Number name;  ///< a hash of the names of the skill and the value, which a patch does not change; never 0
  Number level;
  ValueBonus bonus;

  /// Those that follow a copy of a unit's attributes.
  [[nodiscard]] static std::span<KeptSkillValue> after(const RuleSet& rules, const Number* attributes,
                                                       std::size_t count) {
    return {reinterpret_cast<KeptSkillValue*>(const_cast<Number*>(attributes) + rules.count(Kind::attribute)), count};
  }
  static void visit_all(FieldVisitor& f, std::span<KeptSkillValue> all) {
    if (all.empty()) return;
    visit_used<KeptSkillValue>(f, "skillValueCount", "skillValues", std::as_writable_bytes(all),
                               [](const KeptSkillValue& each) { return each.name.raw != 0; });
  }

  constexpr void fields(FieldRows& f) {
    f("name", name);
    f("level", level);
    f("bonus", bonus);
  }
};
static_assert(sizeof(KeptSkillValue) == KeptSkillValue::numbers * sizeof(Number));

}  // namespace riposte::detail
