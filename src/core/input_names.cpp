#include "riposte/input.hpp"

namespace riposte {

std::string_view name_of(InputType type) {
  switch (type) {
    case InputType::none: return "none";
    case InputType::cast: return "cast";
    case InputType::move: return "move";
    case InputType::attack: return "attack";
    case InputType::attack_move: return "attackMove";
    case InputType::stop: return "stop";
    case InputType::recall: return "recall";
    case InputType::hold: return "hold";
    case InputType::release: return "release";
    case InputType::press: return "press";
    case InputType::equip: return "equip";
    case InputType::face: return "face";
    case InputType::push_state: return "pushState";
    case InputType::remove_state: return "removeState";
    case InputType::apply_buff: return "applyBuff";
    case InputType::run_effects: return "runEffects";
    case InputType::signal: return "signal";
    case InputType::report_hit: return "reportHit";
    case InputType::scenario_step: return "scenarioStep";
  }
  return {};
}

}  // namespace riposte
