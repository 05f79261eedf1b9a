#include "riposte/hud.hpp"

#include "bindings/boundary.hpp"
#include "riposte/buffs.hpp"
#include "riposte/skills.hpp"
#include "riposte/texts.hpp"
#include "sim/access.hpp"
#include "sim/inputs.hpp"
#include "systems/orders/custom_orders.hpp"

using namespace riposte;
using namespace riposte::detail::c;

namespace {

std::string_view optional_text(const char* text) { return text != nullptr ? text : ""; }

/// The rules' own copy of the name, which ends in a NUL.
riposte_named_value named_by(const UnitView& unit, Ref what, Number amount) {
  return {.what = to_c(what), .name = to_c(detail::Access::sim(unit).rules.name(what)), .amount = amount.raw};
}

/// For a lookup that may allocate, in a function with no status.
template <class Find>
const char* text_or_empty(const riposte_rules* rules, const char* key, Find find) {
  const char* text = "";
  if (rules == nullptr || key == nullptr) return text;
  guarded([&] { return write_plain(&text, to_c(find())); });
  return text;
}

}  // namespace

const char* riposte_rules_text(const riposte_rules* rules, riposte_ref definition, const char* key,
                               const char* language) {
  return text_or_empty(rules, key,
                       [&] { return text_of(rules->rules, from_c(definition), key, optional_text(language)); });
}

const char* riposte_rules_meta(const riposte_rules* rules, riposte_ref definition, const char* key) {
  return text_or_empty(rules, key, [&] { return meta_of(rules->rules, from_c(definition), key); });
}

riposte_status riposte_unit_text(const riposte_world* world, riposte_unit_id unit, riposte_ref definition,
                                 const char* key, const char* language, int32_t level, const char** out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    if (key == nullptr) return fail_null();
    world->text = text_for(it, from_c(definition), key, optional_text(language), level);
    return write_plain(out, world->text.c_str());
  });
}

riposte_status riposte_unit_check_skill(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                        riposte_verdict* out) {
  return read_unit<SkillId>(
      world, unit, skill, [&](const UnitView& it, SkillId id) { return write_sized(out, to_c(check_skill(it, id))); });
}

riposte_status riposte_unit_check_target(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                         riposte_unit_id target, riposte_verdict* out) {
  return read_unit<SkillId>(world, unit, skill, [&](const UnitView& it, SkillId id) {
    return write_sized(out, to_c(check_target(it, id, {target})));
  });
}

riposte_status riposte_unit_aim(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                riposte_aim_view* out) {
  return read_unit<SkillId>(world, unit, skill, [&](const UnitView& it, SkillId id) {
    const AimView v = aiming_of(it, id);
    return write_sized(out, {.kind = static_cast<riposte_aim_kind>(v.kind),
                             .has_range = v.range.has_value(),
                             .clamps = v.clamps,
                             .range = v.range.value_or(Number{}).raw,
                             .team = static_cast<riposte_target_team>(v.team),
                             .life = static_cast<riposte_target_life>(v.life),
                             .includes_self = v.includes_self,
                             .label_count = count_to_c(v.labels.size())});
  });
}

riposte_status riposte_unit_aim_label(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                      uint32_t index, riposte_target_label* out) {
  return read_unit<SkillId>(world, unit, skill, [&](const UnitView& it, SkillId id) {
    const std::vector<TargetLabel> labels = aiming_of(it, id).labels;
    if (index >= labels.size()) return fail_index();
    return write_sized(out, {.what = to_c(labels[index].what), .excluded = labels[index].excluded});
  });
}

riposte_status riposte_unit_indicator(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                      const riposte_vec3* point, riposte_unit_id target, riposte_indicator_view* out) {
  return read_unit<SkillId>(world, unit, skill, [&](const UnitView& it, SkillId id) {
    const std::optional<IndicatorView> found =
        indicator_of(it, id, point != nullptr ? std::optional(from_c(*point)) : std::nullopt, {target});
    const IndicatorView v = found.value_or(IndicatorView{});
    return write_sized(out, {.shown = found.has_value(),
                             .shape = static_cast<riposte_zone_shape>(v.shape),
                             .position = to_c(v.position),
                             .end = to_c(v.end),
                             .radius = v.radius.raw,
                             .angle = v.angle.raw,
                             .end_radius = v.end_radius.raw});
  });
}

