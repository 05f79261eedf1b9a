#include <algorithm>
#include <cassert>

#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "sim/signals.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/buffs/trigger_dispatch.hpp"
#include "systems/orders/orders.hpp"
#include "systems/skills/demands.hpp"
#include "systems/skills/skill.hpp"
#include "systems/space/movement.hpp"
#include "systems/states/stack.hpp"
#include "systems/weapons/attack.hpp"

namespace riposte::detail {
namespace {

bool takes_over(InputType type) {
  return type == InputType::move || type == InputType::attack || type == InputType::attack_move ||
         type == InputType::recall || type == InputType::stop;
}

bool must_approach(const Sim& sim, const Input& input, EntryFilter gone = {}) {
  return input.type == InputType::cast && input.approach &&
         check_input(sim, input, gone).reason == Reason::out_of_range;
}

bool has_to_wait(ConstUnit unit, const Input& input) {
  return input.queued && current_order(unit).type != InputType::none;
}

const OrderSlot* free_order_slot(ConstUnit unit) {
  const std::span<const OrderSlot> slots = unit.part<OrderSlot>();
  const auto found =
      std::find_if(slots.begin(), slots.end(), [](const OrderSlot& slot) { return slot.type == InputType::none; });
  return found == slots.end() ? nullptr : &*found;
}

/// What is wrong with an order whatever the unit's state.
Verdict check_order_shape(const Sim& sim, ConstUnit unit, const Input& input) {
  if (input.type == InputType::move || input.type == InputType::attack || input.type == InputType::face) {
    if (const Verdict seen = check_seen(sim, unit, sim.seen(input.target)); !seen.accepted()) return seen;
  }
  if (input.type == InputType::move) return {input.has_point || input.target ? Reason::none : Reason::bad_target};
  if (input.type == InputType::attack_move) return {input.has_point ? Reason::none : Reason::bad_target};
  if (input.type == InputType::attack) return check_attack(sim, unit, input.target);
  if (input.type == InputType::recall && !order_rules(unit).recall.state) return {Reason::not_owned};
  return {};
}

/// The weapon may hold its state already, and that must not refuse a change of target.
Verdict check_swing(const Sim& sim, ConstUnit unit, EntryFilter gone) {
  const StateId state = attack_state(sim, unit);
  for (const Entry& entry : stack_of(unit)) {
    if (entry.state == state && entry.suspended == 0) return {};
  }
  return judge_arrival(sim.rules, unit, state, {.kind = OwnerKind::weapon},
                       [&](const Entry& entry) { return gone(entry) || entry.owner.same(recall_owner); });
}

bool keeps_orders(const Sim& sim, const Input& input) {
  const auto skill = SkillId::of(input.what);
  return input.type == InputType::cast && skill && sim.rules[skill].keeps_orders;
}

bool is_broken_by(const Sim& sim, const Entry& entry, const Input& input) {
  const std::uint32_t orders = sim.rules[entry.state].facet<StateOrders>().broken_by;
  return (orders >> static_cast<std::uint32_t>(input.type) & 1U) != 0 && !input.queued &&
         entry.owner.kind != OwnerKind::base && !(entry.owner.kind == OwnerKind::order && keeps_orders(sim, input));
}

/// A recall ends the walk or the attack under way, so neither stands in its way.
Verdict check_recall(const Sim& sim, ConstUnit unit, EntryFilter gone) {
  const auto ends = [&](const Entry& entry) {
    return gone(entry) || (entry.owner.kind == OwnerKind::motion && entry.state == body_of(unit.type()).walk_state) ||
           (entry.owner.kind == OwnerKind::weapon && entry.state == attack_state(sim, unit));
  };
  return judge_arrival(sim.rules, unit, order_rules(unit).recall.state, recall_owner, ends);
}

/// Letting go is always heard, or the button would stay down.
bool passes_compulsion(const Sim& sim, const Input& input) {
  if (input.type == InputType::release) return true;
  const auto skill = SkillId::of(input.what);
  return input.type == InputType::cast && skill && sim.rules.at(skill).facet<SkillOrders>().while_controlled;
}

Verdict judge_without_vetoes(const Sim& sim, ConstUnit unit, const Input& input, bool forced) {
  if (const Entry* entry = forced || passes_compulsion(sim, input) ? nullptr : compelling_entry(sim, unit)) {
    return {Reason::controlled, entry->state, cause_of(sim.rules, unit, *entry), sim.rules[entry->state].where};
  }
  if (has_to_wait(unit, input)) {
    return free_order_slot(unit) != nullptr ? check_order_shape(sim, unit, input)
                                            : Verdict{Reason::full, {}, {}, unit.type().where};
  }
  const Verdict verdict =
      check_order(sim, unit, input, [&](const Entry& entry) { return !forced && is_broken_by(sim, entry, input); });
  return input.queued && may_pass(verdict.reason) ? Verdict{} : verdict;
}

bool is_worth_keeping(ConstUnit unit, const Input& input, const Verdict& verdict) {
  return order_rules(unit).keep_last && may_pass(verdict.reason) &&
         (takes_over(input.type) || input.type == InputType::cast);
}

/// What the signal `order` tells.
Context context_of_order(ConstUnit unit, const Input& input) {
  Context context = Context::of(unit);
  context.other = input.target;
  context.what = input.what;
  context.amount = input.amount;
  context.stacks = static_cast<std::uint16_t>(input.type);
  if (input.has_point) {
    context.point = input.point;
    context.marks |= marks::has_point;
  }
  return context;
}

/// Only a player's order that would be carried out or kept can be vetoed.
bool may_veto(const Sim& sim, ConstUnit unit, const Input& input, bool forced, const Verdict& verdict) {
  return (sim.rules.shared<BuffRules>().whens & Trigger::bit(Trigger::When::veto)) != 0 && !forced &&
         input.type != InputType::release && (verdict.accepted() || is_worth_keeping(unit, input, verdict));
}

Verdict veto_by(const Triggers& found) {
  return {Reason::vetoed, found.call().context.by, found.cause(), found.trigger().where};
}

Verdict judge_given_order(const Sim& sim, ConstUnit unit, const Input& input, bool forced) {
  const Verdict verdict = judge_without_vetoes(sim, unit, input, forced);
  if (!may_veto(sim, unit, input, forced, verdict)) return verdict;
  const Occasion occasion{
      .when = Trigger::When::veto, .context = context_of_order(unit, input), .signal = signals::order, .asked = true};
  Triggers vetoes(sim, unit, occasion);
  return vetoes.next() ? veto_by(vetoes) : verdict;
}

/// Refuses the order and fires the first trigger that vetoes it, if any does.
bool run_veto(Sim& sim, Unit unit, const Input& input) {
  const Occasion occasion{Trigger::When::veto, context_of_order(unit, input), signals::order};
  Triggers vetoes(sim, unit, occasion);
  if (!vetoes.next()) return false;
  refuse_input(sim, input, veto_by(vetoes));
  vetoes.fire();
  return true;
}

EventKey tell_of_order(Sim& sim, Unit unit, const OrderSlot& order, EventType type, Reason reason = Reason::none) {
  return sim.emit({.type = type,
                   .reason = reason,
                   .unit = unit.id(),
                   .other = order.target,
                   .what = order.what,
                   .count = static_cast<std::int32_t>(order.type),
                   .position = order.point});
}

void give_order(Sim& sim, Unit unit, const Input& input, bool forced) {
  const Verdict verdict = judge_without_vetoes(sim, unit, input, forced);
  if (may_veto(sim, unit, input, forced, verdict) && run_veto(sim, unit, input)) return;
  if (!verdict.accepted()) {
    refuse_input(sim, input, verdict);
    if (forced || !is_worth_keeping(unit, input, verdict) || keeps_orders(sim, input)) return;
    clear_orders(sim, unit, Reason::replaced);
    current_order(unit) = OrderSlot::of(input);
    current_order(unit).marks |= OrderSlot::kept;
    tell_of_order(sim, unit, current_order(unit), EventType::order_queued, verdict.reason);
    reconsider(unit);
    return;
  }
  if (input.queued) {
    OrderSlot& slot = *unit.writable(free_order_slot(unit));
    slot = OrderSlot::of(input);
    tell_of_order(sim, unit, slot, EventType::order_queued);
    reconsider(unit);
    return;
  }

  if (!forced) {
    remove_states(
        sim, unit, [&](const Entry& entry) { return is_broken_by(sim, entry, input); }, Reason::interrupted);
  }
  const OrderSlot& current = current_order(unit);
  const bool lasts = takes_over(input.type) || must_approach(sim, input);
  const bool outdated =
      current.type == InputType::recall ||
      (input.type == InputType::cast && (current.type == InputType::cast || (current.marks & OrderSlot::kept) != 0));
  if (lasts || (outdated && input.type != InputType::release && !keeps_orders(sim, input)))
    clear_orders(sim, unit, Reason::replaced);
  // As the old order ended, a hook may have given a recall, whose entry must not outlive it.
  if (lasts && current.type == InputType::recall) clear_orders(sim, unit, Reason::replaced);
  if (lasts) {
    current_order(unit) = OrderSlot::of(input);
    begin_order(sim, unit);
  } else {
    perform_input(sim, input);
  }
  if (input.type != InputType::release) raise_signal(sim, unit, signals::order, context_of_order(unit, input));
}

void begin_recall(Sim& sim, Unit unit) {
  const RecallDef& recall = order_rules(unit).recall;
  current_order(unit).ends_at = sim.start() + evaluate(sim, recall.time, {Context::of(unit)});
  unit.wake(Stage::timers, current_order(unit).ends_at);
  stop_activity(sim, unit);
  stop_walk(sim, unit);
  const Admission admission = push_state(sim, unit, recall.state, recall_owner);
  if ((!admission.accepted() || admission.suspended) && current_order(unit).type == InputType::recall)
    end_order(sim, unit, Reason::blocked);
}

void list_compulsions(RuleSet& rules) {
  auto& known = rules.shared<Compulsions>();
  for (const StateId state : rules.all<StateId>()) {
    if (rules[state].facet<StateOrders>().compel == Compulsion::none) continue;
    known.flags |= rules[state].flags;
    known.unflagged = known.unflagged || rules[state].flags.empty();
  }
}

std::size_t order_slots(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  return static_cast<std::size_t>(type.facet<OrderRules>().max_queued) + 1;
}

void describe_going(Form& f, OrderDef& def, std::string_view about) {
  f.about(about);
  def.describe_point(f);
  def.describe_queueing(f);
}

void describe_plain(Form& f, OrderDef& def, std::string_view about) {
  f.about(about);
  def.describe_queueing(f);
}

}  // namespace

const Entry* compelling_entry(const Sim& sim, ConstUnit unit) {
  const auto& known = sim.rules.shared<Compulsions>();
  if (!known.unflagged && !unit->flags.any(known.flags) && sim.shortcuts) return nullptr;
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0 && sim.rules[entry.state].facet<StateOrders>().compel != Compulsion::none) return &entry;
  }
  return nullptr;
}

