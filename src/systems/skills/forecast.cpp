#include "systems/skills/forecast.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/number.hpp"
#include "sim/evaluate.hpp"
#include "systems/skills/runner.hpp"

namespace riposte::detail {
namespace {

class Forecaster {
 public:
  /// With no `cast`, no node is running and only fixed numbers are known.
  Forecaster(const Sim& sim, const TreeProgram& program, const CastRecord* cast, const Call& call)
      : sim_(sim), program_(program), cast_(cast), call_(call) {
    committed_ = cast != nullptr && cast->is(CastRecord::committed);
  }

  CastForecast run(std::size_t from, Tick start, std::size_t wanted) {
    wanted_ = wanted;
    end_of(from, {start});
    return result_;
  }

 private:
  /// How a node is reached.
  struct Start {
    Tick at;
    Ticks lag{};          ///< how far its clock is behind the world's; see runner_time.cpp
    bool certain = true;  ///< no condition stands before it
    bool fresh = false;   ///< it starts anew, even if it is running now
  };

  [[nodiscard]] TreeCell cell(std::size_t index, const Start& start) const {
    return cast_ != nullptr && !start.fresh ? cells_of(program_, *cast_)[index] : TreeCell{};
  }
  [[nodiscard]] bool is_running(std::size_t index, const Start& start) const {
    return cell(index, start).is(TreeCell::running);
  }
  template <class T>
  [[nodiscard]] const T& memory(std::size_t index) const {
    return TreeMemory(program_, const_cast<CastRecord&>(*cast_)).of<T>(program_.nodes[index]);
  }
  [[nodiscard]] std::size_t next(std::size_t index) const { return program_.nodes[index].end; }
  /// 0 when there is none.
  [[nodiscard]] std::size_t running_child(std::size_t index, const Start& start) const {
    for (std::size_t child = index + 1; child < next(index); child = next(child)) {
      if (is_running(child, start)) return child;
    }
    return 0;
  }
  [[nodiscard]] std::optional<Number> value_of(const Expr& expression) const {
    if (cast_ == nullptr && !expression.is_constant()) return {};
    return evaluate(sim_, expression, call_);
  }

  Tick end_of(std::size_t index, Start start) {
    const TreeGuards* guards = program_.details[index].guards.get();
    const bool may_be_passed_over = guards != nullptr && !is_running(index, start) &&
                                    (guards->skip_if.given || guards->success_if.given || guards->keep_while.given);
    Tick end = never;
    if (start.at != never) {
      start.certain = start.certain && !may_be_passed_over;
      end = end_of_body(index, start);
      if (may_be_passed_over && end != start.at) end = never;
    }
    if (index == wanted_ && !start.fresh) result_.ends_at = end;
    return end;
  }

  Tick end_of_body(std::size_t index, Start start) {
    const TreeNode& node = program_.nodes[index];
    switch (node.op) {
      case TreeOp::sequence:
      case TreeOp::reactive:
        if ((node.marks & TreeNode::yields) != 0) return never;
        return node.goes_on == TreeResult::success ? in_order(index, start) : one_branch(index, start, false);
      case TreeOp::if_then_else:
      case TreeOp::while_do_else: return one_branch(index, start, true);
      case TreeOp::switch_case:
      case TreeOp::precondition:
      case TreeOp::run_once: return one_branch(index, start, false);
      case TreeOp::parallel:
      case TreeOp::parallel_all: return together(index, start);
      case TreeOp::repeat: return repeated(index, start);
      case TreeOp::with_state:
        if (cell(index, start).value() != 0) return never;
        if (is_running(index, start)) start.lag = (memory<Tick>(index) + start.lag) - Tick{};
        return end_of(index + 1, start);
      case TreeOp::with_buff:
      case TreeOp::subtree:
      case TreeOp::invert:
      case TreeOp::force: return end_of(index + 1, start);
      case TreeOp::wait:
      case TreeOp::channel: return deadline_of(index, start);
      case TreeOp::delay: start.at = deadline_of(index, start); return end_of(index + 1, start);
      case TreeOp::timeout: return timed_out(index, start);
      case TreeOp::commit:
        if (!std::exchange(committed_, true) && start.certain) result_.commits_at = start.at;
        return start.at;
      case TreeOp::constant: return program_.details[index].result == TreeResult::running ? never : start.at;
      case TreeOp::script:
      case TreeOp::condition:
      case TreeOp::assign:
      case TreeOp::unset:
      case TreeOp::effect: return start.at;
      default: return never;
    }
  }

