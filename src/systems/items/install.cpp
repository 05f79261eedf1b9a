#include "systems/items/install.hpp"

#include "systems/items/inventory.hpp"

namespace riposte::detail {

void install_items(Registry& registry) {
  install_item_definitions(registry);
  install_inventory(registry);
  install_item_effects(registry);
  install_item_transfers(registry);
  install_item_functions(registry);
}

}  // namespace riposte::detail
