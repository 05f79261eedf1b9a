#pragma once

#include "schema/rule_set.hpp"

namespace riposte::detail {

/// Gives each unit type its layout. It is the last finishing step, since the parts' sizes depend on the others.
void lay_out_units(RuleSet& rules);

}  // namespace riposte::detail
