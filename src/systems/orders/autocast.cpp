#include <algorithm>

#include "schema/form.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "systems/orders/orders.hpp"
#include "systems/skills/demands.hpp"
#include "systems/skills/slots.hpp"
#include "systems/space/targeting.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

/// Whether a cast of its own would disturb nothing but an attack.
bool is_free_to_autocast(const Sim& sim, ConstUnit unit) {
  const InputType order = current_order(unit).type;
  if (order != InputType::none && order != InputType::attack && order != InputType::attack_move) return false;
  for (const Entry& entry : stack_of(unit)) {
    if (entry.owner.kind == OwnerKind::skill) return false;
  }
  return compelling_entry(sim, unit) == nullptr;
}

/// None when there is no unit at which the cast would be accepted.
UnitId pick_autocast_target(const Sim& sim, ConstUnit unit, SkillId skill, Call call) {
  const AutocastDef& def = sim.rules[skill].autocast;
  const Number radius =
      def.radius.given ? evaluate(sim, def.radius, call) : cast_range(sim, unit, skill).value_or(Number{});
  UnitId best;
  Number least;
  for (const Match& match : Found(sim, call, Area::circle(unit->position, radius), def.filter)) {
    call.context.target = match.id;
    const Number key =
        def.prefer.given ? evaluate(sim, def.prefer, call) : distance(unit->position, sim.seen(match.id)->position);
    if ((best && key >= least) || !check_cast(sim, unit, Input::cast(unit.id(), skill, match.id)).accepted()) continue;
    best = match.id;
    least = key;
  }
  return best;
}

void try_autocast(Sim& sim, ConstUnit unit, const SkillSlot& slot) {
  const SkillDef& skill = sim.rules[slot.skill];
  if (ConstCastList(sim.rules, unit).ordered(slot.skill) != nullptr || !check_ready(sim, unit, slot.skill).accepted() ||
      !is_free_to_autocast(sim, unit))
    return;
  const Call call = skill_call(unit, slot.skill, level_of(sim, unit, slot));
  if (!holds(sim, skill.autocast.condition, call)) return;
  const bool is_aimed = skill.demands.aim != CastAim::none;
  const Input cast =
      Input::cast(unit.id(), slot.skill, is_aimed ? pick_autocast_target(sim, unit, slot.skill, call) : UnitId{});
  if (is_aimed ? static_cast<bool>(cast.target) : check_cast(sim, unit, cast).accepted()) perform_input(sim, cast);
}

/// The looks fall on multiples of the period, so that they need no memory.
void take_autocast_turn(Sim& sim, ConstUnit unit) {
  if (!unit.type().facet<SkillKit>().may_autocast) return;
  for (const SkillSlot& slot : unit.part<SkillSlot>()) {
    if (!unit.able() || !autocasts(sim.rules, slot) || !sim.rules[slot.skill].autocast.casts) continue;
    const std::int32_t every = sim.rules[slot.skill].autocast.every.value;
    const std::int32_t late = sim.now().value % every;
    sim.own_schedule(unit).ask(Stage::transitions, sim.now() + Ticks{every - late});
    if (late == 0) try_autocast(sim, unit, slot);
  }
}

void wake_for_autocast(Sim& /*sim*/, Unit unit) {
  if (unit.type().facet<SkillKit>().may_autocast) unit.wake(Stage::transitions);
}

Verdict check_autocast_switch(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  const SkillId skill = SkillId::of(input.what);
  if (!skill) return {Reason::unknown_definition};
  const bool has_switch = find_slot(unit, skill) != nullptr && sim.rules[skill].autocast.given;
  return has_switch ? Verdict{} : Verdict{Reason::not_owned, {}, {}, sim.rules[skill].where};
}

void switch_autocast(Sim& sim, Unit unit, const Input& input) {
  SkillSlot& slot = *unit.writable(find_slot(unit, SkillId::of(input.what)));
  const bool on = input.type == InputType::autocast_on;
  if (on == autocasts(sim.rules, slot)) return;
  slot.switched ^= 1U;
  wake_for_autocast(sim, unit);
  sim.emit({.type = EventType::autocast_switched,
            .unit = unit.id(),
            .what = slot.skill,
            .count = on ? 1 : 0,
            .rule = sim.rules[slot.skill].autocast.where});
}

void describe_autocast_switch(Form& f, OrderDef& order) {
  f.about("Switches a skill's autocast on or off. It disturbs no other order.");
  SkillId skill;
  bool on = true;
  if (f.need("skill", skill, "The skill.")) {
    f.later([skill, where = f.where("skill")](RuleSet& rules) {
      if (!rules[skill].autocast.given)
        rules.error(where, "skill " + in_quotes(rules.name(skill)) + " has no <Autocast>");
    });
  }
  f.may("on", on, "Whether it is switched on.");
  order.input.type = on ? InputType::autocast_on : InputType::autocast_off;
  order.input.what = skill;
}

}  // namespace

void install_autocast(Registry& registry) {
  registry.on(Stage::transitions, &take_autocast_turn);
  for (const Moment moment : {Moment::spawn, Moment::revive, Moment::loaded}) registry.on(moment, &wake_for_autocast);
  for (const InputType type : {InputType::autocast_on, InputType::autocast_off})
    registry.on(type, {&check_autocast_switch, &switch_autocast});
  install_order(registry, "SetAutocast", InputType::autocast_on, Traits::none, &describe_autocast_switch);
}

}  // namespace riposte::detail
