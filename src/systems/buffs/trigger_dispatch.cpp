#include "systems/buffs/trigger_dispatch.hpp"

#include <algorithm>
#include <array>

#include "core/pseudo_random.hpp"
#include "core/random.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/edit.hpp"

namespace riposte::detail {
namespace {

bool has_any_label(const RuleSet& rules, const Context& about, const FlagSet& wanted) {
  for (const Ref each : {about.what, about.origin.definition, Ref(about.origin.outer), Ref(about.damage_type)}) {
    if (rules.holds(each) && wanted.any(rules.at(each).labels)) return true;
  }
  return about.flags.any(rules, wanted);
}

template <class IdType>
bool none_or_among(const std::vector<IdType>& list, std::initializer_list<Ref> found) {
  return list.empty() ||
         std::find_first_of(found.begin(), found.end(), list.begin(), list.end(), std::equal_to<Ref>()) != found.end();
}

std::optional<TriggerFilter> failed_filter(const RuleSet& rules, const Trigger& trigger, const Occasion& occasion) {
  const Context& about = occasion.context;
  if (!trigger.flags.empty() && !has_any_label(rules, about, trigger.flags)) return TriggerFilter::flags;
  if (!trigger.without.empty() && has_any_label(rules, about, trigger.without)) return TriggerFilter::without;
  if (!none_or_among(trigger.types, {about.damage_type})) return TriggerFilter::types;
  if (!none_or_among(trigger.skills, {about.what, about.by, about.origin.definition, about.origin.outer}))
    return TriggerFilter::skills;
  if (trigger.attack == ((about.marks & marks::attack) != 0 ? Trigger::Attack::excluded : Trigger::Attack::only))
    return TriggerFilter::attacks;
  if (trigger.level && *trigger.level <= occasion.pierce) return TriggerFilter::level;
  return {};
}

/// `Trigger::bit` of each kind of trigger that answers it.
std::uint32_t whens_of(const Occasion& occasion) {
  const Reason end = occasion.ended != nullptr ? occasion.ended->reason : Reason::none;
  return Trigger::bit(occasion.when) | (end == Reason::expired ? Trigger::bit(Trigger::When::expired) : 0) |
         (end == Reason::purged ? Trigger::bit(Trigger::When::purged) : 0);
}

/// None for a trigger that only changes an amount, since the amount's own event tells of it.
EventKey tell_of_trigger(Sim& sim, const Trigger& trigger, const Context& context) {
  if (trigger.effects.empty() && !trigger.charges.given) return sim.cause;
  return sim.emit({.type = EventType::buff_triggered,
                   .unit = context.self,
                   .other = context.other,
                   .what = context.by,
                   .by = trigger.signal,
                   .rule = trigger.where});
}

/// Starts a trigger's cooldown, takes a charge and runs its effects, with a context from `Triggers::call`.
void fire_trigger(Sim& sim, Unit unit, const Trigger& trigger, Context context, std::uint8_t refills,
                  EndedBuff* ended) {
  const BuffList list(sim.rules, unit);
  const BuffSlot* slot = list.find(context.serial);
  if (ended == nullptr && (slot == nullptr || Ref(slot->buff) != context.by)) return;
  const auto own_call = [&] { return Call{context, list.variables(*slot), unit, trigger.where}; };
  bool spent = false;
  if (trigger.cooldown.given)
    list.cells(*slot)[trigger.ready_cell].raw = (sim.start() + evaluate(sim, trigger.cooldown, own_call())).value;
  // Charges that were restored since the trigger was chosen are not the ones that it used.
  if (trigger.charges.given && slot->refills == refills) {
    const Number used = list.cells(*slot)[trigger.used_cell] += Number::of(1);
    spent = !trigger.outlasts_charges && used >= evaluate(sim, trigger.charges, own_call);
  }

  const Because because(sim, tell_of_trigger(sim, trigger, context));
  const std::uint16_t signal_marks = context.marks;
  context.marks &= marks::reflected | marks::has_point;
  context.marks |= marks::triggered;
  if (ended == nullptr) context.marks |= static_cast<std::uint16_t>(trigger.number << marks::trigger_shift);
  if (trigger.answers_harm()) context.marks |= marks::reacting;
  run_for_instance(sim, unit, trigger.effects, context, signal_marks, ended);
  if (spent)
    end_buffs(
        sim, unit, [&](const BuffSlot& each) { return each.serial == context.serial; }, Reason::consumed, {},
        context.other, trigger.where);
}

}  // namespace

Triggers::Triggers(Sim& sim, ConstUnit unit, const Occasion& occasion, Unit roller)
    : sim_(sim), unit_(unit), roller_(roller), occasion_(occasion) {
  if (unit && (sim.rules.shared<BuffRules>().whens & whens_of(occasion)) != 0)
    newest_ = unit.part<BuffCounters>()[0].serial;
}

bool Triggers::next() {
  if (newest_ == 0) return false;
  const std::uint32_t whens = whens_of(occasion_);
  while (!sim_.budget.spent()) {
    const BuffSlot* found = nullptr;
    Place best;
    const auto search = [&](const BuffSlot& slot) {
      const BuffDef& def = sim_.rules[slot.buff];
      sim_.budget.spend(1 + def.triggers.size());
      if ((def.whens & whens) == 0 || slot.is(BuffSlot::dormant) || slot.serial > newest_ ||
          (occasion_.only != 0 && slot.serial != occasion_.only))
        return;
      for (std::size_t i = 0; i < def.triggers.size(); ++i) {
        const Trigger& each = def.triggers[i];
        const Place place{each.order, slot.serial, i};
        if ((Trigger::bit(each.when) & whens) != 0 && each.signal == occasion_.signal && place > place_ &&
            (found == nullptr || place < best)) {
          found = &slot;
          best = place;
          trigger_ = &each;
        }
      }
    };
    if (occasion_.ended != nullptr) {
      search(occasion_.ended->slot);
    } else {
      for (const BuffSlot& slot : ConstBuffList(sim_.rules, unit_)) search(slot);
    }
    if (found == nullptr) return false;
    place_ = best;
    if (passes(*found)) return true;
  }
  return false;
}

bool Triggers::passes(const BuffSlot& slot) {
  const Trigger& trigger = *trigger_;
  const Context& about = occasion_.context;
  const bool own_doing =
      about.marks >> marks::trigger_shift == trigger.number && about.by == Ref(slot.buff) && about.self == unit_.id();
  if (own_doing || (trigger.critical && (about.marks & marks::critical) != 0)) return false;
  if (trigger.when == Trigger::When::stacks &&
      (occasion_.stacks_before >= trigger.count || about.stacks < trigger.count))
    return false;

  if (trigger.kind != Trigger::BuffKind::any &&
      sim_.rules[BuffId::of(about.what)].debuff != (trigger.kind == Trigger::BuffKind::debuff))
    return false;
  if (trigger.orders != 0 && (trigger.orders >> (about.stacks & 31U) & 1U) == 0) return false;
  std::optional<TriggerFilter> failed = failed_filter(sim_.rules, trigger, occasion_);
  if (!failed) failed = prepare_call(slot);
  if (!failed || occasion_.asked) return !failed;
  sim_.emit({.type = EventType::trigger_skipped,
             .unit = unit_.id(),
             .other = about.other,
             .what = slot.buff,
             .by = trigger.signal,
             .count = static_cast<std::int32_t>(*failed),
             .rule = trigger.where});
  return false;
}

std::optional<TriggerFilter> Triggers::prepare_call(const BuffSlot& slot) {
  const Trigger& trigger = *trigger_;
  const Context& about = occasion_.context;
  const ConstBuffList list(sim_.rules, unit_);
  call_ = {context_of(unit_, slot),
           occasion_.ended != nullptr ? occasion_.ended->variables : list.variables(slot),
           {},
           trigger.where};
  call_.context.other = about.other;
  call_.context.what = about.what;
  call_.context.amount = about.amount;
  call_.context.marks = about.marks;
  if ((about.marks & marks::has_point) != 0 || occasion_.ended != nullptr) call_.context.point = about.point;
  cause_ = deadline_key_of(unit_.id(), slot);
  refills_ = slot.refills;

  // The hooks of an instance's end have no cooldown or charges.
  if (trigger.cooldown.given && sim_.start().value < list.cells(slot)[trigger.ready_cell].raw)
    return TriggerFilter::cooldown;
  if (trigger.charges.given && list.cells(slot)[trigger.used_cell] >= evaluate(sim_, trigger.charges, call_))
    return TriggerFilter::charges;
  if (!holds(sim_, trigger.condition, call_)) return TriggerFilter::condition;
  if (trigger.chance.given && !comes_up(slot)) return TriggerFilter::chance;
  return {};
}

bool Triggers::comes_up(const BuffSlot& slot) const {
  const Trigger& trigger = *trigger_;
  const Number chance = evaluate(sim_, trigger.chance, call_);
  const std::uint64_t purpose = sim_.rules[slot.buff].name_hash;
  if (trigger.distribution == Trigger::Distribution::uniform || chance.raw <= 0 || chance >= Number::of(1))
    return roll(roller_, purpose, chance);
  const PseudoRandom odds(chance);
  sim_.budget.spend(odds.work());
  const bool success = odds.comes_up(ConstBuffList(sim_.rules, unit_).cells(slot)[trigger.misses_cell].raw,
                                     draw_bits(roller_->seed, purpose, roller_.part<BuffCounters>()[0].draws++));
  const Landing count_miss = [](Sim& sim, const Call& call, const void* sent) {
    const BuffList list(sim.rules, call.unit);
    const BuffSlot* const held = list.find(call.context.serial);
    if (held == nullptr || Ref(held->buff) != call.context.by) return;
    std::int64_t& misses = list.cells(*held)[static_cast<const Trigger*>(sent)->misses_cell].raw;
    misses = call.context.amount.raw != 0 ? 0 : std::min<std::int64_t>(misses, INT32_MAX) + 1;
  };
  Context outcome = call_.context;
  outcome.amount.raw = success ? 1 : 0;
  deliver(sim_, unit_.id(), {outcome}, count_miss, &trigger, Reach::anyone);
  return success;
}

void Triggers::send() const {
  const Trigger& trigger = *trigger_;
  if (trigger.effects.empty() && !trigger.cooldown.given && !trigger.charges.given) return;
  Number refills = Number::from_raw(refills_);
  const Landing land = [](Sim& sim, const Call& call, const void* sent) {
    fire_trigger(sim, call.unit, *static_cast<const Trigger*>(sent), call.context,
                 static_cast<std::uint8_t>(call.variables[0].raw), nullptr);
  };
  deliver(sim_, unit_.id(), {call_.context, {&refills, 1}, {}, trigger.where}, land, &trigger);
}

void Triggers::fire() const {
  assert(unit_.block() == roller_.block());
  fire_trigger(sim_, roller_, *trigger_, call_.context, refills_, occasion_.ended);
}

void run_end_hooks(Sim& sim, Unit unit, EndedBuff& ended) {
  const Because end(sim, ended.event);
  fire_all(sim, unit, {.when = Trigger::When::ended, .context = ended.context, .ended = &ended});
}

void hear_signal(Sim& sim, SignalId signal, const Call& call) {
  if ((call.unit->wanted_signals & bit_of(signal)) == 0 && sim.shortcuts) return;
  fire_all(sim, call.unit, {Trigger::When::signal, call.context, signal});
}

void run_for_instance(Sim& sim, Unit unit, const EffectList& effects, const Context& context,
                      std::optional<std::uint16_t> signal_marks, EndedBuff* ended) {
  const BuffList list(sim.rules, unit);
  const BuffDef& def = sim.rules[BuffId::of(context.by)];
  const auto stored = [&] {
    if (ended != nullptr) return std::span(ended->variables).first(def.variables.size());
    const BuffSlot* slot = def.variables.empty() ? nullptr : list.find(context.serial);
    return slot != nullptr ? list.variables(*slot) : std::span<Number>{};
  };
  // Cells move when any instance ends, so each effect works on a copy, and only what it wrote goes back.
  std::array<Number, most_buff_variables> copy{};
  const Call call{context, std::span(copy).first(def.variables.size()), unit, {}, false, signal_marks};
  for (const Effect& effect : effects) {
    if (sim.budget.spent()) return;
    std::span<Number> variables = stored();
    std::copy(variables.begin(), variables.end(), copy.begin());
    const auto before = copy;
    run_effect(sim, effect, call);
    if (copy == before) continue;
    variables = stored();
    for (std::size_t i = 0; i < variables.size(); ++i) {
      if (copy[i] != before[i]) variables[i] = copy[i];
    }
    if (def.varies_freely) refresh_formulas(sim, unit);
  }
}

bool roll(Unit unit, std::uint64_t purpose, Number chance) {
  if (chance.raw <= 0 || chance >= Number::of(1)) return chance.raw > 0;
  return draw(unit->seed, purpose, unit.part<BuffCounters>()[0].draws++) < chance;
}

Number amount_after(const Sim& sim, const Triggers& each, Number amount) {
  return each.trigger().amount.given ? std::max(evaluate(sim, each.trigger().amount, each.call()), Number{}) : amount;
}

}  // namespace riposte::detail
