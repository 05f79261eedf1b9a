#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "schema/effect.hpp"
#include "schema/rule_set.hpp"

namespace riposte::detail {

/// What stands inside each definition at any depth, inherited and expanded parts included, for checks that follow one
/// definition to another. Forms fill it in when it is registered with `Registry::shared`.
struct Mentions {
  struct Inside {
    std::vector<Effect> effects;  ///< a nested effect comes before the one that holds it
    std::vector<Ref> named;       ///< by attributes, with repeats; not by expressions
  };

  /// Null when it is not registered.
  [[nodiscard]] static Mentions* of(const RuleSet& rules) {
    return static_cast<Mentions*>(rules.shared_at(SharedTables::slot<Mentions>));
  }

  [[nodiscard]] std::span<const Effect> effects_in(Ref definition) const {
    const auto found = inside.find(definition);
    return found != inside.end() ? found->second.effects : std::span<const Effect>{};
  }

  std::map<Ref, Inside> inside;  ///< has each definition that a file wrote
  Inside outside;                ///< what stands in no definition, such as a scenario
  std::set<Ref> in_expressions;  ///< what any expression names as a value
  Inside* filling = nullptr;     ///< that of the definition being read
};

}  // namespace riposte::detail
