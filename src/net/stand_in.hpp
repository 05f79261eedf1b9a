#pragma once

#include <span>

#include "sim/sim.hpp"

namespace riposte::detail {

/// Visits what anyone who sees a unit may know. It lists what is public, so a new field is private until it is added.
/// To load, visit a block fresh from `Arena::place`, and offer every attribute.
void visit_public_fields(Fields& f, const RuleSet& rules, Unit unit, std::span<const AttributeId> attributes);

/// Visits the parts of the world that are not pools. The seed is private, since it foretells every roll.
void visit_public_world(Fields& f, const Sim& sim);

}  // namespace riposte::detail