Verdict check_order(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter gone) {
  if (const Verdict shape = check_order_shape(sim, unit, input); !shape.accepted()) return shape;
  switch (input.type) {
    case InputType::stop: return {};
    case InputType::move:
    case InputType::attack_move: return check_walk(sim, unit, gone);
    case InputType::recall: return check_recall(sim, unit, gone);
    case InputType::attack:
      return in_attack_range(sim, unit, sim.seen(input.target)) ? check_swing(sim, unit, gone)
                                                                : check_walk(sim, unit, gone);
    default: return must_approach(sim, input, gone) ? check_walk(sim, unit, gone) : check_input(sim, input, gone);
  }
}

Verdict check_cast_without_aim(const Sim& sim, ConstUnit unit, SkillId skill) {
  // With no aim, the whole check answers rightly for a skill that takes none, and for a unit that takes no orders.
  const Input input = Input::cast(unit.id(), skill);
  const Verdict whole = check_given_input(sim, input);
  const CastDemands* demands = sim.rules.holds(skill) ? next_cast(sim, unit, skill).demands : nullptr;
  if (demands == nullptr || demands->aim == CastAim::none || !unit.able() || whole.reason == Reason::controlled)
    return whole;
  return check_unaimed(sim, unit, skill, [&](const Entry& entry) { return is_broken_by(sim, entry, input); });
}

