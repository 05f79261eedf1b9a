#include <algorithm>
#include <memory>

#include "schema/registry.hpp"
#include "systems/skills/cooldowns.hpp"
#include "systems/skills/demands.hpp"
#include "systems/skills/install.hpp"
#include "systems/skills/slots.hpp"

namespace riposte::detail {

/// These functions read a skill's own expressions, which may call them in turn. Deeper than this they give 0.
struct SkillQueryDepth {
  static constexpr std::int32_t most = 2;
  std::int32_t depth = 0;
};

namespace {

struct SkillQuery {
  const Sim& sim;
  ConstUnit unit;
  SkillId skill;
  std::span<const Number> arguments;

  [[nodiscard]] std::int16_t level() const { return level_in(sim, unit, skill); }
  [[nodiscard]] CooldownStatus cooldown() const {
    return cooldown_status(sim, unit, sim.rules[skill], skill_call(unit, skill, level()));
  }
};

template <Number (*Answer)(const SkillQuery&)>
Number ask_skill(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const SkillQuery query{sim, sim.seen(to_unit(arguments[0]), call), skill_from(sim.rules, arguments[1]), arguments};
  std::int32_t& depth = sim.scratch<SkillQueryDepth>().depth;
  if (!query.unit || !query.skill || depth == SkillQueryDepth::most) return {};
  ++depth;
  const Number answer = Answer(query);
  --depth;
  return answer;
}

Number skill_truth(bool condition) { return Number::of(condition ? 1 : 0); }

Number answer_ready(const SkillQuery& q) { return skill_truth(check_ready(q.sim, q.unit, q.skill).accepted()); }
Number answer_can_cast(const SkillQuery& q) {
  const Input order = Input::cast(q.unit.id(), q.skill, to_unit(q.arguments[2]));
  return skill_truth(q.unit.able() && check_cast(q.sim, q.unit, order).accepted());
}
Number answer_cooldown(const SkillQuery& q) {
  return Number::ratio(q.cooldown().until_ready.value, q.sim.rules.tick_rate);
}
Number answer_charges(const SkillQuery& q) { return Number::of(q.level() > 0 ? q.cooldown().charges : 0); }
Number answer_level(const SkillQuery& q) { return Number::of(q.level()); }
Number answer_range(const SkillQuery& q) { return cast_range(q.sim, q.unit, q.skill).value_or(Number::max()); }
Number answer_casting(const SkillQuery& q) {
  return skill_truth(ConstCastList(q.sim.rules, q.unit).ordered(q.skill) != nullptr);
}
Number answer_slot(const SkillQuery& q) {
  const SkillSlot* slot = find_slot(q.unit, q.skill);
  return Number::of(slot != nullptr ? slot - q.unit.part<SkillSlot>().data() + 1 : 0);
}

Number answer_autocast(const SkillQuery& q) {
  const SkillSlot* slot = find_slot(q.unit, q.skill);
  return skill_truth(slot != nullptr && autocasts(q.sim.rules, *slot));
}

/// With no flag, it counts them all.
Number count_on_cooldown(const Sim& sim, ConstUnit unit, FlagId flag) {
  std::int64_t count = 0;
  for (const SkillSlot& slot : unit.part<SkillSlot>()) {
    if (!slot.skill || (flag && !sim.rules[slot.skill].flags.has(flag))) continue;
    const auto timers = unit.part<CooldownTimer>();
    count += std::count_if(timers.begin(), timers.end(), [&](const CooldownTimer& timer) {
      return timer.key == sim.rules[slot.skill].cooldown_key && timer.spent != 0;
    });
  }
  return Number::of(count);
}

Number count_flagged_on_cooldown(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const ConstUnit unit = sim.seen(to_unit(arguments[0]), call);
  return unit ? count_on_cooldown(sim, unit, FlagId::of(to_ref(arguments[1]))) : Number{};
}

Number skill_in_slot(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const ConstUnit unit = sim.seen(to_unit(arguments[0]), call);
  const std::int64_t number = arguments[1].floor();
  if (!unit || number < 1 || number > static_cast<std::int64_t>(unit.part<SkillSlot>().size())) return {};
  return to_number(unit.part<SkillSlot>()[static_cast<std::size_t>(number - 1)].skill);
}

}  // namespace

void install_skill_functions(Registry& registry) {
  registry.scratch<SkillQueryDepth>();
  const auto add = [&](std::string_view name, std::string_view doc, decltype(Function::call) answer,
                       std::vector<Kind> parameters = {Kind::skill}) {
    registry.functions.push_back({name, doc, true, parameters, answer});
    parameters.front() = Kind::none;
    registry.functions.push_back(
        {name, "The same for a computed skill, such as `skillIn(4)`.", true, parameters, answer});
  };
  add("ready", "Whether the unit could cast the skill, given a good target.", &ask_skill<&answer_ready>);
  add("cooldown", "The seconds until the skill has a charge to spend.", &ask_skill<&answer_cooldown>);
  add("charges", "The charges that the skill has.", &ask_skill<&answer_charges>);
  add("skillLevel", "The skill's level, or 0 if the unit does not have it.", &ask_skill<&answer_level>);
  add("castRange", "The skill's range, or the greatest number if it has none.", &ask_skill<&answer_range>);
  add("casting", "Whether the skill is running.", &ask_skill<&answer_casting>);
  add("slotOf", "The skill's slot, from 1, or 0 if the unit does not have it.", &ask_skill<&answer_slot>);
  add("canCast", "Whether an order to cast the skill at a unit would be accepted.", &ask_skill<&answer_can_cast>,
      {Kind::skill, Kind::none});
  registry.functions.push_back(
      {"skillIn", "The skill in a slot, counted from 1, or 0.", true, {Kind::none}, &skill_in_slot});

  add("autocast", "Whether the skill's autocast is switched on.", &ask_skill<&answer_autocast>);
  registry.functions.push_back({"skillsOnCooldown",
                                "How many of its skills with a label are waiting for a charge.",
                                true,
                                {Kind::flag},
                                &count_flagged_on_cooldown});
  registry.properties.push_back(
      {"skillsOnCooldown", "How many of its skills are waiting for a charge.",
       [](const Sim& sim, const Call&, ConstUnit unit) { return count_on_cooldown(sim, unit, {}); }});
  registry.properties.push_back({"lastCast", "The last stealable skill that it committed, or 0.",
                                 [](const Sim& sim, const Call&, ConstUnit unit) {
                                   const ConstCastList casts(sim.rules, unit);
                                   return casts ? to_number(casts.header().last_cast) : Number{};
                                 }});
  registry.properties.push_back(
      {"lastCastLevel", "The level of that cast.", [](const Sim& sim, const Call&, ConstUnit unit) {
         const ConstCastList casts(sim.rules, unit);
         return casts ? Number::of(casts.header().last_level) : Number{};
       }});
}

}  // namespace riposte::detail
