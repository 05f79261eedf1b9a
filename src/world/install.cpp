#include "world/install.hpp"

#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "sim/signals.hpp"
#include "sim/spawning.hpp"
#include "sim/unit.hpp"
#include "systems/actions/install.hpp"
#include "systems/buffs/install.hpp"
#include "systems/damage/damage.hpp"
#include "systems/items/install.hpp"
#include "systems/orders/orders.hpp"
#include "systems/skills/install.hpp"
#include "systems/space/install.hpp"
#include "systems/states/stack.hpp"
#include "systems/weapons/install.hpp"
#include "world/extensions.hpp"
#include "world/host_inputs.hpp"
#include "world/step.hpp"

namespace riposte::detail {

std::vector<std::string> install_everything(Registry& registry, const Extensions* extensions) {
  install_definitions(registry);
  registry.finish_last.push_back(&lay_out_units);
  install_functions(registry);
  install_signals(registry);
  install_states(registry);
  install_buffs(registry);
  install_effect_queue(registry);
  install_general_effects(registry);
  install_buttons(registry);
  install_spawning(registry);
  install_life(registry);
  install_damage(registry);

  install_space(registry);
  install_actions(registry);
  install_weapons(registry);
  install_skills(registry);
  install_items(registry);
  install_orders(registry);
  install_match(registry);
  install_host_inputs(registry);
  install_indicators(registry);
  install_scenario(registry);
  install_step(registry);
  std::vector<std::string> problems = install_host(registry, extensions);
  install_state_hooks(registry);

  install_texts(registry);
  return problems;
}

}  // namespace riposte::detail
