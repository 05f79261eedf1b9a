#include "systems/skills/install.hpp"

#include "schema/mentions.hpp"
#include "schema/registry.hpp"
#include "systems/skills/casting.hpp"
#include "systems/skills/cooldowns.hpp"
#include "systems/skills/demands.hpp"
#include "systems/skills/slots.hpp"
#include "systems/skills/values.hpp"

namespace riposte::detail {

void install_skills(Registry& registry) {
  install_skill_definitions(registry);
  install_skill_values(registry);
  install_caster_parts(registry);
  install_slots(registry);
  install_cooldowns(registry);
  install_casting(registry);
  install_cast_order(registry);
  install_skill_effects(registry);
  install_skill_functions(registry);
  registry.shared<Mentions>();
  registry.advice.push_back(&advise_on_reachability);
  registry.advice.push_back(&advise_on_control);
  registry.advice.push_back(&advise_on_aim);
  registry.advice.push_back(&advise_on_life);
  registry.advice.push_back(&advise_on_costs);
}

}  // namespace riposte::detail
