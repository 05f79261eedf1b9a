#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/stored.hpp"

namespace riposte {

/// Something in a world that other rules have no place for.
struct MigrationLoss {
  UnitId unit{};      ///< none for a projectile, a zone or another field of the world
  std::string field;  ///< such as `buffs[2]`
  std::string message;
  bool clamped = false;     ///< it is kept, within its new bounds; otherwise it is dropped
  std::string unit_name{};  ///< its id in the scenario, or its type, "#" and a number
};
/// Such as `unit wolf#3, buffs[2]: it is dropped: the buff "slow" is gone`.
[[nodiscard]] std::string to_string(const MigrationLoss& loss);

/// What moving a world to other rules would do.
struct MigrationReport {
  std::vector<std::string> rule_changes;  ///< such as `<Buff id="slow"> is gone`
  std::vector<MigrationLoss> losses;      ///< by unit
};
/// Called once, before anything changes; false refuses. It must not change the world. When it is empty, a migration
/// is accepted only if it has no losses.
using AcceptMigration = std::function<bool(const MigrationReport&)>;

/// As `load_world`, for a world that was saved under other rules. Definitions are matched by name. Deadlines and
/// amounts that were read already stay as they are; attributes and conflicts are worked out again at once, and the
/// events of that come out with the next step's. A refusal changes nothing.
[[nodiscard]] Fault migrate_world(World& world, std::string_view bytes, const AcceptMigration& accept);

/// Moves a running world to other rules in the same way, between steps. Afterwards the world's earlier views,
/// snapshots, ids of definitions and recorders no longer fit it, and peers must reload on the same tick. It allocates.
[[nodiscard]] Fault reload_rules(World& world, const Rules& rules, const AcceptMigration& accept);
/// The same, refused if anything would be dropped or clamped.
[[nodiscard]] Fault reload_rules(World& world, const Rules& rules);

}  // namespace riposte
