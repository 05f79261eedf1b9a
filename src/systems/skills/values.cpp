#include "systems/skills/values.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "schema/expressions/code.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/buffs/skill_modifiers.hpp"
#include "systems/skills/slots.hpp"

namespace riposte::detail {

/// A value may read others. Loading refuses a ring of them, but not one that passes through a function or a live
/// modifier: past these bounds a value reads as 0.
struct SkillValueReads {
  static constexpr std::int32_t most_depth = 8;
  static constexpr std::int32_t most_nested = 64;  ///< within one outermost read
  std::int32_t depth = 0;
  std::int32_t nested = 0;
};

namespace {

const SkillValue* own_value(const SkillDef& skill, ValueKey key) {
  const auto found =
      std::find_if(skill.values.begin(), skill.values.end(), [&](const SkillValue& each) { return each.key == key; });
  return found != skill.values.end() ? &*found : nullptr;
}

/// What the skill says for the value. Null when it says nothing, or gives a cooldown that is not computed.
const Expr* expression_of(const SkillDef& skill, ValueKey key) {
  if (const SkillValue* own = own_value(skill, key)) return &own->amount;
  switch (key) {
    case value_keys::range: return skill.demands.range.given ? &skill.demands.range : nullptr;
    case value_keys::cooldown: return skill.cooldown.computed.given ? &skill.cooldown.computed : nullptr;
    case value_keys::cost: return skill.demands.costs.empty() ? nullptr : &skill.demands.costs.front().amount;
    case value_keys::charges: return &skill.charges;
    default: return nullptr;
  }
}

bool has_value(const SkillDef& skill, ValueKey key) {
  return expression_of(skill, key) != nullptr || (key == value_keys::cooldown && skill.cooldown.given);
}

bool is_modified(const SkillDef& skill, ValueKey key) {
  return std::find(skill.modified.begin(), skill.modified.end(), key) != skill.modified.end();
}

ValueBonus bonus_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, ValueKey key) {
  return is_modified(skill, key) ? bonus_to(sim, caster, SkillId::of(skill.ref), key) : ValueBonus::none();
}

/// A `<Value>` of the same name takes the modifiers for itself.
ValueBonus built_in_bonus(const Sim& sim, ConstUnit caster, const SkillDef& skill, ValueKey key) {
  return skill.modified.empty() || own_value(skill, key) != nullptr ? ValueBonus::none()
                                                                    : bonus_of(sim, caster, skill, key);
}

/// Modifiers cannot take a built-in value below 0.
Number with_built_in_bonus(const ValueBonus& bonus, Number base) {
  return bonus == ValueBonus::none() ? base : std::max(bonus.applied_to(base), Number{});
}

Ticks cooldown_with(const Sim& sim, const SkillDef& skill, const ValueBonus& bonus, const Call& call) {
  const ExactTicks base = evaluate_exactly(sim, skill.cooldown, call);
  if (bonus == ValueBonus::none()) return base.ceil();
  const std::int32_t rate = sim.rules.tick_rate;
  return ticks_of_seconds(bonus.applied_to(Number::ratio(base.numerator, base.denominator * rate)), rate);
}

std::int32_t whole_charges(Number charges) {
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(charges.floor(), 0, UINT16_MAX));
}

Number value_with(const Sim& sim, const SkillDef& skill, ValueKey key, const ValueBonus& bonus, const Call& call) {
  if (const SkillValue* own = own_value(skill, key)) return bonus.applied_to(evaluate(sim, own->amount, call));
  if (key == value_keys::cooldown)
    return Number::ratio(cooldown_with(sim, skill, bonus, call).value, sim.rules.tick_rate);
  const Expr* base = expression_of(skill, key);
  if (base == nullptr) return key == value_keys::range ? Number::max() : Number{};
  const Number value = with_built_in_bonus(bonus, evaluate(sim, *base, call));
  return key == value_keys::charges ? Number::of(whole_charges(value)) : value;
}

Number kept_name(const RuleSet& rules, const SkillDef& skill, ValueKey key) {
  const std::uint64_t hash = mix(skill.name_hash, hash_name(rules.shared<SkillValueNames>().names[key]));
  return Number::from_raw(static_cast<std::int64_t>(hash >> 2 | 1U));
}

/// Null when it is not there.
const KeptSkillValue* find_kept(std::span<const KeptSkillValue> kept, const RuleSet& rules, const SkillDef& skill,
                                ValueKey key) {
  if (kept.empty()) return nullptr;
  const Number name = kept_name(rules, skill, key);
  const auto found =
      std::find_if(kept.begin(), kept.end(), [&](const KeptSkillValue& each) { return each.name == name; });
  return found != kept.end() ? &*found : nullptr;
}

