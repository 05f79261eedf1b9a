#pragma once

#include "riposte/ids.hpp"
#include "schema/effect.hpp"

namespace riposte::detail {

class Form;

/// Reads the `skillLevels` and `buffs` of a scenario's `<Unit>`, as the effects that give them.
[[nodiscard]] EffectList describe_unit_setup(Form& f, UnitTypeId type);

}  // namespace riposte::detail
