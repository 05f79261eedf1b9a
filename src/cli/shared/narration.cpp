#include "cli/shared/narration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <vector>

#include "cli/shared/text.hpp"
#include "riposte/input.hpp"
#include "riposte/weapons.hpp"
#include "schema/definitions.hpp"
#include "sim/access.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/orders/custom_orders.hpp"
#include "systems/skills/skill.hpp"
#include "systems/skills/tree_queries.hpp"
#include "systems/space/definitions.hpp"
#include "systems/weapons/weapon.hpp"

namespace riposte::cli {
namespace {

std::string demands_of(const detail::RuleSet& set, const detail::TargetFilter& filter, bool aimed_at_self) {
  using Filter = detail::TargetFilter;
  const auto& targeting = set.shared<detail::TargetingRules>();
  std::string text;
  const auto add = [&](bool wanted, const std::string& demand) {
    if (wanted) text += (text.empty() ? "" : ", ") + demand;
  };
  add(filter.team != Filter::Team::any, filter.team == Filter::Team::enemy ? "an enemy" : "an ally");
  add(!filter.include_self && aimed_at_self, "another unit");
  add(filter.life == Filter::Life::dead, "dead");
  add(filter.owned, "the caster's summon");
  std::string types;
  for (const UnitTypeId type : filter.types) types += fmt::format("{}{}", types.empty() ? "" : " or ", set.name(type));
  add(!types.empty(), "of type " + types);
  for (const FlagId flag : set.all<FlagId>()) {
    add(filter.has.has(flag), "with " + set[flag].name);
    add(filter.lacks.has(flag) || (!filter.include_untargetable && targeting.untargetable.has(flag)),
        "without " + set[flag].name);
  }
  add(!filter.include_stealthed && !targeting.stealth.empty(), "not hidden");
  add(filter.in_sight, "in sight");
  add(filter.where.given, "one that meets the condition");
  return text;
}

std::string why_not_that_aim(const detail::RuleSet& set, OrderId id, const Event& event) {
  using Aim = detail::CustomOrderDef::Aim;
  const detail::CustomOrderDef& order = set[id];
  if (order.aim == Aim::none) return "it takes no target and no point";
  if (order.aim == Aim::point) return "it takes a point and no target";
  if (!event.other) return "it needs a target";
  const std::string demands = demands_of(set, order.filter, event.other == event.unit);
  return demands.empty() ? "not a valid target" : "the target must be " + demands;
}

/// For `Reason::unknown_definition`.
std::string why_undefined(const Rules& rules, const Event& event) {
  const OrderId order = OrderId::of(event.what);
  if (!order) return "the rules do not define it";
  if (event.by) return fmt::format("it does not take {}", rules.name(event.by));
  const std::string_view noun = detail::Access::set(rules)[order].taken_noun();
  return noun.empty() ? "it takes no definition" : fmt::format("it names no {} of the rules", noun);
}

/// For `Reason::bad_target`: what the order needed.
std::string why_not_that_target(const Rules& rules, const Event& event) {
  const detail::RuleSet& set = detail::Access::set(rules);
  if (const OrderId order = OrderId::of(event.what); order && !event.by) return why_not_that_aim(set, order, event);
  if (event.type == EventType::order_refused && !event.other) return "it needs a target";
  if (event.by.kind == Kind::flag) return fmt::format("not a valid target, because of {}", set.name(event.by));
  const SkillId skill = SkillId::of(event.what);
  // A recast has demands of its own, in another element.
  if (skill && event.rule == set[skill].demands.where) {
    const std::string demands = demands_of(set, set[skill].demands.filter, event.other == event.unit);
    if (!demands.empty()) return "the target must be " + demands;
  }
  if (event.type == EventType::order_refused && event.count == static_cast<std::int32_t>(InputType::attack))
    return "not a target for its weapon, which hits living enemies unless its <Targets> says otherwise";
  return "not a valid target";
}

/// For `buff_applied`, such as "2s before tenacity". Empty when it got the time that was asked for.
std::string duration_before_cuts(const Rules& rules, const Event& event) {
  if (event.amount == Number{}) return "";
  const detail::BuffDef& buff = detail::Access::set(rules)[BuffId::of(event.what)];
  const std::string_view cuts = buff.diminished_by.empty() ? "tenacity"
                                : buff.tenacity            ? "diminishing returns and tenacity"
                                                           : "diminishing returns";
  return fmt::format("{} before {}", seconds_text(rules, Ticks{static_cast<std::int32_t>(event.amount.floor())}), cuts);
}

/// For `Reason::not_owned`.
std::string_view what_is_lacking(const Rules& rules, const Event& event) {
  if (event.what.kind == Kind::order) return "there is no such item to take";
  if (event.what.kind == Kind::attribute) return "its type does not name that attribute in `host`";
  const bool learnable = event.what.kind == Kind::skill && !detail::Access::set(rules)[SkillId::of(event.what)].is_item;
  return learnable ? "the unit has not learnt it" : "the unit does not have it";
}

/// For `Reason::not_needed`.
std::string why_needless(const Rules& rules, const Event& event) {
  if (const WeaponId id = WeaponId::of(event.by)) {
    const detail::WeaponDef& weapon = detail::Access::set(rules)[id];
    return weapon.name + (weapon.reloads.empty() || weapon.mag_size == 0 ? " cannot be reloaded" : " needs no reload");
  }
  if (event.what.kind == Kind::skill) return "it is passive";
  return event.what.kind == Kind::weapon ? "it is already chosen" : "there is no need";
}

/// For `trigger_skipped`: the attribute that it failed, as its author wrote it.
std::string failed_filter_text(const Rules& rules, const Event& event) {
  const detail::RuleSet& set = detail::Access::set(rules);
  const detail::Trigger none;
  const detail::Trigger* trigger = &none;
  if (const BuffId buff = BuffId::of(event.what)) {
    for (const detail::Trigger& each : set[buff].triggers) {
      if (each.where == event.rule) trigger = &each;
    }
  }
  const auto listed = [&](const auto& ids) {
    std::string names;
    for (const Ref id : ids) names.append(names.empty() ? "" : " ").append(rules.name(id));
    return names;
  };
  const auto flags = [&](const detail::FlagSet& among) {
    std::vector<FlagId> ids = set.all<FlagId>();
    std::erase_if(ids, [&](FlagId id) { return !among.has(id); });
    return listed(ids);
  };
  switch (static_cast<TriggerFilter>(event.count)) {
    case TriggerFilter::flags: return fmt::format(R"(flags="{}" does not match)", flags(trigger->flags));
    case TriggerFilter::without: return fmt::format(R"(without="{}" rules it out)", flags(trigger->without));
    case TriggerFilter::types: return fmt::format(R"(types="{}" does not match)", listed(trigger->types));
    case TriggerFilter::skills: return fmt::format(R"(skills="{}" does not match)", listed(trigger->skills));
    case TriggerFilter::attacks:
      return trigger->attack == detail::Trigger::Attack::only ? R"(attacks="only", and this is no attack)"
                                                              : R"(attacks="excluded", and this is an attack)";
    case TriggerFilter::level: return fmt::format(R"(level="{}" is pierced)", trigger->level.value_or(0));
    case TriggerFilter::cooldown: return "its cooldown is not over";
    case TriggerFilter::charges: return "its charges are spent";
    case TriggerFilter::condition: return "its \"if\" does not hold";
    case TriggerFilter::chance: return "its chance did not come up";
  }
  return "a filter does not match";
}

/// For a `cast_finished` that failed: the node, and what refused it.
std::string tree_failure_text(const Rules& rules, const Event& event) {
  if (event.reason != Reason::failed) return "";
  std::string node = "its tree";
  for (const detail::TreeNodeInfo& each : detail::tree_nodes(rules, SkillId::of(event.what))) {
    if (each.where == event.rule) node = fmt::format("<{}> on line {}", each.element, each.where.line);
  }
  return event.by ? fmt::format("{} is refused by {}", node, rules.name(event.by)) : node + " fails";
}

/// For `shot_cancelled`, as a wording. With nothing to blame, the reason alone would only repeat that it was cancelled.
std::string_view why_unfired(const Rules& rules, const Event& event) {
  if (event.by) return "{how}";
  if (event.reason == Reason::replaced) return ": a new attack takes its place";
  if (event.reason == Reason::interrupted) return ": its wind-up is cut short";
  if (event.reason != Reason::cancelled) return "{how}";
  const WeaponId weapon = WeaponId::of(event.what);
  const bool charge = weapon && !event.other && detail::Access::set(rules)[weapon].mode == detail::FireMode::charge;
  return charge ? ": it is released before it can fire" : ": the order to attack has ended";
}

/// "attackMove" becomes "attack move".
std::string spaced_words(std::string_view camel_case) {
  std::string words;
  for (const char c : camel_case) {
    const bool capital = c >= 'A' && c <= 'Z';
    if (capital) words += ' ';
    words += capital ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return words;
}

/// An event that is being put into words.
struct Sentence : Event {
  const Rules& rules;
  const Blanks& blanks;

  /// Fills in a wording, as sim/event_table.hpp describes it.
  [[nodiscard]] std::string fill(std::string_view wording) const;
  [[nodiscard]] std::string name(Ref definition) const { return std::string(rules.name(definition)); }
  [[nodiscard]] std::string duration() const { return count > 0 ? seconds_text(rules, Ticks{count}) : ""; }
};

struct Word {
  std::string_view key;
  std::string (*text)(const Sentence&);
};

// clang-format off
#define WORD(key, text) Word{key, [](const Sentence& e) -> std::string { return std::string(text); }}
constexpr Word known_words[] = {
    WORD("unit", e.unit ? e.blanks.unit : ""),
    WORD("other", e.other ? e.blanks.other : ""),
    WORD("another", e.other == e.unit ? "" : e.fill("{other}")),
    WORD("aimed", e.fill(e.what ? "[at {another}]" : "{another}")),
    WORD("amount", e.blanks.amount),
    WORD("count", std::to_string(e.count)),
    WORD("position", fmt::format("({}, {})", e.position.x.round(), e.position.y.round())),
    WORD("what", e.name(e.what)),
    WORD("type", e.name(e.what) == e.blanks.unit ? "" : e.name(e.what)),
    // The end of a motion, and a dodged projectile, name what started them, which is not to blame.
    WORD("by", e.type == EventType::motion_ended ||
               (e.type == EventType::projectile_ended && e.reason == Reason::dodged) ? "" : e.name(e.by)),
    WORD("why", e.reason == Reason::finished ? "" : e.fill(detail::reason_row(e.reason).wording)),
    WORD("how", e.fill(e.reason == Reason::interrupted || e.reason == Reason::cancelled ? "[ by {by}]" : "[: {why}]")),
    WORD("finishes", e.reason == Reason::failed ? "fails to finish" : "finishes"),
    WORD("failure", tree_failure_text(e.rules, e)),
    WORD("unfired", e.fill(why_unfired(e.rules, e))),
    WORD("filter", failed_filter_text(e.rules, e)),
    WORD("flag", e.by.kind == Kind::flag ? e.name(e.by) : ""),
    WORD("requirement", e.by.kind == Kind::symbol ? e.name(e.by) : ""),
    WORD("lacking", what_is_lacking(e.rules, e)),
    WORD("resource", e.by.kind == Kind::attribute ? e.name(e.by) : "to pay for it"),
    WORD("targeting", why_not_that_target(e.rules, e)),
    WORD("undefined", why_undefined(e.rules, e)),
    WORD("needless", why_needless(e.rules, e)),
    WORD("renewed", e.amount.raw == 0 ? "is applied again" : "has its duration changed"),
    WORD("uncut", duration_before_cuts(e.rules, e)),
    WORD("order", spaced_words(name_of(static_cast<InputType>(e.count)))),
    WORD("phase", name_of(static_cast<WeaponPhase>(e.count))),
    WORD("duration", e.duration()),
    WORD("cooling", e.count > 0 ? "cools down for " + e.duration() : "is ready"),
    WORD("switch", e.count != 0 ? "on" : "off"),
    WORD("stacks", e.count > 1 ? std::to_string(e.count) : ""),
    WORD("winner", e.count != 0 ? std::to_string(e.count) : ""),
    WORD("item", e.what ? e.name(e.what) : "an item"),
    WORD("copies", e.amount > Number::of(1) ? to_string(e.amount) : ""),
    WORD("uses", counted(e.count, "use")),
    WORD("rounds", counted(e.count, "round")),
};
#undef WORD
// clang-format on

/// The word in the braces that open at `at`, or the end of `known_words`.
constexpr const Word* word_at(std::string_view wording, std::size_t at) {
  const std::string_view key = wording.substr(at + 1, wording.find('}', at) - at - 1);
  return std::find_if(std::begin(known_words), std::end(known_words), [&](const Word& it) { return it.key == key; });
}

constexpr auto has_known_words = [](const auto& row) {
  for (std::size_t at = 0; at < row.wording.size(); ++at) {
    if (row.wording[at] == '{' && word_at(row.wording, at) == std::end(known_words)) return false;
  }
  return true;
};
static_assert(std::all_of(detail::rows_of<EventType>.begin(), detail::rows_of<EventType>.end(), has_known_words));
static_assert(std::all_of(detail::rows_of<Reason>.begin(), detail::rows_of<Reason>.end(), has_known_words));

std::string Sentence::fill(std::string_view wording) const {
  std::string result;
  std::size_t group = 0;
  bool complete = true;
  for (std::size_t at = 0; at < wording.size(); ++at) {
    if (wording[at] == '[') {
      group = result.size();
      complete = true;
    } else if (wording[at] == ']') {
      if (!complete) result.resize(group);
    } else if (wording[at] == '{') {
      const Word* word = word_at(wording, at);
      assert(word != std::end(known_words));
      const std::string filled = word->text(*this);
      complete = complete && !filled.empty();
      result += filled;
      at += word->key.size() + 1;
    } else {
      result += wording[at];
    }
  }
  return result;
}

/// Whether another event of the same moment says the same.
bool is_echo(const Rules& rules, const Event& event, UnitTypeId type) {
  if (event.type == EventType::state_added) {
    if (type && event.what == Ref(detail::Access::set(rules)[type].base)) return true;
    return event.by && event.by.kind != Kind::machine;
  }
  if (event.type == EventType::state_suspended) return !event.by;
  if (event.type == EventType::state_removed) return event.reason == Reason::owner_ended;
  const auto phase = static_cast<WeaponPhase>(event.count);
  return event.type == EventType::weapon_phase_changed &&
         (phase == WeaponPhase::reloading || phase == WeaponPhase::holstered);
}

}  // namespace

Tone tone_of(const Rules& rules, const Event& event, UnitTypeId type) {
  if (is_echo(rules, event, type)) return Tone::noise;
  // One action cancelling into another is what its player asked for.
  if (event.type == EventType::action_ended && event.reason == Reason::cancelled && event.by.kind == Kind::action)
    return Tone::plain;
  if (event.type == EventType::cooldown_changed && event.count == 0 && !event.by) return Tone::noise;
  if (detail::reason_row(event.reason).has(detail::ReasonTrait::forced)) return Tone::setback;
  return detail::event_row(event.type).tone;
}

std::string sentence_of(const Rules& rules, const Event& event, const Blanks& blanks) {
  return Sentence{event, rules, blanks}.fill(detail::event_row(event.type).wording);
}

}  // namespace riposte::cli
