#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "schema/effect.hpp"
#include "schema/mentions.hpp"

namespace riposte::detail {

class Form;
class Registry;
class Scope;

/// Effects that the state refers to until they run, such as those of an `<After>`.
struct StoredEffects {
  static constexpr std::size_t most_variables = 8;

  EffectList effects;
  /// The effects read their own variables, from 0. Each is a copy of the variable with this index in the outer scope.
  std::vector<std::uint16_t> captured;
  /// Where the state keeps each of those: in the order of their names, which reordering the effects leaves alone.
  std::vector<std::size_t> places;
  /// Of its element's name and, for a list that captures, the names of its variables and of its kinds of effect.
  std::uint64_t shape = 0;
  bool captures = false;
  Where where;
  const Mentions::Inside* definition = nullptr;
  /// What the state holds; never 0. It depends only on the definition, the shape and the place among that definition's
  /// lists of that shape. So it survives other changes, and is lost when nothing tells which list it was.
  std::uint64_t key = 0;
};

struct StoredEffectTable {
  std::vector<std::shared_ptr<StoredEffects>> lists;  ///< by key, once the rules are finished
  bool delays = false;                                ///< the rules have an `<After>`
  bool riders = false;                                ///< they have an `<Empower>` or a `<PerformAttack>`

  /// Null when there is none.
  [[nodiscard]] const StoredEffects* find(std::uint64_t key) const;
};

/// Reads the element's effects. Without `capture`, naming a variable in them is an error.
[[nodiscard]] std::shared_ptr<const StoredEffects> read_stored_effects(Form& f, bool capture);

void install_stored_effects(Registry& registry);

}  // namespace riposte::detail
