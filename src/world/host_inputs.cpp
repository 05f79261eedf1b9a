#include "world/host_inputs.hpp"

#include <algorithm>

#include "schema/registry.hpp"
#include "sim/inputs.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/buffs/edit.hpp"
#include "systems/buffs/host_bases.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/damage/damage.hpp"
#include "systems/skills/slots.hpp"
#include "systems/space/movement_parts.hpp"

namespace riposte::detail {
namespace {

/// What reaches `unit` from the input's source. With none, or one that is gone, it is of no team and of level 1.
Call call_from_source(const Sim& sim, Unit unit, const Input& input) {
  const ConstUnit source = sim.seen(input.target);
  Call call{source ? Context::of(source) : Context{}, {}, unit};
  call.context.target = unit.id();
  call.context.source = input.target;
  call.context.amount = input.amount;
  if (!source) call.context.point = unit->position;
  return call;
}

Verdict check_living(const Sim& /*sim*/, ConstUnit unit, const Input& /*input*/, EntryFilter /*gone*/) {
  return {unit.able() ? Reason::none : Reason::dead};
}

Verdict check_set_value(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  const auto attribute = AttributeId::of(input.what);
  if (!attribute) return {Reason::unknown_definition};
  const AttributeDef& def = sim.rules[attribute];
  if (!def.resource && !host_sets_base(unit.type(), attribute)) return {Reason::not_owned, {}, {}, unit.type().where};
  const bool needs_life = def.resource && (!def.persist || attribute == attributes::health);
  return {needs_life && !unit.able() ? Reason::dead : Reason::none};
}

void write_health(Sim& sim, Unit unit, Number health) {
  unit.set_value(attributes::health, health);
  if (sim.rules[attributes::health].watched) refresh_formulas(sim, unit);
}

void run_set_value(Sim& sim, Unit unit, const Input& input) {
  const auto attribute = AttributeId::of(input.what);
  if (!sim.rules[attribute].resource) return set_host_base(sim, unit, attribute, input.amount);
  if (host_keeps(unit, attribute)) return write_health(sim, unit, std::max(input.amount, least_host_health));
  set_resource(sim, unit, attribute, input.amount);
  if (attribute == attributes::health && !unit.able()) mark_dying(unit, call_from_source(sim, unit, input).context);
}

Verdict check_set_level(const Sim& /*sim*/, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  if (input.what && input.what.kind != Kind::skill) return {Reason::unknown_definition};
  if (input.what && find_slot(unit, SkillId::of(input.what)) == nullptr) return {Reason::not_owned};
  const bool fits = input.index >= (input.what ? 0 : 1) && input.index <= 10000;
  return {fits ? Reason::none : Reason::out_of_range};
}

void run_set_level(Sim& sim, Unit unit, const Input& input) {
  const Call call = call_from_source(sim, unit, input);
  if (!input.what) return set_unit_level(sim, call, input.index);
  SkillSlot& slot = *unit.writable(find_slot(unit, SkillId::of(input.what)));
  if (slot.set_level != input.index + 1) set_skill_level(sim, call, slot, static_cast<std::int16_t>(input.index));
}

Verdict check_place(const Sim& /*sim*/, ConstUnit /*unit*/, const Input& input, EntryFilter /*gone*/) {
  return {input.has_point ? Reason::none : Reason::bad_target};
}

void run_place(Sim& sim, Unit unit, const Input& input) {
  // Where the host keeps the position, this is how the unit moves: it carries a displacement out, and does not end it.
  const bool moves = unit.type().host_position;
  if (!moves) end_motions_for_placing(sim, unit);
  const Vec3 from = unit->position;
  put_body(sim, unit, input.point);
  forget_path(unit);
  unit.wake(Stage::orders);
  if (moves && moves_are_heard(sim, unit)) announce_move(sim, unit, length(flat(unit->position - from)));
}

Verdict check_add_buff(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter gone) {
  return input.index < 0 ? Verdict{Reason::out_of_range} : check_host_input<Kind::buff>(sim, unit, input, gone);
}

Verdict add_buff(Sim& sim, Unit unit, const Input& input) {
  BuffRequest request{BuffId::of(input.what)};
  if (input.index > 0) request.duration = Ticks{input.index};
  return inflict_buff(sim, call_from_source(sim, unit, input), request);
}

void run_remove_buff(Sim& sim, Unit unit, const Input& input) {
  const auto takes = [&](const BuffSlot& slot) { return Ref(slot.buff) == input.what; };
  end_buffs(sim, unit, takes, Reason::removed, {}, input.target);
}

Verdict check_purge(const Sim& /*sim*/, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  if (input.what && input.what.kind != Kind::flag && input.what.kind != Kind::buff) return {Reason::unknown_definition};
  if (input.index != 0 && input.index != 1) return {Reason::out_of_range};
  return {unit->alive != 0 ? Reason::none : Reason::dead};
}

void run_purge(Sim& sim, Unit unit, const Input& input) {
  const auto takes = [&](const BuffSlot& slot) {
    const BuffDef& def = sim.rules[slot.buff];
    const bool picked = input.what.kind == Kind::flag ? def.labels.has(FlagId::of(input.what))
                        : input.what                  ? def.ref == input.what
                                                      : def.debuff;
    return picked && can_purge(sim.rules, slot, input.index == 1 ? Dispel::strong : Dispel::basic);
  };
  end_buffs(sim, unit, takes, Reason::purged, {}, input.target);
}

void run_kill(Sim& sim, Unit unit, const Input& input) {
  write_health(sim, unit, {});
  mark_dying(unit, call_from_source(sim, unit, input).context);
}

Verdict check_revive(const Sim& /*sim*/, ConstUnit unit, const Input& /*input*/, EntryFilter /*gone*/) {
  return {unit->alive == 0 ? Reason::none : Reason::not_needed};
}

}  // namespace

Verdict apply_input(Sim& sim, const Input& input) {
  Verdict verdict = is_order(input.type) ? Verdict{Reason::needs_step} : check_input(sim, input);
  if (!verdict.accepted()) {
    refuse_input(sim, input, verdict);
    return verdict;
  }
  const Acting acting(sim, input.unit);
  // Whether a buff lands is known only by applying it.
  verdict = input.type == InputType::add_buff ? add_buff(sim, acting.unit, input) : perform_input(sim, input);
  if (!acting.unit.able()) die_if_spent(sim, acting.unit);
  return verdict;
}

void install_host_inputs(Registry& registry) {
  registry.on(InputType::set_value, {&check_set_value, &run_set_value});
  registry.on(InputType::set_level, {&check_set_level, &run_set_level});
  registry.on(InputType::place, {&check_place, &run_place});
  registry.on(InputType::add_buff,
              {&check_add_buff, [](Sim& sim, Unit unit, const Input& input) { add_buff(sim, unit, input); }});
  registry.on(InputType::remove_buff, {&check_host_input<Kind::buff>, &run_remove_buff});
  registry.on(InputType::purge, {&check_purge, &run_purge});
  registry.on(InputType::kill, {&check_living, &run_kill});
  registry.on(InputType::revive, {&check_revive, [](Sim& sim, Unit unit, const Input&) { revive_unit(sim, unit); }});
}

}  // namespace riposte::detail
