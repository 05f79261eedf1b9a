#include <optional>
#include <utility>

#include "core/geometry.hpp"
#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/orders/orders.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/targeting.hpp"
#include "systems/weapons/attack.hpp"

namespace riposte::detail {
namespace {

/// How many orders may end, one after another, in one turn.
constexpr int most_orders_a_turn = 8;

RIPOSTE_INLINE void look_again(Sim& sim, ConstUnit unit, Tick at) {
  Tick& next = sim.own_part<OrderMemory>(unit).next_look;
  next = std::min(next, at);
}

/// False when the stack refuses the walk; a change of the stack brings another look.
RIPOSTE_NOINLINE bool go_to(Sim& sim, ConstUnit unit, const WalkGoal& goal) {
  auto& memory = sim.own_part<OrderMemory>(unit);
  if (memory.activity == Activity::attacking) stop_activity(sim, unit);
  const bool under_way = memory.activity == Activity::walking && walk_status(unit) == WalkStatus::walking;
  if (!under_way && !check_walk(sim, unit).accepted()) {
    memory.activity = Activity::resting;
    return false;
  }
  memory.activity = Activity::walking;
  if (is_walking_to(unit, goal)) return true;
  return start_walk(sim, sim.write(unit), goal).accepted() || under_way;
}

RIPOSTE_INLINE void fight(Sim& sim, ConstUnit unit, ConstUnit foe) {
  auto& memory = sim.own_part<OrderMemory>(unit);
  const UnitId target = foe.id();
  const Tick next_tick = sim.now() + one_tick;
  if (in_attack_range(sim, unit, foe)) {
    if (memory.activity == Activity::walking) stop_activity(sim, unit);
    memory.activity = Activity::attacking;
    if (attack_target(unit) != target) start_attack(sim, sim.write(unit), target);
    look_again(sim, unit, std::max(next_tick, next_attack(sim, unit)));
  } else if (winding_up(unit) && attack_target(unit) == target) {
    look_again(sim, unit, next_tick);
  } else if (!go_to(sim, unit, {.unit = target, .within = attack_range(sim, unit)}) ||
             unit.value(attributes::move_speed).raw == 0) {
    look_again(sim, unit, next_tick);
  }
}

RIPOSTE_NOINLINE UnitId pick_target(const Sim& sim, ConstUnit unit, const AcquireDef& acquire, Number range) {
  Call call{Context::of(unit)};
  const ConstArms arms(sim.rules, unit);
  if (arms && !acquire.prefer.given && !acquire.filter.where.given && !arms.def().targets.where.given)
    return nearest_unit(sim, call, unit->position, range, acquire.filter, Measure::rounded, &can_attack);
  UnitId best;
  Number least = Number::max();
  for (const Match& match : Found(sim, call, Area::circle(unit->position, range), acquire.filter)) {
    call.context.target = match.id;
    const ConstUnit other = sim.seen(match.id);
    const Number key =
        acquire.prefer.given ? evaluate(sim, acquire.prefer, call) : distance(unit->position, other->position);
    if ((best && key >= least) || !can_attack(sim, unit, other)) continue;
    best = match.id;
    least = key;
  }
  return best;
}

Number acquire_range(const Sim& sim, ConstUnit unit, const AcquireDef& acquire) {
  if (!acquire.range.given) return attack_range(sim, unit);
  return evaluate(sim, acquire.range, [&] { return Call{Context::of(unit)}; });
}

/// Whether fog has taken the unit's target, which may be null. What becomes of it after that makes no difference.
bool has_lost_sight(const Sim& sim, ConstUnit unit, ConstUnit target) {
  if (target) return is_in_fog(sim, unit->team, target);
  // A client cannot tell a unit that has gone from one in the fog. What it was chasing has most likely got away.
  return unit.part<LastSeen>()[0].searching != 0 || (sim.predicted && order_memory(unit).activity == Activity::walking);
}

/// False when the unit has been there, or cannot get there.
bool go_to_last_seen(Sim& sim, ConstUnit unit, WalkStatus walked) {
  auto& last = sim.own_part<LastSeen>(unit);
  if (last.searching != 0 && (walked == WalkStatus::arrived || walked == WalkStatus::lost)) return false;
  if (check_walk(sim, unit).reason == Reason::not_owned) return false;
  last.searching = 1;
  go_to(sim, unit, {.point = clamp_position(last.place)});
  return true;
}

/// For a unit that has found no other target. False when it gives up the one that it had.
RIPOSTE_NOINLINE bool search_for_engaged(Sim& sim, ConstUnit unit, UnitId engaged, WalkStatus walked) {
  return has_fog(sim.rules) && unit.part<LastSeen>()[0].target == engaged &&
         has_lost_sight(sim, unit, sim.seen(engaged)) && go_to_last_seen(sim, unit, walked);
}

/// Fights the target that it has or can find. False when there is none.
RIPOSTE_NOINLINE RIPOSTE_FLATTEN bool engage(Sim& sim, ConstUnit unit, WalkStatus walked) {
  const AcquireDef& acquire = order_rules(unit).acquire;
  auto& memory = sim.own_part<OrderMemory>(unit);
  const Number range = acquire_range(sim, unit, acquire);
  ConstUnit foe = sim.seen(memory.engaged);
  const bool wanted = passes(sim, unit.id(), unit->team, acquire.filter, foe, [&] { return Call{Context::of(unit)}; });
  if (!wanted || !in_reach(unit->position, foe, range) || !can_attack(sim, unit, foe)) {
    const UnitId found = pick_target(sim, unit, acquire, range);
    if (found || !memory.engaged || !search_for_engaged(sim, unit, memory.engaged, walked)) memory.engaged = found;
    foe = sim.seen(found);
  }
  if (foe && has_fog(sim.rules)) sim.own_part<LastSeen>(unit) = {foe->position, foe.id(), 0};
  if (foe) fight(sim, unit, foe);
  if (memory.activity != Activity::attacking || !memory.engaged) look_again(sim, unit, sim.now() + acquire.every);
  return static_cast<bool>(memory.engaged);
}

/// What the entry makes this unit do. One with no home flees instead of going there.
Compulsion compulsion_of(const Sim& sim, ConstUnit unit, const Entry& entry) {
  const Compulsion compel = sim.rules[entry.state].facet<StateOrders>().compel;
  const OrderRules& rules = order_rules(unit);
  return compel == Compulsion::go_home && !rules.respawn.given && !rules.recall.state ? Compulsion::flee : compel;
}

/// Whom the entry makes the unit attack, follow or flee. Null when there is none, or it is no longer of use for that.
ConstUnit source_of_compulsion(const Sim& sim, ConstUnit unit, const Entry& entry) {
  const BuffSlot* slot =
      entry.owner.kind == OwnerKind::buff ? ConstBuffList(sim.rules, unit).find(entry.owner.instance) : nullptr;
  if (slot == nullptr) return {};
  const ConstUnit source = sim.seen(slot->source);
  if (compulsion_of(sim, unit, entry) == Compulsion::flee)
    return source ? source : DepartedUnits(sim).find(slot->source);
  return source && source->alive != 0 ? source : ConstUnit{};
}

/// The topmost compulsion that can be obeyed, or else the topmost.
const Entry& compulsion_to_obey(const Sim& sim, ConstUnit unit, const Entry& topmost) {
  for (const Entry& entry : stack_of(unit)) {
    const Compulsion compel = compulsion_of(sim, unit, entry);
    if (entry.suspended != 0 || compel == Compulsion::none) continue;
    if (compel == Compulsion::nothing || compel == Compulsion::go_home || source_of_compulsion(sim, unit, entry))
      return entry;
  }
  return topmost;
}

void obey_compulsion(Sim& sim, ConstUnit unit, const Entry& entry) {
  const Compulsion compel = compulsion_of(sim, unit, entry);
  const ConstUnit source = source_of_compulsion(sim, unit, entry);
  if (compel == Compulsion::nothing) return stop_activity(sim, unit);
  look_again(sim, unit, sim.now() + one_tick);
  if (compel == Compulsion::go_home) {
    go_to(sim, unit, {.point = unit.part<HomeMemory>()[0].home});
  } else if (compel == Compulsion::flee && source) {
    const Vec3 away = flat(unit->position - source->position);
    const Vec3 direction = away != Vec3{} ? away : rotated({Number::of(-1), {}, {}}, unit->facing);
    go_to(sim, unit, {.point = unit->position + scaled_to(direction, unit.value(attributes::move_speed))});
  } else if (compel == Compulsion::attack && can_attack(sim, unit, source)) {
    fight(sim, unit, source);
  } else if (source && !is_in_fog(sim, unit->team, source)) {
    go_to(sim, unit, {.unit = source.id(), .within = radius_of(unit)});
  } else {
    stop_activity(sim, unit);
  }
}

/// Each of these says why the order is over, or `none` while it goes on. `walked` is how the last walk stands.
Reason follow_path(Sim& sim, ConstUnit unit, const OrderSlot& order, WalkStatus walked) {
  const bool fighting = order.type == InputType::attack_move;
  const bool was_engaged = static_cast<bool>(order_memory(unit).engaged);
  if (fighting && engage(sim, unit, walked)) return Reason::none;
  if (!was_engaged && walked == WalkStatus::arrived) return Reason::finished;
  if (!was_engaged && walked == WalkStatus::lost) return order.target ? Reason::target_lost : Reason::terrain;
  if (!fighting && walked == WalkStatus::interrupted) return Reason::interrupted;
  go_to(sim, unit,
        {.point = order.point,
         .unit = fighting ? UnitId{} : order.target,
         .within = order.target ? radius_of(unit) : Number{}});
  return Reason::none;
}

Reason pursue(Sim& sim, ConstUnit unit, const OrderSlot& order, WalkStatus walked) {
  const ConstUnit foe = sim.seen(order.target);
  if (!can_attack(sim, unit, foe)) return Reason::target_lost;
  if (walked == WalkStatus::lost) return Reason::terrain;
  fight(sim, unit, foe);
  return Reason::none;
}

bool is_chase(const OrderSlot& order) {
  return order.target && (order.marks & OrderSlot::started) != 0 && order.type != InputType::attack_move &&
         order.type != InputType::recall;
}

/// While the target of an order is in the fog, says why the order is over, or `none`. Gives nothing while the order can
/// go on as usual.
std::optional<Reason> search_for_target(Sim& sim, ConstUnit unit, const OrderSlot& order, WalkStatus& walked) {
  auto& last = sim.own_part<LastSeen>(unit);
  if (order_memory(unit).fresh != 0 || last.target != order.target) last = {};
  const ConstUnit target = sim.seen(order.target);
  if (target && target->team == unit->team && !last.target) return {};
  look_again(sim, unit, sim.now() + one_tick);
  if (has_lost_sight(sim, unit, target))
    return last.target && go_to_last_seen(sim, unit, walked) ? Reason::none : Reason::target_lost;
  if (last.searching != 0) walked = WalkStatus::idle;
  if (target) last = {target->position, order.target, 0};
  return {};
}

/// True when the order has gone from slot 0.
bool approach_and_cast(Sim& sim, ConstUnit unit, const OrderSlot& order, WalkStatus walked) {
  const Input cast = order.input(unit.id());
  const Verdict verdict = check_input(sim, cast);
  if (may_pass(verdict.reason) || (verdict.reason == Reason::out_of_range && walked != WalkStatus::lost)) {
    if (verdict.reason == Reason::out_of_range) go_to(sim, unit, {.point = order.point, .unit = order.target});
    look_again(sim, unit, sim.now() + one_tick);
    return false;
  }
  end_order(sim, sim.write(unit), verdict.accepted() ? Reason::finished : verdict.reason);
  stop_activity(sim, unit);
  perform_input(sim, cast);
  return true;
}

/// For an order that has waited its turn. True when another may follow it at once.
bool start_waiting_order(Sim& sim, ConstUnit unit, const OrderSlot& order) {
  Input input = order.input(unit.id());
  input.approach = (order.marks & OrderSlot::approach) != 0;
  const Verdict verdict = check_order(sim, unit, input);
  if (may_pass(verdict.reason)) {
    stop_activity(sim, unit);
    return false;
  }
  if (verdict.accepted()) {
    begin_order(sim, sim.write(unit));
  } else {
    end_order(sim, sim.write(unit), verdict.reason);
    refuse_input(sim, input, verdict);
  }
  return true;
}

/// True when another order may be waiting for its turn.
bool advance_order(Sim& sim, ConstUnit unit, WalkStatus walked) {
  const OrderSlot order = current_order(unit);
  if (order.type == InputType::none) {
    if (!order_rules(unit).acquire.idle || !engage(sim, unit, walked)) stop_activity(sim, unit);
    return false;
  }
  if ((order.marks & OrderSlot::started) == 0) return start_waiting_order(sim, unit, order);
  if (order.type == InputType::recall) return false;
  if (has_fog(sim.rules) && is_chase(order)) {
    if (const std::optional<Reason> over = search_for_target(sim, unit, order, walked)) {
      if (*over != Reason::none) end_order(sim, sim.write(unit), *over);
      return *over != Reason::none;
    }
  }
  if (order.type == InputType::cast) return approach_and_cast(sim, unit, order, walked);
  const Reason over =
      order.type == InputType::attack ? pursue(sim, unit, order, walked) : follow_path(sim, unit, order, walked);
  if (over == Reason::none) return false;
  end_order(sim, sim.write(unit), over);
  return true;
}

void take_order_turn(Sim& sim, ConstUnit unit) {
  auto& memory = sim.own_part<OrderMemory>(unit);
  if (!unit.able()) return;
  const WalkStatus walk = memory.activity == Activity::walking ? walk_status(unit) : WalkStatus::idle;
  const bool stopped = memory.activity == Activity::walking
                           ? walk != WalkStatus::walking
                           : memory.activity == Activity::attacking && !attack_target(unit);
  if (stopped || memory.next_look <= sim.now()) {
    // How a walk ended concerns only the order that began it.
    WalkStatus walked = memory.fresh != 0 || memory.compelled != 0 ? WalkStatus::idle : walk;
    const Entry* compelling = compelling_entry(sim, unit);
    memory.compelled = compelling != nullptr ? 1 : 0;
    memory.next_look = never;
    if (compelling != nullptr) {
      const Entry entry = compulsion_to_obey(sim, unit, *compelling);
      const Because because(sim, sim.log.enabled() ? cause_of(sim.rules, unit, entry) : EventKey{});
      if ((current_order(unit).marks & OrderSlot::started) != 0) clear_orders(sim, sim.write(unit), Reason::controlled);
      obey_compulsion(sim, unit, entry);
    }
    for (int round = 0; compelling == nullptr && round < most_orders_a_turn && advance_order(sim, unit, walked);
         ++round) {
      walked = WalkStatus::idle;
      memory.next_look = round + 1 < most_orders_a_turn ? never : Tick{};
    }
    memory.fresh = 0;
  }
  sim.own_schedule(unit).ask(Stage::orders, memory.next_look);
}

/// An order that the stack refuses may be possible once an entry goes, and a compulsion starts when one comes.
void hear_for_orders(Sim& sim, Unit unit, const EntryNotice& notice) {
  if (notice.change != EntryChange::activated && notice.change != EntryChange::deactivated) return;
  const bool compels = sim.rules[notice.state].facet<StateOrders>().compel != Compulsion::none;
  const bool waiting = order_memory(unit).activity == Activity::resting && current_order(unit).type != InputType::none;
  if (compels || (waiting && notice.change == EntryChange::deactivated)) reconsider(unit);
}

/// A chase that began under rules with no vision is not yet keeping track of its target.
void track_target_after_migration(Sim& sim, Unit unit) {
  const OrderSlot& order = current_order(unit);
  const ConstUnit target = sim.find(order.target);
  if (has_fog(sim.rules) && is_chase(order) && target && target->team != unit->team && !unit.part<LastSeen>()[0].target)
    reconsider(unit);
}

std::size_t one_for_each_unit(const RuleSet& /*rules*/, const UnitTypeDef& /*type*/) { return 1; }
std::size_t one_with_vision(const RuleSet& rules, const UnitTypeDef& /*type*/) { return has_fog(rules) ? 1 : 0; }

}  // namespace

RIPOSTE_NOINLINE void stop_activity(Sim& sim, ConstUnit unit) {
  if (order_memory(unit).activity == Activity::resting) return;
  const Unit own = sim.write(unit);
  const Entry* compelling = compelling_entry(sim, unit);
  const Activity was = std::exchange(order_memory(own).activity, Activity::resting);
  was == Activity::walking ? stop_walk(sim, own)
                           : stop_attack(sim, own, compelling != nullptr ? Reason::controlled : Reason::cancelled,
                                         compelling != nullptr ? compelling->state : StateId{});
}

void install_order_execution(Registry& registry) {
  registry.unit_part<OrderMemory, &one_for_each_unit>("conduct");
  registry.unit_part<LastSeen, &one_with_vision>("lastSeen");
  registry.on(Stage::orders, &take_order_turn);
  registry.state_listeners.push_back(
      {&hear_for_orders,
       [](const RuleSet&, const StateDef& state) -> ChangeSet {
         return state.facet<StateOrders>().compel == Compulsion::none
                    ? 0
                    : changes(EntryChange::activated, EntryChange::deactivated);
       },
       changes(EntryChange::deactivated),
       [](const Sim&, ConstUnit unit) { return current_order(unit).type != InputType::none; }});
  registry.on(Moment::spawn, [](Sim&, Unit unit) { reconsider(unit); });
  registry.on(Moment::revive, [](Sim&, Unit unit) { reconsider(unit); });
  registry.on(Moment::migrated, &track_target_after_migration);
  registry.on(Moment::death, [](Sim& sim, Unit unit) {
    clear_orders(sim, unit, Reason::dead);
    stop_activity(sim, unit);
    order_memory(unit) = {};
  });
  registry.properties.push_back(
      {"attackTarget", "The unit that it is attacking, or none.",
       [](const Sim&, const Call&, ConstUnit unit) { return to_number(attack_target(unit)); }});
}

}  // namespace riposte::detail
