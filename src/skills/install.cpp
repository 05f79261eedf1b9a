#include "skills/install.hpp"

#include "rules/mentions.hpp"
#include "rules/registry.hpp"
#include "skills/casting.hpp"
#include "skills/cooldowns.hpp"
#include "skills/demands.hpp"
#include "skills/slots.hpp"
#include "skills/vocabulary.hpp"

namespace riposte::detail {

void install_skills(Registry& registry) {
  install_skill_definitions(registry);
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
}

}  // namespace riposte::detail
