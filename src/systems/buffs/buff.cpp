#include "systems/buffs/buff.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "systems/buffs/skill_modifiers.hpp"
#include "systems/states/state.hpp"

namespace riposte::detail {
namespace {

class BuffScope final : public Scope {
 public:
  BuffScope(Form& f, const std::vector<BuffVariable>& variables) : form_(f), outer_(f.scope), variables_(variables) {
    f.scope = this;
  }
  BuffScope(const BuffScope&) = delete;
  BuffScope& operator=(const BuffScope&) = delete;
  ~BuffScope() { form_.scope = outer_; }

  std::optional<std::uint16_t> variable(std::string_view name) override {
    for (std::size_t i = 0; i < variables_.size(); ++i) {
      if (form_.rules().name(variables_[i].name) == name) return static_cast<std::uint16_t>(i);
    }
    return {};
  }
  void list(std::vector<std::string_view>& names) const override {
    for (const BuffVariable& each : variables_) names.push_back(form_.rules().name(each.name));
  }

 private:
  Form& form_;
  Scope* outer_;
  const std::vector<BuffVariable>& variables_;
};

void describe_buff_variable(Form& f, std::vector<BuffVariable>& variables) {
  f.about("A number or a unit that each instance stores. The buff's expressions read it, and `<Script>` sets it.");
  BuffVariable variable;
  const bool named = f.need("id", variable.name, "Its name.");
  f.may("value", variable.value, "What it starts at, read when the instance starts.");
  if (!named) return;
  const auto same = std::find_if(variables.begin(), variables.end(),
                                 [&](const BuffVariable& other) { return other.name == variable.name; });
  if (same != variables.end()) {
    *same = std::move(variable);
  } else if (variables.size() == most_buff_variables) {
    f.error("a buff has at most " + std::to_string(most_buff_variables) + " variables");
  } else {
    variables.push_back(std::move(variable));
  }
}

void describe_modifier(Form& f, BuffDef& def) {
  f.about("Changes an attribute of the holder, or a value of its skills, once for each stack.");
  SkillModifier modifier;
  modifier.where = f.where();
  const bool of_skills = describe_modified(f, modifier);
  constexpr std::array<std::array<std::string_view, 2>, 4> ops{
      {{"add", "Adds to the base."},
       {"percent", "Adds to the percentage that scales the sum."},
       {"multiply", "Multiplies the result."},
       {"set", "Overrides the result; the lowest wins."}}};
  int written = 0;
  for (std::size_t op = 0; op < ops.size(); ++op) {
    if (f.may(ops[op][0], modifier.value, ops[op][1])) modifier.op = static_cast<Modifier::Op>(op);
    if (f.reading() && f.attribute({ops[op][0], ops[op][1]})) ++written;
  }
  if (written != 1) f.error("<Modifier> needs exactly one of add, percent, multiply and set");
  if (modifier.op == Modifier::Op::add) check_share(f, modifier.attribute, modifier.value, "add");
  if (modifier.op == Modifier::Op::set) check_share(f, modifier.attribute, modifier.value, "set");
  f.may("live", modifier.live, "Whether the value follows its expression, instead of being read when applied.");
  f.may("perStack", modifier.per_stack, "Whether it counts once for each stack, or once in all.");
  f.may("group", modifier.group, "Of a group's modifiers of one attribute and operation, only the strongest counts.");
  f.choice("keep", modifier.keep, {"ratio", "amount"},
           "With `amount`, resources keep their amount when this buff changes their maximum.");
  if (!of_skills) return def.modifiers.push_back(modifier);
  if (modifier.keep == AttributeDef::Keep::amount) f.error("keep is for a modifier of an attribute", "keep");
  def.skill_modifiers.push_back(std::move(modifier));
}

void describe_pulse(Form& f, Pulse& pulse) {
  f.about("Runs effects one period after the buff starts, and so on up to and including its deadline.");
  pulse.where = f.where();
  f.need("period", Duration{pulse.period}, "The time between pulses.");
  f.may("compress", pulse.compress, "Whether tenacity shortens the period with the duration, so no pulse is lost.");
  f.effects(pulse.effects);
}

void describe_immunity(Form& f, Immunity& immunity) {
  f.about("Protects the holder from debuffs, and from hits with the labels that it names.");
  immunity.where = f.where();
  f.may("flags", immunity.flags, "The labels; all debuffs if none are named.");
  f.may("level", immunity.level, "What has at least this `pierce` passes.");
  f.choice("mode", immunity.mode, {"refuse", "dormant"},
           "Whether it refuses arriving debuffs, or keeps old and new ones dormant while it lasts.");
}

void describe_shield(Form& f, Shield& shield) {
  f.about("Absorbs damage after mitigation. Applying the buff again refills it.");
  shield.where = f.where();
  f.need("amount", shield.amount, "How much, read when the buff is applied.");
  f.may("types", shield.types, "The damage types that it absorbs; all if none are named.");
  f.may("order", shield.order, "The lowest is spent first; then one with `types`; then the oldest.");
  f.may("outlasts", shield.outlasts, "Whether the buff stays when its shields are spent.");
}

void describe_aura(Form& f, Aura& aura) {
  f.about("Keeps a buff on the units around the holder, who is its source.");
  aura.where = f.where();
  f.need("buff", aura.buff, "The buff.");
  f.need("radius", aura.radius, "How far it reaches.");
  f.may("linger", aura.linger, "How long the buff stays on a unit that has left; one tick at least.");
  aura.filter.describe(f);
}

void describe_diminish(Form& f, Diminish& diminish) {
  f.about("Diminishing returns: each debuff with the labels adds a stack of this buff, which shortens the next.");
  diminish.where = f.where();
  if (f.need("flags", diminish.flags, "The labels.") && diminish.flags.empty()) f.error("name a flag", "flags");
  f.need("factor", diminish.factor, "Scales the first, second and later durations, as `1/0.5/0.25/0`; 0 refuses.");
  f.choice("from", diminish.from, {"start", "end"},
           "Whether this buff's duration counts from the debuff's start or end.");
}

void describe_side_change(Form& f, SideChange& side) {
  f.about("Puts the holder on another side while the buff is awake. Of several, the newest counts.");
  f.may("team", side.team, "Its team meanwhile. The default is that of the buff's source.");
  f.may("owner", Formula{side.owner}, "Its owner meanwhile, such as `source`. By default it keeps its own.");
}

void describe_attachment(Form& f, Attachment& attachment) {
  f.about("Has another unit carry the holder while the buff is awake. The buff ends when that unit is dead or gone.");
  f.may("to", Formula{attachment.to}, "The carrier, read when the buff is applied. The default is `source`.");
  f.may("distance", attachment.distance, "How far ahead of the carrier it is held; behind, if negative.");
  f.may("side", attachment.side, "How far to the carrier's left.");
}

void describe_reread(Form& f, Reread& reread) {
  constexpr std::string_view doc =
      "Whether applying it again takes the new level and reads its modifiers afresh; with `higher`, only at a higher "
      "level.";
  // A truth value has more spellings than a choice has.
  const std::string_view text = f.reading() ? f.attribute({"reread", doc}).value_or("") : "";
  if (bool always = false; (text == "0" || text == "1" || parse_truth(text)) && f.may("reread", always, doc)) {
    reread = always ? Reread::always : Reread::never;
  } else {
    f.choice_by_format("reread", reread, {"false", "true", "higher"}, Reread::never, Reread::higher, doc);
  }
}

void describe_stacking(Form& f, BuffDef& def) {
  constexpr auto timed = static_cast<Stacking>(static_cast<int>(Stacking::independent) + 1);
  Stacking written = def.timed ? timed : def.stacking;
  f.choice("stacking", written, {"refresh", "extend", "stack", "ignore", "replace", "independent", "timed"},
           "What applying it again does.");
  def.timed = written == timed;
  def.stacking = def.timed ? Stacking::stack : written;
  const bool limited =
      def.max_stacks.describe(f, "maxStacks", 1, most_stacks, most_stacks,
                              "The most stacks for `stack` and `timed`, or instances for `independent`.");
  if (limited && def.stacking != Stacking::stack && def.stacking != Stacking::independent) {
    f.warn(R"(maxStacks has no effect unless stacking is "stack", "timed" or "independent")", "maxStacks");
  }
  f.may("perSource", def.per_source, "Whether stacking looks only at the same source's instances.");
  f.may("decay", Duration{def.decay}, "At the deadline it loses one stack, and another after each such time.");
  f.may("sequential", def.sequential, "Whether stacks wait their turn, each lasting the duration and counting alone.");
  if ((def.decay.given || def.sequential) && written != Stacking::stack) {
    f.error(R"(decay and sequential need stacking="stack")", def.sequential ? "sequential" : "decay");
  }
  if (def.decay.given && def.sequential) f.error("a buff has decay or is sequential, but not both", "decay");
  f.may("restartPulses", def.restart_pulses, "Whether applying it again restarts the rhythm of its pulses.");
  describe_reread(f, def.reread);
}

}  // namespace

void BuffDef::describe(Form& f) {
  f.about("Something that a unit holds for a time: a state, modifiers, pulses, immunities, shields and triggers.");
  const BuffScope scope(f, variables);
  f.each("Var", [&](Form& child) { describe_buff_variable(child, variables); });
  f.choice("kind", debuff, {"buff", "debuff"}, "Whether it helps or harms.");
  f.may("flags", flags, "Labels for purge and immunity. Its state's flags count too.");
  f.may("state", state, "The state that it holds on the unit.");
  f.may("duration", Duration{duration}, "How long it lasts; until removed if not given.");
  f.may("tenacity", tenacity, "Whether the holder's `tenacity` shortens it.");
  f.may("pausedBy", paused_by, "Its deadline and its pulses stand still while the holder has any of these flags.");
  describe_stacking(f, *this);
  f.choice("dispel", dispel, {"basic", "strong", "none"}, "The weakest purge that removes it.");
  f.may("pierce", pierce, "It passes an immunity whose level is not greater.");
  f.may("ownPierce", own_pierce, "The same, when its holder is its source.");
  f.may("persist", persist, "Whether it stays through its holder's death.");
  f.may("hidden", hidden, "Whether it is kept from other players.");
  f.each("Modifier", [&](Form& child) {
    constexpr std::size_t most_modifiers = 64;
    if (modifiers.size() + skill_modifiers.size() == most_modifiers) child.error("a buff has at most 64 modifiers");
    describe_modifier(child, *this);
  });
  f.each("Every", [&](Form& child) { describe_pulse(child, pulses.emplace_back()); });
  f.each("Immunity", [&](Form& child) { describe_immunity(child, immunities.emplace_back()); });
  f.each("Shield", [&](Form& child) { describe_shield(child, shields.emplace_back()); });
  f.each("Aura", [&](Form& child) { describe_aura(child, auras.emplace_back()); });
  f.one("Diminish", [&](Form& child) { describe_diminish(child, diminish); });
  f.one("ChangeTeam", [&](Form& child) { describe_side_change(child, side ? *side : side.emplace()); });
  f.one("Attach", [&](Form& child) { describe_attachment(child, attachment ? *attachment : attachment.emplace()); });
  describe_triggers(f, triggers);
}

void BuffRoom::describe(Form& f) {
  f.may("buffs", innate,
        "Buffs that it gets when it spawns or revives. They follow its level, and no purge takes them.");
  std::int32_t written = 0;
  if (f.may("maxBuffValues", Bounded{written, 0, no_cell - 1},
            "How many numbers its buffs can store together; by default as many as they could need.")) {
    cells = written;
  }
  f.may("maxStackTimers", Bounded{stack_timers, 0, 4096},
        "How many deadlines the stacks of its `timed` buffs can have together; by default what they could need, up to "
        "512.");
}

void BuffRules::describe(Form& f) {
  f.about("How tenacity shortens buffs.");
  f.may("floor", tenacity_floor, "Tenacity leaves at least this much of a duration.");
}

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
  if (def.side) def.side->cell = take(2);
  if (def.attachment) def.attachment->cell = take(1);
  if (!def.paused_by.empty()) def.pause_cell = take(1);
  for (Trigger& trigger : def.triggers) {
    if (trigger.distribution == Trigger::Distribution::pseudo) trigger.misses_cell = take(1);
  }
  for (Modifier& modifier : def.skill_modifiers) {
    if (!modifier.live && variation_of(modifier.value) != Varies::by_level) modifier.cell = take(1);
  }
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
    def.varies_freely = def.varies_freely || (modifier.live && variation_of(modifier.value) == Varies::freely);
    def.keeps_amount = def.keeps_amount || modifier.keep == AttributeDef::Keep::amount;
  }
  for (const Trigger& trigger : def.triggers) {
    def.whens |= Trigger::bit(trigger.when);
    def.has_charges = def.has_charges || trigger.charges.given;
    if (trigger.signal) def.signals |= bit_of(trigger.signal);
    const bool counts = def.stacking == Stacking::stack || def.stacking == Stacking::independent;
    if (trigger.count > (counts ? def.max_stacks.most : 1)) {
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
  constexpr std::int32_t usual_stack_timers = 512;
  std::int32_t most_cells = 0;
  std::int32_t stack_timers = 0;
  for (const BuffId id : rules.all<BuffId>()) {
    BuffDef& def = rules.edit(id);
    assign_cells(rules, def);
    summarise_buff(rules, def);
    most_cells = std::max<std::int32_t>(most_cells, def.cells);
    all.most_modifiers = std::max(all.most_modifiers, def.modifiers.size());
    all.whens |= def.whens;
    all.paused_by |= def.paused_by;
    all.changes_sides = all.changes_sides || def.side;
    all.attaches = all.attaches || def.attachment;
    if (def.timed)
      stack_timers = std::min(stack_timers + (def.per_source ? most_stacks : def.max_stacks.most), usual_stack_timers);
  }
  for (const BuffId id : rules.all<BuffId>()) {
    if (!rules[id].diminish.flags.empty()) link_diminishing(rules, rules.edit(id));
  }
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    const UnitTypeDef& type = rules[id];
    auto& room = type.facet<BuffRoom>();
    if (room.cells < 0) room.cells = std::min(type.max_buffs * most_cells, no_cell - 1);
    if (room.stack_timers < 0 || stack_timers == 0) room.stack_timers = stack_timers;
    all.most_buffs = std::max(all.most_buffs, static_cast<std::size_t>(type.max_buffs));
  }
}

void install_buff_rules(Registry& registry) {
  registry.definition<Kind::buff>("Buff");
  registry.facet<BuffRoom>(Kind::unit_type);
  registry.shared<BuffRules>("Tenacity");

  registry.finish.push_back(finish_buffs);
}

}  // namespace riposte::detail
