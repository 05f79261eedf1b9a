#pragma once

namespace riposte::detail {

class RuleSet;

/// Fills in what is derived in `AttributeDef`, `Bases` and `AttributeTables`, and reports formulas that form a cycle.
void order_attributes(RuleSet& rules);

}  // namespace riposte::detail
