#include "rules/buff_finish.hpp"

#include <algorithm>
#include <string>

#include "rules/buff.hpp"

namespace riposte::detail {
namespace {

void assign_cells(RuleSet& rules, BuffDef& def) {
  std::size_t used = def.variables.size();
  const auto take = [&](std::size_t count) { return static_cast<std::uint16_t>((used += count) - count); };
  for (Modifier& modifier : def.modifiers) {
    if (!modifier.live && variation_of(modifier.value) != Varies::by_level) modifier.cell = take(1);
  }
  for (Pulse& pulse : def.pulses) {
    if (pulse.compress || pulse.period.levels.empty()) pulse.cell = take(2);
  }
  for (Shield& shield : def.shields) shield.cell = take(1);
  for (Trigger& trigger : def.triggers) {
    if (trigger.cooldown.given) trigger.ready_cell = take(1);
    if (trigger.charges.given) trigger.used_cell = take(1);
  }
  if (def.decay.given || def.sequential) def.step_cell = take(1);
  if (used > most_buff_cells) {
    rules.error(def.where, "buff \"" + def.name + "\" stores " + std::to_string(used) + " numbers, and the limit is " +
                               std::to_string(most_buff_cells));
  }
  def.cells = static_cast<std::uint16_t>(used);
}

void summarise_buff(RuleSet& rules, BuffDef& def) {
  def.labels = def.state ? def.flags | rules[def.state].flags : def.flags;
  for (const Modifier& modifier : def.modifiers) {
    const AttributeDef& attribute = rules[modifier.attribute];
    if (attribute.resource) {
      rules.error(modifier.where, "\"" + attribute.name +
                                      "\" is a resource, which takes no modifiers: modify the attribute that is its "
                                      "maximum, or change it with an effect");
    }
    def.modifies |= bit_of(modifier.attribute);
    def.restless = def.restless || (modifier.live && variation_of(modifier.value) == Varies::freely);
    def.keeps_amount = def.keeps_amount || modifier.keep == AttributeDef::Keep::amount;
  }
  for (const Trigger& trigger : def.triggers) {
    def.whens |= Trigger::bit(trigger.when);
    if (trigger.signal) def.signals |= bit_of(trigger.signal);
    const bool counts = def.stacking == Stacking::stack || def.stacking == Stacking::independent;
    if (trigger.count > (counts ? def.max_stacks : 1)) {
      rules.warn(trigger.where, "buff \"" + def.name + "\" never has " + std::to_string(trigger.count) + " stacks");
    }
  }
  def.mutes = std::any_of(def.immunities.begin(), def.immunities.end(),
                          [](const Immunity& immunity) { return immunity.mode == Immunity::Mode::dormant; });
}

void link_diminishing(RuleSet& rules, BuffDef& counter) {
  if (counter.stacking != Stacking::stack || !counter.duration.given || counter.per_source) {
    rules.error(counter.diminish.where,
                R"(a buff with <Diminish> needs stacking="stack" and a duration, and no perSource)");
  }
  counter.used = true;
  for (const BuffId id : rules.all<BuffId>()) {
    BuffDef& def = rules.edit(id);
    if (def.debuff && def.diminish.flags.empty() && def.labels.any(counter.diminish.flags)) {
      def.diminished_by.push_back(&counter);
    }
  }
}

}  // namespace

void finish_buffs(RuleSet& rules) {
  auto& all = rules.shared<BuffRules>();
  std::int32_t most_cells = 0;
  for (const BuffId id : rules.all<BuffId>()) {
    BuffDef& def = rules.edit(id);
    assign_cells(rules, def);
    summarise_buff(rules, def);
    most_cells = std::max<std::int32_t>(most_cells, def.cells);
    all.most_modifiers = std::max(all.most_modifiers, def.modifiers.size());
    all.whens |= def.whens;
    all.signals |= def.signals;
    all.mutes = all.mutes || def.mutes;
  }
  for (const BuffId id : rules.all<BuffId>()) {
    if (!rules[id].diminish.flags.empty()) link_diminishing(rules, rules.edit(id));
  }
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    const UnitTypeDef& type = rules[id];
    auto& room = type.facet<BuffRoom>();
    if (room.cells < 0) room.cells = std::min(type.max_buffs * most_cells, no_cell - 1);
    all.most_buffs = std::max(all.most_buffs, static_cast<std::size_t>(type.max_buffs));
  }
}

}  // namespace riposte::detail
