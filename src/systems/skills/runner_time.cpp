// The nodes that wait, and those that hold something while their child runs.
//
// Each WithState gives its descendants a clock of their own. Its memory is how far that clock is behind the one around
// it or, while it is paused, the reading at which it stopped. So a pause moves no deadline.

#include <algorithm>

#include "core/number.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/skills/runner.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

Tick tick_minus(Tick tick, Tick other) { return Tick{(tick - other).value}; }

}  // namespace

Ticks length_of_timer(const Sim& sim, const TreeDetail& detail, const Call& call) {
  if (detail.time.given) return evaluate(sim, detail.time, call);
  const std::int64_t ticks =
      mul_div_ceil(evaluate(sim, detail.first, call).raw, sim.rules.tick_rate, 1000 * Number::scale);
  return Ticks{static_cast<std::int32_t>(std::clamp<std::int64_t>(ticks, 0, never.value))};
}

bool TreeRunner::is_due(Tick deadline) {
  if (deadline <= now_) return true;
  if (deadline != never) wake_ = std::min(wake_, sim_.now() + (deadline - now_));
  return false;
}

TreeResult TreeRunner::timer(std::size_t index, bool starting) {
  const TreeNode& node = nodes_[index];
  Tick& deadline = memory_.of<Tick>(node);
  if (starting) {
    const Ticks length = length_of(program_.details[index]);
    // A cast that costs nothing has no wind-up either.
    const bool hurried = cast_.is(CastRecord::unpaid) && !cast_.is(CastRecord::committed);
    if (node.op == TreeOp::timeout) {
      deadline = length.value == 0 ? never : now_ + length;
    } else {
      deadline = hurried ? now_ : now_ + length;
    }
  }
  const bool due = is_due(deadline);
  if (node.op == TreeOp::timeout) {
    if (!due) return tick(index + 1);
    halt(index + 1);
    return TreeResult::failure;
  }
  if (!due) return TreeResult::running;
  return node.op == TreeOp::delay ? tick(index + 1) : TreeResult::success;
}

// The cell's value becomes 1 when what it waits for has come.
TreeResult TreeRunner::listen(std::size_t index, bool starting) {
  const TreeNode& node = nodes_[index];
  const TreeDetail& detail = program_.details[index];
  Tick& deadline = memory_.of<Tick>(node);
  if (starting) deadline = detail.time.given ? now_ + length_of(detail) : never;
  if (node.op == TreeOp::wait_until ? value_of(detail.first).raw != 0 : cells_[index].value() != 0) {
    return TreeResult::success;
  }
  // No order can reach a cast that no order started.
  if (node.op == TreeOp::recast && cast_.is(CastRecord::unpaid)) return TreeResult::failure;
  return is_due(deadline) ? TreeResult::failure : TreeResult::running;
}

bool TreeRunner::hear(SignalId signal, const Context& context) {
  Call call = call_;
  call.context.other = context.other;
  call.context.what = context.what;
  call.context.amount = context.amount;
  call.context.point = context.point;
  call.context.marks = context.marks;
  bool heard = false;
  for (const std::size_t index : program_.listeners) {
    const TreeDetail& detail = program_.details[index];
    if (detail.what != Ref(signal) || !is_running(index) || cells_[index].value() != 0) continue;
    if (!is_live_node(program_, cells_, index) || !holds(sim_, detail.first, call)) continue;
    run_script(detail.second, call);
    cells_[index].set_value(1);
    heard = true;
  }
  return heard;
}

TreeResult TreeRunner::channel(std::size_t index, bool starting) {
  const TreeDetail& detail = program_.details[index];
  const ChannelEffects& effects = *detail.channel;
  auto& memory = memory_.of<ChannelMemory>(nodes_[index]);
  if (starting) {
    const bool hurried = cast_.is(CastRecord::unpaid) && !cast_.is(CastRecord::committed);
    memory = {now_, hurried ? Ticks{} : length_of(detail), 0};
  }
  while (effects.period.given && memory.pulses < never.value && !sim_.budget.spent()) {
    const ExactTicks period = evaluate_exactly(sim_, effects.period, call_);
    const Ticks next = period.ceil(memory.pulses + 1);
    if (next > memory.length || !is_due(memory.since + next)) break;
    // When the period has shrunk, one pulse stands for all that it would have given on earlier ticks.
    const std::int64_t late = period.repeats_in(Ticks{(now_ - memory.since).value - 1});
    memory.pulses = static_cast<std::int32_t>(std::clamp<std::int64_t>(late, memory.pulses + 1, never.value));
    sim_.budget.spend(WorkBudget::effect);
    run_channel_effects(index, effects.each_period, now_);
    if (stalled(index)) return again();
  }
  if (sim_.budget.spent()) return again();
  if (!is_due(memory.since + memory.length)) return TreeResult::running;
  run_channel_effects(index, effects.on_end, now_);
  return TreeResult::success;
}

