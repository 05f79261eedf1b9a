#include "schema/expressions/skill_values.hpp"

#include <fmt/format.h>

#include "core/suggest.hpp"
#include "schema/form_text.hpp"
#include "schema/time.hpp"

namespace riposte::detail {

void SkillValueNames::declare(SkillId skill, std::string_view name, std::string_view amount) {
  declared[{skill, key_of(name)}] = has_time_unit(amount);
}

ValueKey SkillValueNames::key_of(std::string_view name) {
  const auto [found, is_new] = keys.emplace(name, static_cast<ValueKey>(names.size()));
  if (is_new) names.emplace_back(name);
  return found->second;
}

bool SkillValueNames::has(SkillId skill, std::string_view name) const {
  const auto found = keys.find(name);
  return found != keys.end() &&
         (found->second < value_keys::built_in_count || declared.contains({skill, found->second}));
}

bool SkillValueNames::is_time(SkillId skill, ValueKey key) const {
  const auto found = declared.find({skill, key});
  return found != declared.end() ? found->second : key == value_keys::cooldown;
}

std::string SkillValueNames::lacks(const RuleSet& rules, SkillId skill, std::string_view name) const {
  std::vector<std::string_view> known(names.begin(), names.begin() + value_keys::built_in_count);
  for (auto each = declared.lower_bound({skill, 0}); each != declared.end() && each->first.first == skill; ++each)
    known.push_back(names[each->first.second]);
  return fmt::format("skill {} has no value called {}{}", in_quotes(rules.name(skill)), in_quotes(name),
                     did_you_mean(name, known));
}

}  // namespace riposte::detail