void begin_order(Sim& sim, Unit unit) {
  assert(current_order(unit).type != InputType::none);
  OrderSlot& order = current_order(unit);
  Input input = order.input(unit.id());
  input.approach = (order.marks & OrderSlot::approach) != 0;
  reconsider(unit);
  if (!takes_over(order.type) && !must_approach(sim, input)) {
    end_order(sim, unit, Reason::finished);
    perform_input(sim, input);
    return;
  }
  order.marks = static_cast<std::uint16_t>((order.marks | OrderSlot::started) & ~OrderSlot::kept);
  order_memory(unit).engaged = {};
  order_memory(unit).fresh = 1;
  const InputType type = order.type;
  const Because because(sim, tell_of_order(sim, unit, order, EventType::order_started));
  // A wind-up may have come from the fire button, and not from an order.
  if (type != InputType::attack && type != InputType::attack_move) stop_attack(sim, unit);
  if (order.type != type) return;
  if (order.type == InputType::recall) {
    begin_recall(sim, unit);
  } else if (order.type == InputType::stop) {
    end_order(sim, unit, Reason::finished);
    stop_activity(sim, unit);
    stop_walk(sim, unit);
  }
}

void end_order(Sim& sim, Unit unit, Reason reason) {
  const std::span<OrderSlot> slots = unit.part<OrderSlot>();
  const OrderSlot ended = slots[0];
  std::copy(slots.begin() + 1, slots.end(), slots.begin());
  slots.back() = {};
  reconsider(unit);
  if ((ended.marks & OrderSlot::started) == 0) return;
  const Because because(sim, tell_of_order(sim, unit, ended, EventType::order_ended, reason));
  if (ended.type == InputType::recall) release_state(sim, unit, recall_owner);
}