void TreeRunner::run_channel_effects(std::size_t index, const EffectList& effects, Tick clock) {
  if (!unit_) return;
  const auto& memory = memory_.of<ChannelMemory>(nodes_[index]);
  const Ticks done = std::clamp(clock - memory.since, Ticks{}, memory.length);
  Call call = call_;
  call.context.amount = done == memory.length ? Number::of(1) : Number::ratio(done.value, memory.length.value);
  if (&effects == &program_.details[index].channel->each_period) call.context.marks |= marks::periodic;
  run_effects(sim_, effects, call);
  after_effects();
}

Tick TreeRunner::clock_around(std::size_t index, Tick world) const {
  if (index == 0) return world;
  const std::size_t parent = program_.details[index].parent;
  if (nodes_[parent].op != TreeOp::with_state) return clock_around(parent, world);
  const Tick clock = memory_.of<Tick>(nodes_[parent]);
  return (cells_[parent].value() & TreeCell::paused) != 0 ? clock : tick_minus(clock_around(parent, world), clock);
}

void TreeRunner::set_paused(std::size_t index, bool paused) {
  TreeCell& cell = cells_[index];
  if (((cell.value() & TreeCell::paused) != 0) == paused) return;
  cell.set_value(cell.value() ^ TreeCell::paused);
  Tick& clock = memory_.of<Tick>(nodes_[index]);
  clock = tick_minus(clock_around(index, sim_.start()), clock);
  cast_.set(CastRecord::disturbed);
}

bool TreeRunner::push_entry(std::size_t index) {
  StackEdit edit(sim_, unit_);
  const Admission admission = edit.push(StateId::of(program_.details[index].what), owner_of(cast_, index));
  if (admission.accepted() && admission.suspended) set_paused(index, true);
  edit.commit();
  after_effects();
  return admission.accepted();
}

void TreeRunner::follow_entry(std::size_t index) {
  if (index >= program_.nodes.size() || nodes_[index].op != TreeOp::with_state || !is_running(index)) return;
  // A notice may be out of date by the time it is heard, so the stack decides.
  if (const Entry* entry = find_entry(unit_, owner_of(cast_, index))) return set_paused(index, entry->suspended != 0);
  cells_[index].set_value(cells_[index].value() | TreeCell::lost);
  cast_.set(CastRecord::disturbed);
}

TreeResult TreeRunner::with_state(std::size_t index, bool starting) {
  if (!unit_) return tick(index + 1);
  if (starting && !push_entry(index)) return TreeResult::failure;
  TreeResult result = TreeResult::running;
  if (cells_[index].value() == 0) {
    const Tick outer = now_;
    now_ = tick_minus(outer, memory_.of<Tick>(nodes_[index]));
    result = tick(index + 1);
    now_ = outer;
  }
  if ((cells_[index].value() & TreeCell::lost) != 0) {
    halt(index + 1);
    return TreeResult::failure;
  }
  // The skill's own state goes after the event that ends the cast.
  if (result != TreeResult::running && (index != 0 || !program_.holds_skill_state)) {
    release_state(sim_, unit_, owner_of(cast_, index));
    after_effects();
  }
  return result;
}

Call TreeRunner::hold_call(std::size_t index) const {
  Call call = call_;
  call.context.serial = hold_serial(cast_.serial, index);
  call.where = nodes_[index].where;
  return call;
}

TreeResult TreeRunner::with_buff(std::size_t index, bool starting) {
  if (!unit_) return tick(index + 1);
  const TreeDetail& detail = program_.details[index];
  const BuffId buff = BuffId::of(detail.what);
  auto& held = memory_.of<HeldBuffMemory>(nodes_[index]);
  if (starting) {
    held = {detail.first.given ? to_unit(value_of(detail.first)) : call_.context.target, sim_.now()};
    send_hold(sim_, held.holder, hold_call(index), buff);
    after_effects();
  }
  // On another unit it lands in Resolve, and never on a stand-in while a client predicts.
  const bool can_tell = held.holder == unit_.id() || (held.since < sim_.now() && !sim_.predicted);
  if (detail.option && can_tell) {
    const ConstUnit holder = sim_.seen(held.holder);
    if (!holder || find_hold(sim_.rules, holder, buff, hold_call(index).context) == nullptr) {
      halt(index + 1);
      return TreeResult::failure;
    }
  }
  const TreeResult result = tick(index + 1);
  if (result != TreeResult::running) {
    send_release(sim_, held.holder, hold_call(index), buff);
    after_effects();
  }
  return result;
}

}  // namespace riposte::detail
