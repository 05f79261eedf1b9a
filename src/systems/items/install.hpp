#pragma once

namespace riposte::detail {

class Registry;

void install_items(Registry& registry);

/// GiveItem, TakeItem and AddUses.
void install_item_effects(Registry& registry);
/// MoveItem and DropItem.
void install_item_transfers(Registry& registry);
/// `items`, `priceLeft` and the like.
void install_item_functions(Registry& registry);

}  // namespace riposte::detail
