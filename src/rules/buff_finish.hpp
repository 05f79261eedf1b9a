#pragma once

namespace riposte::detail {

class RuleSet;

/// Fills in what is derived in `BuffDef`, `BuffRoom` and `BuffRules`, and checks buffs against other definitions.
void finish_buffs(RuleSet& rules);

}  // namespace riposte::detail