void clear_orders(Sim& sim, Unit unit, Reason reason) {
  const std::span<OrderSlot> slots = unit.part<OrderSlot>();
  std::fill(slots.begin() + 1, slots.end(), OrderSlot{});
  if (slots[0].type != InputType::none) end_order(sim, unit, reason);
}

void install_orders(Registry& registry) {
  install_order_admission(registry);
  install_order_execution(registry);
  install_respawning(registry);
  install_machines(registry);
  install_autocast(registry);
  install_custom_orders(registry);
}

void install_order_admission(Registry& registry) {
  registry.facet<OrderRules>(Kind::unit_type);
  registry.facet<StateOrders>(Kind::state);
  registry.facet<SkillOrders>(Kind::skill);
  registry.shared<Compulsions>();
  registry.finish.push_back(&list_compulsions);
  registry.unit_part<OrderSlot, &order_slots>("orders");
  registry.order_gate = {&judge_given_order, &give_order};

  install_order(registry, "Move", InputType::move, Traits::walks,
                [](Form& f, OrderDef& def) { describe_going(f, def, "Walks to a point, or up to a unit."); });
  install_order(registry, "AttackMove", InputType::attack_move, Traits::walks, [](Form& f, OrderDef& def) {
    describe_going(f, def, "Walks to a point, stopping to fight what it meets.");
  });
  install_order(registry, "Attack", InputType::attack, Traits::attacks, [](Form& f, OrderDef& def) {
    describe_plain(f, def, "Attacks a unit with the weapon in hand, following it.");
  });
  install_order(registry, "Stop", InputType::stop, Traits::none,
                [](Form& f, OrderDef& def) { describe_plain(f, def, "Drops all orders, and stands still."); });
  install_order(registry, "Recall", InputType::recall, Traits::none, [](Form& f, OrderDef& def) {
    describe_plain(f, def, "Starts the unit type's <Recall>. Moving, attacking, stopping or casting breaks it.");
  });

  registry.on(OwnerKind::order, [](Sim& sim, Unit unit, const EntryNotice& notice) {
    if (notice.change != EntryChange::resumed && current_order(unit).type == InputType::recall)
      end_order(sim, unit, Reason::interrupted);
  });
  registry.probes.push_back({"order",
                             "The order under way.",
                             Kind::none,
                             {"move", "attack", "attackMove", "recall", "cast"},
                             [](const Sim&, ConstUnit unit) {
                               const OrderSlot& order = current_order(unit);
                               return (order.marks & OrderSlot::started) != 0 ? name_of(order.type)
                                                                              : std::string_view{};
                             }});
  registry.properties.push_back(
      {"hasOrder", "Whether it has an order under way or waiting.", [](const Sim&, const Call&, ConstUnit unit) {
         return Number::of(current_order(unit).type != InputType::none ? 1 : 0);
       }});
}

}  // namespace riposte::detail
