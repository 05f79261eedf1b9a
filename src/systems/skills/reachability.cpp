// Finds the nodes that can never be ticked, from the results that each node can give. It errs towards silence.

#include <string>

#include "schema/registry.hpp"
#include "systems/skills/install.hpp"
#include "systems/skills/skill.hpp"

namespace riposte::detail {
namespace {

/// A set of the ways in which a node can end.
using Endings = unsigned;
constexpr Endings ending(TreeResult result) {
  return result == TreeResult::running ? 0U : 1U << static_cast<unsigned>(result);
}
constexpr Endings can_succeed = ending(TreeResult::success);
constexpr Endings can_fail = ending(TreeResult::failure);
constexpr Endings can_skip = ending(TreeResult::skipped);

bool always_is(const Expr& condition, bool truth) {
  return condition.given && condition.is_constant() && (condition.constant.raw != 0) == truth;
}

Endings endings_of_test(const Expr& condition) {
  return (always_is(condition, false) ? 0 : can_succeed) | (always_is(condition, true) ? 0 : can_fail);
}

class Reachability {
 public:
  Reachability(const TreeProgram& program, std::vector<Advice>& advice) : program_(program), advice_(advice) {}

  Endings visit(std::size_t index) {
    const TreeGuards* guards = program_.details[index].guards.get();
    if (guards == nullptr) return visit_body(index);
    Endings endings = 0;
    for (const auto& [condition, result] :
         {std::pair{&guards->failure_if, can_fail}, {&guards->success_if, can_succeed}, {&guards->skip_if, can_skip}}) {
      if (condition->given && !always_is(*condition, false)) endings |= result;
      if (always_is(*condition, true)) {
        report(index, "its own condition always holds");
        return endings;
      }
    }
    if (always_is(guards->keep_while, false)) {
      report(index, "its _while never holds");
      return endings | can_skip;
    }
    return endings | (guards->keep_while.given ? can_skip : 0) | visit_body(index);
  }

 private:
  Endings visit_body(std::size_t index) {
    const TreeNode& node = program_.nodes[index];
    const TreeDetail& detail = program_.details[index];
    switch (node.op) {
      case TreeOp::sequence:
      case TreeOp::reactive: return visit_in_order(index, node.goes_on);
      case TreeOp::if_then_else:
      case TreeOp::while_do_else: return visit_branches(index);
      case TreeOp::repeat: return visit_repeat(index);
      case TreeOp::invert: {
        const Endings child = visit(index + 1);
        return (child & can_skip) | ((child & can_succeed) != 0 ? can_fail : 0) |
               ((child & can_fail) != 0 ? can_succeed : 0);
      }
      case TreeOp::force: {
        const Endings child = visit(index + 1);
        return (child & can_skip) | ((child & ~can_skip) != 0 ? ending(detail.result) : 0);
      }
      case TreeOp::precondition:
        if (always_is(detail.first, false)) {
          report(index + 1, "its <Precondition> never holds");
          return ending(detail.result);
        }
        return ending(detail.result) | visit(index + 1);
      case TreeOp::keep_running: return visit(index + 1) & can_fail;
      case TreeOp::subtree:
      case TreeOp::delay: return visit(index + 1);
      case TreeOp::with_buff: return visit(index + 1) | (detail.option ? can_fail : 0);
      case TreeOp::timeout:
      case TreeOp::with_state: return visit(index + 1) | can_fail;
      case TreeOp::constant: return ending(detail.result);
      case TreeOp::condition: return endings_of_test(detail.first);
      case TreeOp::wait_until:
      case TreeOp::wait_for: return can_succeed | (detail.time.given ? can_fail : 0);
      case TreeOp::script:
      case TreeOp::assign:
      case TreeOp::unset:
      case TreeOp::wait:
      case TreeOp::channel:
      case TreeOp::effect: return can_succeed;
      case TreeOp::commit:
      case TreeOp::recast:
      case TreeOp::stub:
      case TreeOp::leaf: return can_succeed | can_fail;
      default:
        for (std::size_t child = index + 1; child < node.end; child = program_.nodes[child].end) visit(child);
        return can_succeed | can_fail | can_skip;
    }
  }

  Endings visit_in_order(std::size_t index, TreeResult goes_on) {
    const std::size_t end = program_.nodes[index].end;
    Endings endings = 0;
    for (std::size_t child = index + 1; child < end; child = program_.nodes[child].end) {
      const Endings own = visit(child);
      endings |= own;
      if ((own & (ending(goes_on) | can_skip)) != 0) continue;
      if (program_.nodes[child].end < end) report(program_.nodes[child].end, cannot(child, goes_on));
      return endings & ~(ending(goes_on) | can_skip);
    }
    return endings;
  }

  Endings visit_branches(std::size_t index) {
    const Endings test = visit(index + 1);
    Endings endings = test & can_skip;
    std::size_t branch = index + 1;
    for (const TreeResult result : {TreeResult::success, TreeResult::failure}) {
      branch = program_.nodes[branch].end;
      if (branch == program_.nodes[index].end) return endings | (test & can_fail);
      if ((test & ending(result)) != 0) {
        endings |= visit(branch);
      } else {
        report(branch, cannot(index + 1, result));
      }
    }
    return endings;
  }

  Endings visit_repeat(std::size_t index) {
    const Endings goes_on = ending(program_.nodes[index].goes_on);
    const Expr& count = program_.details[index].first;
    if (!count.is_constant()) return visit(index + 1) | goes_on;
    if (count.constant == Number::of(-1)) return visit(index + 1) & ~goes_on;
    if (count.constant.raw > 0) return visit(index + 1);
    report(index + 1, "it is repeated " + to_string(count.constant) + " times");
    return goes_on;
  }

  [[nodiscard]] std::string cannot(std::size_t index, TreeResult result) const {
    return "the <" + program_.details[index].element + "> before it never " +
           (result == TreeResult::success ? "succeeds" : "fails");
  }

  void report(std::size_t index, const std::string& why) {
    advice_.push_back(
        {program_.nodes[index].where, "<" + program_.details[index].element + "> is unreachable: " + why});
  }

  const TreeProgram& program_;
  std::vector<Advice>& advice_;
};

}  // namespace

void advise_on_reachability(const RuleSet& rules, std::vector<Advice>& advice) {
  for (const SkillId skill : rules.all<SkillId>()) Reachability(rules[skill].program, advice).visit(0);
  for (const TreeId tree : rules.all<TreeId>()) Reachability(rules[tree].program, advice).visit(0);
}

}  // namespace riposte::detail
