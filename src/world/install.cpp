#include "world/install.hpp"

#include "actions/install.hpp"
#include "block/evaluate.hpp"
#include "block/layout.hpp"
#include "buffs/install.hpp"
#include "combat/damage_install.hpp"
#include "combat/effects.hpp"
#include "combat/life.hpp"
#include "combat/orders.hpp"
#include "combat/space_install.hpp"
#include "skills/install.hpp"
#include "states/stack.hpp"
#include "weapons/install.hpp"
#include "world/hero_orders.hpp"
#include "world/host.hpp"
#include "world/machines.hpp"
#include "world/scenario_inputs.hpp"
#include "world/state_hooks.hpp"
#include "world/step.hpp"

namespace riposte::detail {

std::vector<std::string> install_everything(Registry& registry, const Extensions* extensions) {
  install_definitions(registry);
  install_functions(registry);
  install_states(registry);
  install_buffs(registry);
  install_effect_queue(registry);
  install_general_effects(registry);
  install_buttons(registry);
  install_life(registry);
  install_damage(registry);
  install_space(registry);
  install_actions(registry);
  install_weapons(registry);
  install_skills(registry);
  install_order_gate(registry);
  install_conduct(registry);
  install_respawning(registry);
  install_machines(registry);
  install_match(registry);
  install_scenario(registry);
  install_step(registry);
  std::vector<std::string> problems = install_host(registry, extensions);
  install_state_hooks(registry);
  registry.finish.push_back(&lay_out_units);
  return problems;
}

}  // namespace riposte::detail