/// The source's level in the skill and its bonus: as at the launch, as they are, or as they last were.
KeptSkillValue standing_of_source(const Sim& sim, const Call& call, const SkillDef& skill, ValueKey key,
                                  bool needs_level) {
  const UnitId source = call.context.source;
  if (call.at_launch.values != nullptr && call.at_launch.owner == source) {
    const std::size_t count = sim.rules.shared<SkillValueNames>().kept_by_projectile;
    if (const auto* kept =
            find_kept(KeptSkillValue::after(sim.rules, call.at_launch.values, count), sim.rules, skill, key))
      return *kept;
  }
  if (const ConstUnit unit = sim.seen(source, call)) {
    const std::int16_t level = needs_level ? level_in(sim, unit, SkillId::of(skill.ref)) : std::int16_t{0};
    return {{}, Number::of(level), bonus_of(sim, unit, skill, key)};
  }
  const DepartedUnits departed(sim);
  const ConstUnit record = departed.find(source);
  const KeptSkillValue* kept = record ? find_kept(departed.skill_values(record), sim.rules, skill, key) : nullptr;
  return kept != nullptr ? *kept : KeptSkillValue{{}, {}, ValueBonus::none()};
}

Number read_skill_value(const Sim& sim, const Call& call, SkillId id, ValueKey key) {
  auto& reads = sim.scratch<SkillValueReads>();
  reads.nested = reads.depth == 0 ? 0 : reads.nested + 1;
  if (reads.depth == SkillValueReads::most_depth || reads.nested > SkillValueReads::most_nested) return {};
  ++reads.depth;
  const SkillDef& skill = sim.rules[id];
  const bool is_origin = call.context.origin.definition == Ref(id);
  const KeptSkillValue standing = standing_of_source(sim, call, skill, key, !is_origin);
  Call own{.context = call.context, .frozen = call.frozen, .at_launch = call.at_launch};
  own.context.self = call.context.source;
  own.context.by = own.context.origin.definition = id;
  if (!is_origin) own.context.level = to_skill_level(standing.level);
  const Number value = value_with(sim, skill, key, standing.bonus, own);
  --reads.depth;
  return value;
}

void keep_skill_values(const Sim& sim, ConstUnit unit, SkillId only, std::span<KeptSkillValue> room) {
  auto free = room.begin();
  const auto keep = [&](SkillId id, auto wanted) {
    const SkillDef& skill = sim.rules[id];
    for (const ValueKey key : skill.read_elsewhere) {
      const ValueBonus bonus = bonus_of(sim, unit, skill, key);
      if (free != room.end() && wanted(key, bonus))
        *free++ = {kept_name(sim.rules, skill, key), Number::of(level_in(sim, unit, id)), bonus};
    }
  };
  if (only) return keep(only, [&](ValueKey key, const ValueBonus&) { return is_modified(sim.rules[only], key); });

  for (const SkillSlot& slot : unit.part<SkillSlot>()) {
    if (slot.skill) keep(slot.skill, [](ValueKey, const ValueBonus&) { return true; });
  }
  // It may have cast others free.
  bool has_modifiers = false;
  for (const BuffSlot& slot : ConstBuffList(sim.rules, unit))
    has_modifiers = has_modifiers || !sim.rules[slot.buff].skill_modifiers.empty();
  for (std::size_t value = 1; has_modifiers && value <= sim.rules.count(Kind::skill); ++value) {
    const SkillId id{static_cast<std::uint16_t>(value)};
    if (find_slot(unit, id) == nullptr)
      keep(id, [](ValueKey, const ValueBonus& bonus) { return bonus != ValueBonus::none(); });
  }
}

void link_skill_modifier(RuleSet& rules, const SkillModifier& modifier, std::span<const SkillId> having) {
  const auto& names = rules.shared<SkillValueNames>();
  const std::string& name = names.names[modifier.key];
  for (const SkillId id : modifier.skills) {
    if (has_value(rules[id], modifier.key)) continue;
    return rules.error(modifier.where, names.has(id, name) ? fmt::format("skill {} has no {} to modify",
                                                                         in_quotes(rules.name(id)), name)
                                                           : names.lacks(rules, id, name));
  }
  bool picks_any = false;
  for (const SkillId id : modifier.skills.empty() ? having : modifier.skills) {
    SkillDef& skill = rules.edit(id);
    if (!modifier.picks(skill)) continue;
    picks_any = true;
    if (!is_modified(skill, modifier.key)) skill.modified.push_back(modifier.key);
  }
  // A file of general bonuses may be loaded before there is a skill for each.
  if (!picks_any && (modifier.key >= value_keys::built_in_count || !modifier.skills.empty()))
    rules.warn(modifier.where, "no skill that this modifier picks has a value called " + in_quotes(name));
}

