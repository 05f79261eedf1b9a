#pragma once

#include <optional>
#include <string>

#include "sim/sim.hpp"

namespace riposte::detail {

/// Visits all live fields of a unit but its id and type. To load, visit a block fresh from `Arena::place`.
void visit_unit_fields(Fields& f, const RuleSet& rules, Unit unit);
/// Visits a row of the unit table: its generation, and its unit if it has one. A row past the end is a free one.
void visit_row(Fields& f, const Sim& sim, std::uint32_t index);
/// The same for a visit that loads. The index is below `Arena::max_units`.
void load_row(Fields& f, Sim& sim, std::uint32_t index);
/// Visits the tick, the seed and the world's parts.
void visit_world_fields(Fields& f, const Sim& sim);
/// Visits the whole state. To load, visit an arena fresh from `Arena::clear`.
void visit_world(Fields& f, Sim& sim);
/// Rebuilds what a loaded unit derives. Call it for each, only once the load is known to be good.
void finish_loading(Sim& sim, Unit unit);

/// Fields that are zero count as absent, so a new field does not change a checksum until it is used.
[[nodiscard]] std::uint64_t checksum_of(const Sim& sim);
[[nodiscard]] std::uint64_t checksum_of(const Sim& sim, Unit unit);

struct Difference {
  UnitId unit;        ///< none for a field of the world
  std::string field;  ///< such as `stack[0].endsAt`
  std::string left;
  std::string right;
};
/// The first field, in logical order, on which two worlds differ.
[[nodiscard]] std::optional<Difference> first_difference(const Sim& left, const Sim& right);

}  // namespace riposte::detail
