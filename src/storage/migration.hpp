#pragma once

#include <span>
#include <string>
#include <vector>

#include "riposte/reload.hpp"
#include "storage/stored_state.hpp"

namespace riposte::detail {

/// One line for each top-level element or declared name that differs, such as `<Buff id="slow"> is gone`.
[[nodiscard]] std::vector<std::string> rule_changes(const RuleSet& earlier, const RuleSet& later);
/// The first few lines, and how many more there are.
[[nodiscard]] std::string summary_of(std::span<const std::string> lines);

/// Loads a state that other rules made, and adds what did not fit to the report. Says why it refuses, and then leaves
/// the world in need of a restore or another load. What the change of rules sets off is left as pending events.
[[nodiscard]] std::string migrate_state(World& world, StoredState state, NameTable& names, const StateOrigin& origin,
                                        MigrationReport& report);

/// A cast or a passive that a unit had, and that may have held buffs.
struct BuffHolder {
  UnitId unit;
  std::string skill;
  std::uint32_t serial = 0;  ///< of the cast; 0 for a passive
  std::size_t node = 0;      ///< of the cast's tree
};
/// What a migration must put right once the state is loaded, since it takes the simulation.
struct Repairs {
  std::vector<BuffHolder> holders;
  std::vector<std::pair<UnitId, std::uint32_t>> reread;  ///< the serials of buff instances that gained a modifier
  std::vector<std::pair<UnitId, BuffId>> innate;         ///< buffs that a unit must be given
  std::vector<UnitId> passives;                          ///< units whose passives must be looked at
};

/// Rewrites the stored units for the new rules. Lists that are stored by position, such as a unit's weapons, are
/// matched by what each position stood for under the earlier rules.
[[nodiscard]] Repairs rearrange_units(StoredState& state, NameTable& names, const Rules& rules,
                                      const StateOrigin& origin, LossList& losses);

}  // namespace riposte::detail
