// The control nodes and decorators that need no clock and no world.

#include <algorithm>

#include "riposte/extensions.hpp"
#include "schema/expressions/code.hpp"
#include "systems/skills/runner.hpp"

namespace riposte::detail {

// The cell's value is twice the distance from the first child to the one reached, plus 1 once a child was not skipped.
RIPOSTE_INLINE TreeResult TreeRunner::sequence(std::size_t index, std::size_t end) {
  const TreeNode& node = nodes_[index];
  TreeCell& cell = cells_[index];
  std::size_t ran = cell.value() & 1U;
  for (std::size_t child = index + 1 + cell.value() / 2; child < end;) {
    const bool was_running = is_running(child);
    const TreeResult result = visit(child);
    if (result != TreeResult::skipped && result != node.goes_on) {
      cell.set_value((child - index - 1) * 2 + ran);
      return result;
    }
    child = nodes_[child].end;
    if (result == TreeResult::skipped) continue;
    ran = 1;
    if ((node.marks & TreeNode::yields) != 0 && !was_running && child < end) {
      cell.set_value((child - index - 1) * 2 + ran);
      return again();
    }
  }
  cell.set_value(0);
  return ran != 0 ? node.goes_on : TreeResult::skipped;
}

RIPOSTE_INLINE TreeResult TreeRunner::reactive(std::size_t index) {
  const TreeNode& node = nodes_[index];
  TreeResult overall = TreeResult::skipped;
  for (std::size_t child = index + 1; child < node.end; child = nodes_[child].end) {
    if (stalled(child)) return again();
    const TreeResult result = visit(child);
    if (result == node.goes_on) {
      overall = result;
    } else if (result != TreeResult::skipped) {
      // The children before this one have just ended.
      for (std::size_t later = nodes_[child].end; later < node.end; later = nodes_[later].end) halt(later);
      return result == TreeResult::running && child != index + 1 ? again() : result;
    }
  }
  return overall;
}

TreeResult TreeRunner::run_sequence(std::size_t index) {
  TreeCell& cell = cells_[index];
  if (!cell.is(TreeCell::running) && cell.value() != 0) cell.set_value(cell.value() | 1U);
  cell.set(TreeCell::running);
  return conclude(index, sequence(index, nodes_[index].end));
}

TreeResult TreeRunner::run_reactive(std::size_t index) {
  cells_[index].set(TreeCell::running);
  return conclude(index, reactive(index));
}

TreeResult TreeRunner::parallel(std::size_t index) {
  const TreeNode& node = nodes_[index];
  const TreeDetail& detail = program_.details[index];
  const std::int64_t count = detail.children;
  const auto threshold = [count](std::int64_t port) {
    return std::clamp<std::int64_t>(port < 0 ? count + port + 1 : port, 0, count);
  };
  const std::int64_t success_port = value_of(detail.first).floor();
  const std::int64_t to_succeed = threshold(success_port);
  const std::int64_t to_fail = threshold(value_of(detail.second).floor());
  const auto end_with = [&](TreeResult result) {
    halt_children(index);
    return result;
  };

  std::int64_t passed = 0;
  std::int64_t failed = 0;
  std::int64_t skipped = 0;
  for (std::size_t child = index + 1; child < node.end; child = nodes_[child].end) {
    passed += cells_[child].is(TreeCell::passed) ? 1 : 0;
    failed += cells_[child].is(TreeCell::failed) ? 1 : 0;
  }
  for (std::size_t child = index + 1; child < node.end; child = nodes_[child].end) {
    if (!cells_[child].is(TreeCell::passed | TreeCell::failed)) {
      const TreeResult result = tick(child);
      if (result == TreeResult::skipped) {
        ++skipped;
      } else if (result != TreeResult::running) {
        ++(result == TreeResult::success ? passed : failed);
        cells_[child].set(result == TreeResult::success ? TreeCell::passed : TreeCell::failed);
      }
    }
    if (node.op == TreeOp::parallel_all) continue;
    if (passed + (success_port < 0 ? skipped : 0) >= to_succeed) return end_with(TreeResult::success);
    if (count - failed < to_succeed || failed == to_fail) return end_with(TreeResult::failure);
  }
  if (skipped == count) return TreeResult::skipped;
  if (node.op == TreeOp::parallel_all && passed + failed + skipped == count) {
    return end_with(failed >= to_fail ? TreeResult::failure : TreeResult::success);
  }
  // A skipped child is tried again on each tick.
  return skipped != 0 ? again() : TreeResult::running;
}

// The cell's value is as for a sequence.
TreeResult TreeRunner::if_then_else(std::size_t index) {
  TreeCell& cell = cells_[index];
  if (cell.value() / 2 == 0) {
    const TreeResult test = tick(index + 1);
    if (test == TreeResult::running || test == TreeResult::skipped) return test;
    const std::size_t then = nodes_[index + 1].end;
    const std::size_t branch = test == TreeResult::success ? then : nodes_[then].end;
    if (branch == nodes_[index].end) return TreeResult::failure;
    cell.set_value((branch - index - 1) * 2);
  }
  return tick(index + 1 + cell.value() / 2);
}

TreeResult TreeRunner::while_do_else(std::size_t index) {
  const TreeResult test = tick(index + 1);
  if (test == TreeResult::running) return test;
  const std::size_t then = nodes_[index + 1].end;
  const std::size_t branch = test == TreeResult::success ? then : nodes_[then].end;
  if (test == TreeResult::skipped || branch == nodes_[index].end) {
    halt_children(index);
    return test;
  }
  halt_children(index, branch);
  return tick(branch);
}

TreeResult TreeRunner::switch_case(std::size_t index) {
  const TreeDetail& detail = program_.details[index];
  const Number value = value_of(detail.first);
  std::size_t child = index + 1;
  for (const Expr& item : detail.items) {
    if (operate(Op::same_name, value, value_of(item), sim_.rules).raw != 0) break;
    child = nodes_[child].end;
  }
  halt_children(index, child);
  return tick(child);
}

TreeResult TreeRunner::try_catch(std::size_t index) {
  const std::size_t catcher = last_child(index);
  if (index + 1 + cells_[index].value() / 2 != catcher) {
    const TreeResult result = sequence(index, catcher);
    if (result != TreeResult::failure) return result;
    cells_[index].set_value((catcher - index - 1) * 2);
  }
  return tick(catcher) == TreeResult::running ? TreeResult::running : TreeResult::failure;
}

TreeResult TreeRunner::repeat(std::size_t index) {
  const TreeNode& node = nodes_[index];
  const std::int64_t limit = value_of(program_.details[index].first).floor();
  auto& count = memory_.of<std::int32_t>(node);
  const auto more = [&] { return count < limit || limit == -1; };
  while (more()) {
    const bool was_running = is_running(index + 1);
    const TreeResult result = tick(index + 1);
    if (result != node.goes_on) return result;
    if (count < INT32_MAX) ++count;
    if (!was_running && more()) return again();
  }
  // A computed limit can fall while the child is running.
  halt(index + 1);
  return node.goes_on;
}

// The cell's value is 0 until the child has ended, and then 1 for success or 2 for failure.
TreeResult TreeRunner::run_once(std::size_t index) {
  TreeCell& cell = cells_[index];
  if (cell.value() != 0) {
    if (program_.details[index].option) return TreeResult::skipped;
    return cell.value() == 1 ? TreeResult::success : TreeResult::failure;
  }
  const TreeResult result = tick(index + 1);
  if (result == TreeResult::success || result == TreeResult::failure)
    cell.set_value(result == TreeResult::success ? 1 : 2);
  return result;
}

// The cell's value counts the items that are done with.
TreeResult TreeRunner::loop(std::size_t index) {
  const TreeDetail& detail = program_.details[index];
  TreeCell& cell = cells_[index];
  if (cell.value() >= detail.items.size()) return detail.result == TreeResult::running ? again() : detail.result;
  if (detail.option && !is_running(index + 1)) assign(detail.variable, value_of(detail.items[cell.value()]));
  const TreeResult result = tick(index + 1);
  if (result == TreeResult::failure || result == TreeResult::running) return result;
  cell.set_value(cell.value() + 1);
  return again();
}

TreeResult TreeRunner::watch(std::size_t index) {
  const TreeDetail& detail = program_.details[index];
  if (detail.children != 0 && is_running(index + 1)) return tick(index + 1);
  const Number writes = call_.variables[program_.write_counts[detail.variable]];
  Number& seen = call_.variables[detail.seen];
  if (writes.raw <= 0 || writes == seen) return detail.result == TreeResult::running ? again() : detail.result;
  seen = writes;
  return detail.children != 0 ? tick(index + 1) : TreeResult::success;
}

TreeResult TreeRunner::stub(std::size_t index) {
  const TreeDetail& detail = program_.details[index];
  TreeCell& cell = cells_[index];
  const char letter = detail.letters[cell.value()];
  cell.set_value((cell.value() + 1) % detail.letters.size());
  if (observer != nullptr) observer->ticked(detail);
  if (letter == 'R') return again();
  return letter == 'S' ? TreeResult::success : TreeResult::failure;
}

TreeResult TreeRunner::host_parent(std::size_t index) {
  class Children final : public TreeChildren {
   public:
    Children(TreeRunner& runner, std::size_t parent) : runner_(runner), parent_(parent) {}
    [[nodiscard]] std::size_t count() const override { return runner_.program_.details[parent_].children; }
    NodeStatus tick(std::size_t child) override {
      if (child >= count()) return NodeStatus::failure;
      runner_.sim_.budget.spend(WorkBudget::effect);
      return static_cast<NodeStatus>(runner_.sim_.budget.spent() ? runner_.again() : runner_.tick(node_of(child)));
    }
    void halt(std::size_t child) override {
      if (child < count()) runner_.halt(node_of(child));
    }

   private:
    [[nodiscard]] std::size_t node_of(std::size_t child) const {
      std::size_t node = parent_ + 1;
      while (child-- > 0) node = runner_.nodes_[node].end;
      return node;
    }
    TreeRunner& runner_;
    std::size_t parent_;
  };

  const TreeNode& node = nodes_[index];
  if (!unit_) return sequence(index, node.end);
  Children children(*this, index);
  const Call call = call_;  // ticking a child changes `call_`
  const NodeStatus status = node.leaf->tick_with_children(sim_, call, node.def, &memory_.of(node), children);
  after_effects();
  if (status == NodeStatus::running) return TreeResult::running;
  halt_children(index);
  return status <= NodeStatus::skipped ? static_cast<TreeResult>(status) : TreeResult::failure;
}

}  // namespace riposte::detail
