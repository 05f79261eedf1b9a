// What all nodes share: starting, ending, halting, and the scripts around them.

#include "systems/skills/runner.hpp"

#include <utility>

#include "schema/expressions/code.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/skills/casting.hpp"
#include "systems/skills/values.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {

void TreeRunner::begin() {
  // The skill's own values come first.
  const SkillDef* skill = unit_ ? &sim_.rules[cast_.skill] : nullptr;
  for (std::size_t i = 0; i < program_.initial.size(); ++i) {
    const TreeBinding& binding = program_.initial[i];
    const bool is_value = skill != nullptr && i < skill->values.size();
    assign(binding.variable,
           is_value ? amount_of(sim_, unit_, *skill, skill->values[i], call_) : value_of(binding.value));
  }
  if (!program_.holds_skill_state) return;
  cells_[0].set(TreeCell::running);
  if (unit_ && !cast_.is(CastRecord::unpaid) && !push_entry(0)) cells_[0].set_value(TreeCell::lost);
}

TreeResult TreeRunner::tick(std::size_t index) { return visit(index); }

TreeResult TreeRunner::guarded(std::size_t index) {
  const TreeGuards& guards = *program_.details[index].guards;
  const auto is_true = [&](const Expr& condition) { return condition.given && run_script(condition, call_).raw != 0; };
  const bool starting = !is_running(index);
  TreeResult result = TreeResult::skipped;
  if (starting && is_true(guards.failure_if)) {
    result = TreeResult::failure;
  } else if (starting && is_true(guards.success_if)) {
    result = TreeResult::success;
  } else if ((starting && is_true(guards.skip_if)) || (guards.keep_while.given && !is_true(guards.keep_while))) {
    halt(index);
  } else {
    result = run(index);
  }
  if (result == TreeResult::success || result == TreeResult::failure) {
    run_script(result == TreeResult::success ? guards.on_success : guards.on_failure, call_);
    run_script(guards.post, call_);
  }
  return result;
}

TreeResult TreeRunner::run_other(std::size_t index) {
  const bool starting = !is_running(index);
  cells_[index].set(TreeCell::running);
  return conclude(index, run_op(index, starting));
}

TreeResult TreeRunner::run_op(std::size_t index, bool starting) {
  const TreeDetail& detail = program_.details[index];
  const auto succeed_if = [](bool condition) { return condition ? TreeResult::success : TreeResult::failure; };
  const auto has_ended = [](TreeResult result) {
    return result == TreeResult::success || result == TreeResult::failure;
  };
  call_.where = nodes_[index].where;
  switch (nodes_[index].op) {
    case TreeOp::parallel:
    case TreeOp::parallel_all: return parallel(index);
    case TreeOp::if_then_else: return if_then_else(index);
    case TreeOp::while_do_else: return while_do_else(index);
    case TreeOp::switch_case: return switch_case(index);
    case TreeOp::try_catch: return try_catch(index);
    case TreeOp::repeat: return repeat(index);
    case TreeOp::run_once: return run_once(index);
    case TreeOp::loop: return loop(index);
    case TreeOp::watch: return watch(index);
    case TreeOp::stub: return stub(index);
    case TreeOp::host_parent: return host_parent(index);
    case TreeOp::timeout:
    case TreeOp::delay:
    case TreeOp::wait: return timer(index, starting);
    case TreeOp::wait_until:
    case TreeOp::wait_for:
    case TreeOp::recast: return listen(index, starting);
    case TreeOp::channel: return channel(index, starting);
    case TreeOp::with_state: return with_state(index, starting);
    case TreeOp::with_buff: return with_buff(index, starting);
    case TreeOp::invert:
    case TreeOp::force: {
      const TreeResult result = tick(index + 1);
      if (!has_ended(result)) return result;
      return nodes_[index].op == TreeOp::force ? detail.result : succeed_if(result == TreeResult::failure);
    }
    case TreeOp::keep_running: {
      const TreeResult result = tick(index + 1);
      return result == TreeResult::failure || result == TreeResult::running ? result : again();
    }
    case TreeOp::precondition:
      if (is_running(index + 1) || run_script(detail.first, call_).raw != 0) return tick(index + 1);
      return detail.result == TreeResult::running ? again() : detail.result;
    case TreeOp::subtree:
      for (const TreeBinding& binding : detail.bindings) {
        if (starting) assign(binding.variable, value_of(binding.value));
      }
      return tick(index + 1);
    case TreeOp::constant: return detail.result;
    case TreeOp::condition: return succeed_if(run_script(detail.first, call_).raw != 0);
    case TreeOp::script: run_script(detail.first, call_); break;
    case TreeOp::assign: assign(detail.variable, value_of(detail.first)); break;
    case TreeOp::unset:
      call_.variables[detail.variable] = {};
      if (!program_.write_counts.empty() && program_.write_counts[detail.variable] != TreeProgram::unwatched) {
        // A count below 0 marks the variable as absent, and keeps a later write from looking like an earlier one.
        Number& count = call_.variables[program_.write_counts[detail.variable]];
        count = -abs(count);
      }
      break;
    case TreeOp::commit:
      if (unit_) refusal_ = commit_cast(sim_, unit_, cast_, call_);
      if (!refusal_.accepted()) return TreeResult::failure;
      after_effects();
      break;
    case TreeOp::effect:
      if (unit_) run_effect(sim_, detail.effect, call_);
      after_effects();
      break;
    default: break;
  }
  return TreeResult::success;
}

