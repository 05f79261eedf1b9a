#pragma once

namespace riposte::detail {

class Registry;

/// ApplyBuff, RemoveBuff, Purge, ChangeDuration, SetResource, AddResource, and the `apply_buff` input.
void install_buff_effects(Registry& registry);

}  // namespace riposte::detail
