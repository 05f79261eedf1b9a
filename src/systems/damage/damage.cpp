#include "systems/damage/damage.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/random.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/signals.hpp"
#include "systems/buffs/hit_in_progress.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/buffs/trigger_dispatch.hpp"
#include "systems/damage/riders.hpp"

namespace riposte::detail {
namespace {

void land_lifesteal(Sim& sim, const Call& call, const void* /*def*/) { heal(sim, call, call.context.amount); }

/// One piece of damage on its way to its victim's health.
class DamageApplication {
 public:
  DamageApplication(Sim& sim, const Call& call, const Context& context, const DamageRequest& request)
      : sim_(sim), asked_(call), victim_(call.unit), type_(request.type), request_(request), occasion_{{}, context} {
    occasion_.context.what = type_;
    occasion_.context.other = context.source;
    const HitInProgress* hit = HitInProgress::on(sim, victim_.id());
    occasion_.pierce = request.pierce.value_or(hit != nullptr ? hit->pierce_for(call.context) : 0);
    if (hit != nullptr && hit->is_own(call.context)) riders_ = hit->riders;
  }

  Number land() {
    if (occasion_.context.team != victim_->team) {
      const Verdict immune = judge_labels(sim_.rules, victim_, request_.flags, occasion_.pierce);
      if (!immune.accepted()) return come_to_nothing(immune.obstacle);
    }
    if (riders_ != nullptr) apply_riders();
    pass_dealer();
    roll_critical();
    pass_victim(Trigger::When::incoming);
    if (type_ && sim_.rules[type_].taken.given && amount().raw > 0) {
      amount() = std::max(evaluate(sim_, sim_.rules[type_].taken, as_victim()), Number{});
    }
    pass_victim(Trigger::When::mitigated);
    if (!victim_.able()) return {};
    if (amount().raw == 0) return come_to_nothing(last_change_);
    note_assailant(sim_, victim_, occasion_.context);
    const bool shielded = absorb(sim_, victim_, occasion_.context, amount());
    const Number lost = take_health();
    if (shielded) end_spent_shields(sim_, victim_, source());
    return lost;
  }

 private:
  Number& amount() { return occasion_.context.amount; }
  [[nodiscard]] UnitId source() const { return occasion_.context.source; }
  [[nodiscard]] Ref origin() const { return occasion_.context.origin.definition; }

  [[nodiscard]] Event event(EventType type, Number measure) const {
    return {.type = type,
            .unit = victim_.id(),
            .other = source(),
            .what = type_,
            .by = asked_.context.by,
            .amount = measure,
            .position = victim_->position,
            .rule = asked_.where,
            .origin = type == EventType::damaged ? origin() : Ref{}};
  }

  Number come_to_nothing(EventKey obstacle) {
    Event nothing = event(EventType::damaged, {});
    nothing.reason = Reason::immune;
    nothing.obstacle = obstacle;
    sim_.emit(nothing);
    return {};
  }

  [[nodiscard]] Call as_victim() const {
    Call call{occasion_.context, {}, victim_, asked_.where};
    call.context.self = call.context.target = victim_.id();
    call.at_launch = asked_.at_launch;
    return call;
  }

  /// The `<Damage>`'s own value if it gives one, or else its type's.
  [[nodiscard]] Number trait(Expr DamageTraits::*which) const {
    if (request_.traits != nullptr && (request_.traits->*which).given)
      return evaluate(sim_, request_.traits->*which, asked_);
    if (type_) return evaluate(sim_, sim_.rules[type_].traits.*which, as_victim());
    return (DamageTraits{}.*which).constant;
  }

  void make_critical() {
    occasion_.context.marks |= marks::critical;
    sim_.emit(event(EventType::critical_hit, amount()));
  }

  void apply_riders() {
    const Number one = Number::of(1);
    amount() += std::exchange(riders_->damage, {});
    amount() = std::max(amount() * (one + riders_->multiply_less_one) * (one + riders_->scale_less_one), Number{});
    if (riders_->critical != 0) make_critical();
  }