  Tick in_order(std::size_t index, Start start) {
    const std::size_t running = running_child(index, start);
    const std::size_t first = running != 0 ? running : index + 1 + cell(index, start).value() / 2;
    for (std::size_t child = first; child < next(index); child = next(child)) start.at = end_of(child, start);
    return start.at;
  }

  /// Until it has chosen a branch, it can be foreseen only if they all take as long.
  Tick one_branch(std::size_t index, Start start, bool has_test) {
    const std::size_t running = running_child(index, start);
    if (running != 0) return has_test && running == index + 1 ? never : end_of(running, start);
    start.certain = false;
    bool instant = true;
    for (std::size_t child = index + 1; child < next(index); child = next(child))
      instant = end_of(child, start) == start.at && instant;
    return instant ? start.at : never;
  }

  Tick together(std::size_t index, const Start& start) {
    const TreeDetail& detail = program_.details[index];
    const Number wanted =
        program_.nodes[index].op == TreeOp::parallel ? value_of(detail.first).value_or(Number{}) : Number::of(-1);
    Tick first = never;
    Tick last = start.at;
    for (std::size_t child = index + 1; child < next(index); child = next(child)) {
      if (cell(child, start).is(TreeCell::passed | TreeCell::failed)) continue;
      const Tick end = end_of(child, start);
      first = std::min(first, end);
      last = std::max(last, end);
    }
    if (wanted == Number::of(-1) || wanted == Number::of(detail.children)) return last;
    return wanted == Number::of(1) ? first : never;
  }

  Tick repeated(std::size_t index, Start start) {
    const std::int64_t cycles = value_of(program_.details[index].first).value_or(Number::of(-1)).floor();
    if (cycles == 0) return start.at;
    const std::int64_t done = is_running(index, start) ? memory<std::int32_t>(index) : 0;
    const Tick end = end_of(index + 1, start);
    if (program_.nodes[index].goes_on != TreeResult::success) return end;
    if (cycles < 0 || end == never) return never;
    if (cycles <= done + 1) return end;
    const Tick second = end_of(index + 1, {end, start.lag, start.certain, true});
    if (second == never) return never;
    // An instant child runs once a tick.
    const std::int64_t rest = mul_div(cycles - done - 1, std::max((second - end).value, 1), 1);
    return end + Ticks{static_cast<std::int32_t>(std::min<std::int64_t>(rest, never.value))};
  }

  Tick timed_out(std::size_t index, const Start& start) {
    const bool unlimited = !is_running(index, start) && length_of(index) == Ticks{};
    const Tick deadline = unlimited ? never : deadline_of(index, start);
    const Tick end = end_of(index + 1, start);
    if (end == never) return program_.nodes[index + 1].op == TreeOp::constant ? deadline : never;
    return std::min(end, deadline);
  }

  /// Empty when it is not known.
  [[nodiscard]] std::optional<Ticks> length_of(std::size_t index) const {
    const TreeDetail& detail = program_.details[index];
    const bool fixed = detail.time.given ? detail.time.levels.size() == 1 : detail.first.is_constant();
    if (cast_ == nullptr && !fixed) return {};
    return length_of_timer(sim_, detail, call_);
  }

  [[nodiscard]] Tick deadline_of(std::size_t index, const Start& start) const {
    const TreeOp op = program_.nodes[index].op;
    if (is_running(index, start)) {
      const Tick own = op == TreeOp::channel ? memory<ChannelMemory>(index).since + memory<ChannelMemory>(index).length
                                             : memory<Tick>(index);
      return std::max(own + start.lag, start.at);
    }
    // A cast that costs nothing has no wind-up either.
    if (op != TreeOp::timeout && cast_ != nullptr && cast_->is(CastRecord::unpaid) && !committed_) return start.at;
    const std::optional<Ticks> length = length_of(index);
    return length ? start.at + *length : never;
  }

  const Sim& sim_;
  const TreeProgram& program_;
  const CastRecord* cast_;
  Call call_;
  std::size_t wanted_ = 0;
  bool committed_ = false;
  CastForecast result_;
};

}  // namespace

CastForecast forecast_cast(const Sim& sim, ConstUnit unit, const CastRecord& cast, std::size_t node) {
  const TreeProgram& program = sim.rules[cast.skill].program;
  return Forecaster(sim, program, &cast, call_of(program, unit, cast)).run(0, sim.now(), node);
}

CastForecast forecast_node(const Sim& sim, const TreeProgram& program, std::size_t node, Tick started_at) {
  return Forecaster(sim, program, nullptr, {}).run(node, started_at, node);
}

}  // namespace riposte::detail
