#include "systems/weapons/attack.hpp"

#include <utility>

#include "systems/weapons/fire.hpp"

namespace riposte::detail {

Verdict check_attack(const Sim& sim, ConstUnit unit, UnitId target) {
  const ConstArms arms(sim.rules, unit);
  if (!arms) return {Reason::not_owned};
  if (can_attack(sim, unit, sim.seen(target))) return {};
  const Ref flag = excluding_flag(sim, arms.call(), arms.def().targets, sim.seen(target), arms.def().attacks_unseen);
  return {Reason::bad_target, flag ? flag : arms.def().ref, {}, arms.def().where};
}

void start_attack(Sim& sim, Unit unit, UnitId target) {
  const Arms arms(sim.rules, unit);
  if (!arms || arms->target == target) return;
  arms->target = target;
  unit.wake(Stage::weapon);
  if (arms->swing != Swing::none) cease_fire(sim, arms, Reason::replaced);
}

void stop_attack(Sim& sim, Unit unit, Reason reason, Ref by) {
  const Arms arms(sim.rules, unit);
  if (!arms) return;
  // A gun that its button works, with no wind-up, goes on firing on the move.
  if (!arms->target && arms->swing != Swing::windup && arms->play == 0) return;
  const bool lost = arms->target && !can_attack(sim, unit, sim.seen(arms->target));
  unit.wake(Stage::orders);
  const UnitId target = std::exchange(arms->target, {});
  cease_fire(sim, arms, lost ? Reason::target_lost : reason, by, target);
  release_grip(sim, arms, Grip::fire);
}

StateId attack_state(const Sim& sim, ConstUnit unit) {
  const ConstArms arms(sim.rules, unit);
  return arms ? arms.def().state : StateId{};
}

}  // namespace riposte::detail
