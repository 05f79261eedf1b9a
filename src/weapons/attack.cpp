#include "weapons/attack.hpp"

#include <algorithm>

#include "block/evaluate.hpp"
#include "combat/targeting.hpp"
#include "weapons/fire.hpp"

namespace riposte::detail {

Verdict check_attack(const Sim& sim, Unit unit, UnitId target) {
  const Arms arms(sim.rules, unit);
  if (!arms) return {Reason::not_owned};
  if (passes(sim, arms.call(), arms.def().targets, sim.glimpse(target))) return {};
  const Ref flag = excluding_flag(sim, arms.call(), arms.def().targets, sim.glimpse(target));
  return {Reason::bad_target, flag ? flag : arms.def().ref, {}, arms.def().where};
}

void start_attack(Sim& sim, Unit unit, UnitId target) {
  const Arms arms(sim.rules, unit);
  if (!arms || arms->target == target) return;
  arms->target = target;
  unit.wake(Stage::weapon);
  if (arms->swing != Swing::none) cease_fire(sim, arms, Reason::replaced);
}

void stop_attack(Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  if (!arms) return;
  // A gun that its button works, with no wind-up, goes on firing on the move.
  if (!arms->target && arms->swing != Swing::windup && arms->play == 0) return;
  arms->target = {};
  cease_fire(sim, arms, Reason::cancelled);
  release_grip(sim, arms, Grip::fire);
}

StateId attack_state(const Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  return arms ? arms.def().state : StateId{};
}

UnitId attack_target(Unit unit) {
  const std::span<Hand> hand = unit.part<Hand>();
  return hand.empty() ? UnitId{} : hand[0].target;
}

Number attack_range(const Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  return arms ? std::max(evaluate(sim, arms.def().range, arms.call()), Number{}) : Number{};
}

bool in_attack_range(const Sim& sim, Unit unit, UnitId target) {
  const Unit seen = sim.glimpse(target);
  return seen && Arms(sim.rules, unit) && in_reach(unit->position, seen, attack_range(sim, unit));
}

bool winding_up(Unit unit) {
  const std::span<Hand> hand = unit.part<Hand>();
  return !hand.empty() && hand[0].swing != Swing::none;
}

Tick next_attack(const Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  return arms ? arms.due() : never;
}

}  // namespace riposte::detail
