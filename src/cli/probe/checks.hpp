#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/probe/probe.hpp"
#include "riposte/skills.hpp"

namespace riposte::cli {

/// Watches one play for what is never right, and adds it to the play's violations.
class PlayChecks {
 public:
  /// Make it just before the tick of the order. `undisturbed` is null for that play itself.
  PlayChecks(const Setup& setup, const World& world, Play& play, const Play* undisturbed);

  /// Call it after each step. `orders` is how many casts of the subject have been ordered so far.
  void check_tick(std::int32_t orders, bool recast_now);
  /// What would be wrong if the play ended now. It also notes in the play what the units are left with.
  [[nodiscard]] std::vector<Violation> check_end();

 private:
  void check_owners(const UnitView& unit);
  [[nodiscard]] std::int64_t payments_seen(const UnitView& caster, const Tooltip::Cost& cost, bool committed) const;
  void check_costs(std::int32_t orders, bool recast_now);
  void check_leftovers(const UnitView& unit, std::vector<Violation>& found);
  void check_abilities(const UnitView& unit, std::vector<Violation>& found);
  [[nodiscard]] Violation outlives(const UnitView& unit, Ref held, std::string_view after) const;
  /// Empty for a unit that the scenario does not list.
  [[nodiscard]] std::string expectation(UnitId unit, std::string_view attribute, const std::string& value) const;
  void add(Violation violation);

  const Setup& setup_;
  const Rules& rules_;
  const World& world_;
  Play& play_;
  const Play* undisturbed_;
  std::set<Holding> cleaned_up_;  ///< what the undisturbed use took away again
  std::vector<Input> abilities_;  ///< the orders and states that were accepted before the use
  std::vector<Tooltip::Cost> costs_;
  std::vector<Number> last_values_;  ///< of the caster's attributes, by id
  std::map<AttributeId, std::int64_t> payments_;
  std::int64_t last_rounds_ = 0;
  std::map<UnitId, Ref> lifted_by_;  ///< the unit's own buff that began its motion
  std::set<Holding> ownerless_;      ///< what had no owner on the last tick
  std::set<Holding> ownerless_now_;
};

/// Whether something is under way that will end by itself.
[[nodiscard]] bool anything_pending(const World& world);
/// The value of `<Expect stack>` or `<Expect buffs>` for a unit, with one definition left out.
[[nodiscard]] std::string stack_words(const Rules& rules, const UnitView& unit, Ref without = {});
[[nodiscard]] std::string buff_words(const Rules& rules, const UnitView& unit, Ref without = {});

}  // namespace riposte::cli