/// Whether reading the value stays within the bounds of `SkillValueReads`.
bool reads_few(const RuleSet& rules, SkillId skill, ValueKey key, SkillValueReads& reads) {
  const Expr* expression = expression_of(rules[skill], key);
  if (expression == nullptr) return true;
  ++reads.depth;
  for (const Instruction& each : expression->code) {
    if (static_cast<Op>(each.op) != Op::skill_value) continue;
    if (reads.depth == SkillValueReads::most_depth || ++reads.nested > SkillValueReads::most_nested ||
        !reads_few(rules, SkillId{each.a}, each.b, reads))
      return false;
  }
  --reads.depth;
  return true;
}

void size_kept_values(RuleSet& rules) {
  auto& names = rules.shared<SkillValueNames>();
  std::size_t most_of_one = 0;
  for (const SkillId id : rules.all<SkillId>()) {
    const SkillDef& skill = rules[id];
    const auto modified = std::count_if(skill.read_elsewhere.begin(), skill.read_elsewhere.end(),
                                        [&](ValueKey key) { return is_modified(skill, key); });
    names.kept_by_projectile = std::max(names.kept_by_projectile, static_cast<std::size_t>(modified));
    most_of_one = std::max(most_of_one, skill.read_elsewhere.size());
  }
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    const auto& kit = rules[type].facet<SkillKit>();
    std::size_t count = kit.open ? most_of_one * static_cast<std::size_t>(kit.slots + kit.max_casts) : 0;
    for (const SkillId id : kit.skills) count += kit.open ? 0 : rules[id].read_elsewhere.size();
    names.kept_by_departed = std::max(names.kept_by_departed, std::min(count, names.read.size()));
  }
}

void link_skill_values(RuleSet& rules) {
  const auto& names = rules.shared<SkillValueNames>();
  std::vector<std::vector<SkillId>> having(names.names.size());
  for (const SkillId id : rules.all<SkillId>()) {
    for (const SkillValue& value : rules[id].values) having[value.key].push_back(id);
    for (ValueKey key = 0; key < value_keys::built_in_count; ++key) {
      if (has_value(rules[id], key)) having[key].push_back(id);
    }
  }
  for (const BuffId buff : rules.all<BuffId>()) {
    for (const SkillModifier& modifier : rules[buff].skill_modifiers)
      link_skill_modifier(rules, modifier, having[modifier.key]);
  }
  for (const auto& [id, key] : names.read) {
    SkillDef& skill = rules.edit(id);
    skill.read_elsewhere.push_back(key);
    if (SkillValueReads reads; reads_few(rules, id, key, reads)) continue;
    const SkillValue* own = own_value(skill, key);
    return rules.error(
        own != nullptr ? own->where : skill.where,
        fmt::format("{}.{} depends on itself, or on more than {} other values, or on values more than {} deep",
                    skill.name, names.names[key], SkillValueReads::most_nested, SkillValueReads::most_depth));
  }
  size_kept_values(rules);
}

}  // namespace

Number range_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const CastDemands& demands, const Call& call) {
  const Number base = evaluate(sim, demands.range, call);
  return &demands == &skill.demands ? with_built_in_bonus(built_in_bonus(sim, caster, skill, value_keys::range), base)
                                    : base;
}

Number cost_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const CastCost& cost, const Call& call) {
  const Number base = evaluate(sim, cost.amount, call);
  return &cost == skill.demands.costs.data()
             ? with_built_in_bonus(built_in_bonus(sim, caster, skill, value_keys::cost), base)
             : base;
}

Ticks cooldown_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const Call& call) {
  return cooldown_with(sim, skill, built_in_bonus(sim, caster, skill, value_keys::cooldown), call);
}

std::int32_t max_charges_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const Call& call) {
  return whole_charges(
      with_built_in_bonus(built_in_bonus(sim, caster, skill, value_keys::charges), evaluate(sim, skill.charges, call)));
}

Number amount_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const SkillValue& value, const Call& call) {
  return bonus_of(sim, caster, skill, value.key).applied_to(evaluate(sim, value.amount, call));
}

void install_skill_values(Registry& registry) {
  registry.scratch<SkillValueReads>();
  registry.skill_values = {&read_skill_value, &keep_skill_values};
  registry.finish.push_back(&link_skill_values);
}

}  // namespace riposte::detail
