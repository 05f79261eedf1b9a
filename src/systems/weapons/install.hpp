#pragma once

namespace riposte::detail {

class Registry;

void install_weapons(Registry& registry);

/// What rules can say about weapons: Equip and the other effects, the `weapon.` properties, and the probes.
void install_weapon_vocabulary(Registry& registry);

}  // namespace riposte::detail