void TreeRunner::halt(std::size_t index) {
  if (!is_running(index)) return;
  const TreeNode& node = nodes_[index];
  const TreeDetail& detail = program_.details[index];
  const bool catches =
      node.op == TreeOp::try_catch && detail.option && index + 1 + cells_[index].value() / 2 != last_child(index);
  halt_children(index);
  call_.where = node.where;
  if (catches) {
    const bool outer = std::exchange(catching_, true);
    tick(last_child(index));
    halt_children(index);
    catching_ = outer;
  } else if (node.leaf != nullptr && unit_) {
    node.leaf->halt(sim_, call_, node.def, &memory_.of(node));
  } else if (node.op == TreeOp::channel) {
    run_channel_effects(index, detail.channel->on_end, clock_around(index, sim_.now()));
  } else if (node.op == TreeOp::with_state && unit_) {
    release_state(sim_, unit_, owner_of(cast_, index));
  } else if (node.op == TreeOp::with_buff && unit_) {
    send_release(sim_, memory_.of<HeldBuffMemory>(node).holder, hold_call(index), BuffId::of(detail.what));
  } else if (node.op == TreeOp::stub && observer != nullptr) {
    observer->halted(detail);
  }
  reset(index);
  if (detail.guards) run_script(detail.guards->on_halted, call_);
}

void TreeRunner::halt_children(std::size_t index, std::size_t except) {
  for (std::size_t child = index + 1; child < nodes_[index].end; child = nodes_[child].end) {
    if (child != except && is_running(child)) halt(child);
    cells_[child].clear(TreeCell::passed | TreeCell::failed);
  }
}

void TreeRunner::settle() {
  // Only a halt disturbs the cast again, and nothing that is halted here starts again.
  while (cast_.is(CastRecord::disturbed)) {
    cast_.clear(CastRecord::disturbed);
    if (cast_.is(CastRecord::ended)) return halt(0);
    for (const std::size_t hold : program_.holds) {
      if ((cells_[hold].value() & TreeCell::lost) != 0) halt(hold + 1);
    }
  }
}

bool TreeRunner::is_stopped(std::size_t index) const {
  return !catching_ && (cast_.is(CastRecord::ended) || !unit_.able() || !is_live_node(program_, cells_, index));
}

std::size_t TreeRunner::last_child(std::size_t index) const {
  std::size_t child = index + 1;
  while (nodes_[child].end != nodes_[index].end) child = nodes_[child].end;
  return child;
}

Number TreeRunner::value_of(const Expr& expression) const { return evaluate(sim_, expression, call_); }

Number TreeRunner::run_script(const Expr& script, const Call& call) {
  const Number value = evaluate(sim_, script, call);
  if (!program_.write_counts.empty()) {
    for (const Instruction& instruction : script.code) {
      if (static_cast<Op>(instruction.op) == Op::store) count_write(instruction.a);
    }
  }
  return value;
}

void TreeRunner::assign(std::size_t variable, Number value) {
  call_.variables[variable] = value;
  if (!program_.write_counts.empty()) count_write(variable);
}

void TreeRunner::count_write(std::size_t variable) {
  if (program_.write_counts[variable] == TreeProgram::unwatched) return;
  Number& count = call_.variables[program_.write_counts[variable]];
  count = abs(count) + Number::of(1);
}

}  // namespace riposte::detail
