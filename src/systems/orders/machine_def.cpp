#include "systems/orders/machine_def.hpp"

#include <algorithm>

#include "schema/form.hpp"

namespace riposte::detail {

void Transition::describe(Form& f) {
  f.about(
      "Taken when all that it asks for holds and the stack admits where it leads. Then its effects and orders run.");
  where = f.where();
  f.may("from", from, "The machine's top state, or the unit's current state, must be one of these. Any, unless given.");
  f.may("on", on, "It is tried only when this signal is raised on the unit.");
  f.may("after", after, "How long the machine must have been in its top state.");
  f.may("target", Formula{target}, "A unit that must exist. The condition and the effects read it as `target`.");
  f.may("when", Formula{when}, "A condition.");
  int moves = 0;
  const auto choose = [&](bool chosen, Move how) {
    moves += chosen ? 1 : 0;
    if (chosen) move = how;
  };
  choose(f.may("goTo", to, "Takes the place of the machine's top state."), Move::go_to);
  choose(f.may("push", to, "Goes above the machine's top state, which is suspended until the machine returns to it."),
         Move::push);
  bool returns = false;
  bool ends = false;
  f.may("return", returns, "Leaves the machine's top state for the one beneath it.");
  f.may("end", ends, "Ends the state that the machine runs `within`.");
  choose(returns, Move::back);
  choose(ends, Move::end);
  if (moves > 1) f.error("a transition has at most one of \"goTo\", \"push\", \"return\" and \"end\"");
  f.effects(effects);
}

void MachineDef::describe(Form& f) {
  f.about(
      "Transitions between states, which any unit type can share. Each time it looks, it takes the first that fits.");
  f.may("initial", initial, "The state that it starts in.");
  f.may("within", within,
        "It runs only while the unit has this state, and its own states are sub-states: one that is cancelled ends "
        "this too.");
  f.may("every", every, "How often it looks at conditions. Signals and `after` do not wait for that.");
  f.each("Transition", [&](Form& child) { transitions.emplace_back().describe(child); });
  f.effects("OnUpdate", on_update,
            "The global state: effects that run each time it looks, whatever state the unit is in.");
  if (every.value < 1) f.error("\"every\" must be at least one tick", "every");
  for (const Transition& transition : transitions) {
    if (transition.move == Transition::Move::end && !within && f.reading())
      f.rules().error(transition.where, "\"end\" needs a machine that has \"within\"");
  }
}

void MachineList::describe(Form& f) {
  f.may("machines", machines, "The machines that run on it, in this order.");
  for (auto machine = machines.begin(); machine != machines.end(); ++machine) {
    if (std::find(machines.begin(), machine, *machine) != machine)
      f.error("the machine \"" + std::string(f.rules().name(*machine)) + "\" is listed twice", "machines");
  }
}

}  // namespace riposte::detail
