#pragma once

#include <optional>
#include <string>

#include "block/sim.hpp"

namespace riposte::detail {

/// Visits all live fields of a unit but its id and type. To load, visit a block fresh from `Arena::place`.
void visit_unit(Fields& f, Sim& sim, Unit unit);
/// Visits the whole state. To load, visit an arena fresh from `Arena::clear`.
void visit_world(Fields& f, Sim& sim);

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