  /// Outside Inputs the dealer can only be read, so what its trigger does to it goes through the queue.
  void pass_dealer() {
    occasion_.when = Trigger::When::dealing;
    occasion_.context.other = victim_.id();
    for (Triggers each(sim_, sim_.seen(source()), occasion_, victim_); each.next();) {
      const Trigger& trigger = each.trigger();
      amount() = amount_after(sim_, each, amount());
      if (trigger.critical) make_critical();
      each.send();
    }
    occasion_.context.other = source();
  }

  void roll_critical() {
    if ((occasion_.context.marks & marks::critical) != 0) return;
    if (!roll(victim_, hash_name("critical"), trait(&DamageTraits::crit_chance))) return;
    amount() = std::max(amount() * trait(&DamageTraits::crit_multiplier), Number{});
    make_critical();
  }

  /// Damage that has come to nothing goes no further.
  void pass_victim(Trigger::When when) {
    occasion_.when = when;
    for (Triggers each(sim_, victim_, occasion_); amount().raw > 0 && each.next();) {
      amount() = amount_after(sim_, each, amount());
      if (each.trigger().amount.given) last_change_ = each.cause();
      if (each.trigger().critical) make_critical();
      each.fire();
    }
  }

  Number take_health() {
    const Number health = victim_.value(attributes::health);
    if (!request_.lethal) amount() = std::clamp(health - Number::of(1), Number{}, amount());
    occasion_.when = Trigger::When::lethal;
    Triggers prevention(sim_, victim_, occasion_);
    const bool saved = amount() >= health && prevention.next();
    const Number least = saved ? evaluate(sim_, prevention.trigger().amount, prevention.call()) : Number{};
    const Number left = saved ? std::clamp(least, Number::from_raw(1), health) : std::max(health - amount(), Number{});
    // The health that a host gave may be out of date, so it is told all of the damage.
    const bool hosted = victim_.type().host_health;
    const Number lost = hosted && !saved ? amount() : health - left;
    const Because because(sim_, sim_.emit(event(EventType::damaged, lost)));
    if (left.raw == 0 && !hosted) mark_dying(victim_, occasion_.context);
    set_resource(sim_, victim_, attributes::health, left);
    if (saved) {
      Event prevented = event(EventType::death_prevented, amount() - lost);
      prevented.what = prevention.call().context.by;
      prevented.rule = prevention.trigger().where;
      const Because prevented_by(sim_, sim_.emit(prevented));
      prevention.fire();
    }
    amount() = lost;
    tell_both_sides();
    return lost;
  }

  void tell_both_sides() {
    Context context = occasion_.context;
    const Number stolen = source() != victim_.id() ? context.amount * trait(&DamageTraits::lifesteal) : Number{};
    raise_signal(sim_, victim_, signals::damage_taken, context);
    context.other = victim_.id();
    send_signal(sim_, source(), signals::damage_dealt, context);
    context.amount = stolen;
    if (stolen.raw > 0) deliver(sim_, source(), {context, {}, {}, asked_.where}, land_lifesteal, nullptr);
  }

  Sim& sim_;
  const Call& asked_;
  Unit victim_;
  DamageTypeId type_;
  const DamageRequest& request_;
  Riders* riders_ = nullptr;
  Occasion occasion_;     ///< its context's `amount` is the damage as it stands
  EventKey last_change_;  ///< what brought the victim's buff that last changed the amount
};

}  // namespace

bool mark_reflection(Context& context, UnitId victim) {
  if ((context.marks & marks::reacting) == 0) return true;
  context.marks ^= marks::reacting;
  if (victim == context.self) return true;
  const bool first = (context.marks & marks::reflected) == 0;
  context.marks |= marks::reflected;
  return first;
}

Number deal_damage(Sim& sim, const Call& call, const DamageRequest& request) {
  assert(sim.may_change(call.unit));
  Context context = call.context;
  if (request.amount.raw <= 0 || call.unit->alive == 0 || !mark_reflection(context, call.unit.id())) return {};
  context.amount = request.amount;
  context.damage_type = request.type;
  context.flags |= request.flags;
  if (call.unit.able()) return DamageApplication(sim, call, context, request).land();
  note_assailant(sim, call.unit, context);
  return {};
}

}  // namespace riposte::detail
