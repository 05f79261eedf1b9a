#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "schema/rule_set.hpp"

namespace riposte::detail {

/// Stands for the name of a skill's value. One name has one key, whichever skills have it.
using ValueKey = std::uint32_t;

/// The values that every skill has, unless it has a `<Value>` of the same name.
namespace value_keys {
inline constexpr ValueKey range = 0, cooldown = 1, cost = 2, charges = 3, built_in_count = 4;
}

/// Which values each skill has. The loader declares them before any definition is read, so that an expression can
/// name those of a skill that comes later.
struct SkillValueNames {
  /// Null when it is not registered.
  [[nodiscard]] static SkillValueNames* of(const RuleSet& rules) {
    return static_cast<SkillValueNames*>(rules.shared_at(SharedTables::slot<SkillValueNames>));
  }

  /// `amount` is the text of the `<Value>`.
  void declare(SkillId skill, std::string_view name, std::string_view amount);
  /// The key of a name, which is new if need be.
  ValueKey key_of(std::string_view name);
  [[nodiscard]] bool has(SkillId skill, std::string_view name) const;
  [[nodiscard]] bool is_time(SkillId skill, ValueKey key) const;
  /// The end of a message about a name that the skill lacks.
  [[nodiscard]] std::string lacks(const RuleSet& rules, SkillId skill, std::string_view name) const;

  std::vector<std::string> names{"range", "cooldown", "cost", "charges"};  ///< by key
  std::map<std::string, ValueKey, std::less<>> keys{{"range", value_keys::range},
                                                    {"cooldown", value_keys::cooldown},
                                                    {"cost", value_keys::cost},
                                                    {"charges", value_keys::charges}};
  std::map<std::pair<SkillId, ValueKey>, bool> declared;  ///< each `<Value>`, and whether it is a time
  std::set<std::pair<SkillId, ValueKey>> read;            ///< those that an expression names as `skill.value`

  // Derived: how many `KeptSkillValue`s there is room for.
  std::size_t kept_by_departed = 0;
  std::size_t kept_by_projectile = 0;
};

}  // namespace riposte::detail