riposte_status riposte_unit_tooltip(const riposte_world* world, riposte_unit_id unit, riposte_ref skill, int32_t level,
                                    riposte_tooltip_view* out) {
  return read_unit<SkillId>(world, unit, skill, [&](const UnitView& it, SkillId id) {
    const Tooltip v = tooltip_of(it, id, level);
    return write_sized(out, {.level = v.level,
                             .cooldown = v.cooldown.value,
                             .charges = v.charges,
                             .has_range = v.range.has_value(),
                             .range = v.range.value_or(Number{}).raw,
                             .cost_count = count_to_c(v.costs.size()),
                             .value_count = count_to_c(v.values.size())});
  });
}

riposte_status riposte_unit_tooltip_cost(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                         int32_t level, uint32_t index, riposte_named_value* out) {
  return read_unit<SkillId>(world, unit, skill, [&](const UnitView& it, SkillId id) {
    const std::vector<Tooltip::Cost> costs = tooltip_of(it, id, level).costs;
    if (index >= costs.size()) return fail_index();
    return write_sized(out, named_by(it, costs[index].resource, costs[index].amount));
  });
}

riposte_status riposte_unit_tooltip_value(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                          int32_t level, uint32_t index, riposte_named_value* out) {
  return read_unit<SkillId>(world, unit, skill, [&](const UnitView& it, SkillId id) {
    const std::vector<Tooltip::Value> values = tooltip_of(it, id, level).values;
    if (index >= values.size()) return fail_index();
    return write_sized(out, {.name = to_c(values[index].name), .amount = values[index].amount.raw});
  });
}

riposte_status riposte_unit_visible_cast(const riposte_world* world, riposte_unit_id unit, riposte_visible_cast* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    const VisibleCast v = visible_cast(it).value_or(VisibleCast{});
    return write_sized(out, {.skill = to_c(v.skill),
                             .state = to_c(v.state),
                             .started_at = v.started_at.value,
                             .commits_at = v.commits_at.value,
                             .ends_at = v.ends_at.value});
  });
}

riposte_status riposte_unit_order_choice(const riposte_world* world, riposte_unit_id unit, riposte_ref order,
                                         uint32_t index, riposte_ref* what, riposte_verdict* out) {
  return read_unit<OrderId>(world, unit, order, [&](const UnitView& it, OrderId id) {
    // Not `order_choices`, which would judge every choice for each one that is read.
    const detail::Sim& sim = detail::Access::sim(it);
    const std::vector<Ref> taken = sim.rules[id].taken_definitions(sim.rules);
    if (index >= taken.size()) return fail_index();
    if (const riposte_status status = write_plain(what, to_c(taken[index]))) return status;
    return write_sized(out, to_c(check_given_input(sim, Input::issue(it.id(), id, taken[index]))));
  });
}

riposte_status riposte_unit_buff_variable(const riposte_world* world, riposte_unit_id unit, uint32_t buff_index,
                                          uint32_t index, riposte_named_value* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    const std::vector<BuffVariableView> variables = buff_variables(it, buff_index);
    if (index >= variables.size()) return fail_index();
    return write_sized(out, named_by(it, variables[index].name, variables[index].value));
  });
}

riposte_status riposte_unit_stacks(const riposte_world* world, riposte_unit_id unit, riposte_ref buff, int32_t* out) {
  return read_unit<BuffId>(world, unit, buff,
                           [&](const UnitView& it, BuffId id) { return write_plain(out, stacks_of(it, id)); });
}

riposte_status riposte_unit_term(const riposte_world* world, riposte_unit_id unit, riposte_ref attribute,
                                 uint32_t index, riposte_term_view* out) {
  return read_unit<AttributeId>(world, unit, attribute, [&](const UnitView& it, AttributeId id) {
    const std::vector<Term> terms = terms_of(it, id);
    if (index >= terms.size()) return fail_index();
    const Term& v = terms[index];
    return write_sized(out, {.type = static_cast<riposte_term_type>(v.type),
                             .counted = v.counted,
                             .stacks = v.stacks,
                             .value = v.value.raw,
                             .buff = to_c(v.buff),
                             .source = v.source.value,
                             .rule = to_c(v.rule),
                             .applied = v.applied.value});
  });
}
