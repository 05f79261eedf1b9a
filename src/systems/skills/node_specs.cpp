// The built-in nodes, and how each reads its ports.

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "schema/form_text.hpp"
#include "systems/skills/caster.hpp"
#include "systems/skills/compiler.hpp"

namespace riposte::detail {
namespace {

/// A count that is read on every tick keeps the tree awake, unless it cannot change.
void read_count(NodeDraft& d, Expr& into, std::string_view port, std::int64_t fallback, std::string_view doc) {
  into = Expr(Number::of(fallback));
  if (fallback == 0) {
    d.f.need(port, into, doc);
  } else {
    d.f.may(port, into, doc);
  }
  if (!into.is_constant()) {
    d.node.marks |= TreeNode::restless;
  } else if (into.constant.floor() != into.constant.ceil()) {
    d.f.error(std::string(port) + " must be a whole number", port);
  }
}

void read_result(NodeDraft& d, std::string_view port, TreeResult fallback, std::string_view doc) {
  d.detail.result = fallback;
  d.f.choice(port, d.detail.result, {"SUCCESS", "FAILURE", "RUNNING", "SKIPPED"}, doc);
}

Expr read_any_value(NodeDraft& d, std::string_view port, std::string_view doc) {
  std::string text;
  return d.f.need(port, text, doc) ? read_port_value(d.f, port, text) : Expr();
}

/// Reads a variable's name, with or without braces, and creates the variable if it is new.
bool read_key(NodeDraft& d, std::string_view port, bool required, std::string_view doc) {
  const auto text = d.f.attribute({port, doc, required});
  if (!text || (text->empty() && !required)) return false;
  std::string_view key = *text;
  if (key.size() > 2 && key.front() == '{' && key.back() == '}') key = key.substr(1, key.size() - 2);
  if (std::string problem = name_problem(key.substr(key.starts_with('@') ? 1 : 0)); !problem.empty()) {
    d.f.error(std::move(problem), port);
    return false;
  }
  d.detail.variable = d.board.declare(key).value();
  return true;
}

void read_timer(NodeDraft& d, std::string_view port) {
  d.node.memory_size = sizeof(Tick);
  const auto has = [&](std::string_view name) {
    return d.f.reading() && !d.f.attribute({name, ""}).value_or("").empty();
  };
  d.f.may(port, d.detail.first, "Milliseconds, rounded up to whole ticks.");
  d.f.may("time", d.detail.time, "A time with its unit, in place of milliseconds.");
  if (has(port) == has("time"))
    d.f.error("<" + d.detail.element + "> needs either " + in_quotes(port) + " or \"time\"");
  if (d.detail.first.is_constant() && d.detail.first.constant.raw < 0) d.f.error("a time cannot be negative", port);
}

void read_parallel(NodeDraft& d) {
  read_count(d, d.detail.first, "success_count", -1, "How many must succeed; -1 is all, -2 all but one.");
  read_count(d, d.detail.second, "failure_count", 1, "How many failures fail it; -1 is all.");
}

template <std::size_t Cases>
void read_switch(NodeDraft& d) {
  static constexpr std::array<std::string_view, 6> ports{"case_1", "case_2", "case_3", "case_4", "case_5", "case_6"};
  d.detail.first = read_any_value(d, "variable", "The value to compare, such as `{mode}`.");
  for (std::size_t i = 0; i < Cases; ++i) {
    d.detail.items.push_back(read_any_value(d, ports[i], "The value that picks the child of the same number."));
  }
}

void read_repeats(NodeDraft& d, std::string_view port) {
  d.node.memory_size = sizeof(std::int32_t);
  read_count(d, d.detail.first, port, 0, "How many times; -1 is for ever.");
}

void read_loop(NodeDraft& d) {
  std::string queue;
  d.f.need("queue", queue, "The values, separated by `;`.");
  if (queue.starts_with('{')) {
    d.f.error("<" + d.detail.element + "> over a queue on the blackboard is not supported, since that has no bound",
              "queue");
    queue.clear();
  }
  for (std::size_t from = 0; from < queue.size();) {
    const std::size_t to = std::min(queue.find(';', from), queue.size());
    std::string_view item = std::string_view(queue).substr(from, to - from);
    from = to + 1;
    while (item.starts_with(' ')) item.remove_prefix(1);
    while (item.ends_with(' ')) item.remove_suffix(1);
    std::string problem;
    if (d.detail.element != "LoopString" && !parse_truth(item) && !parse_number(item, problem)) {
      d.f.error("the queue has " + in_quotes(item) + ": " + problem, "queue");
      break;
    }
    if (d.detail.items.size() == tree_limits::items) {
      d.f.error("the queue has more than " + std::to_string(tree_limits::items) + " values", "queue");
      break;
    }
    d.detail.items.push_back(read_port_value(d.f, "queue", item));
  }
  d.detail.option = read_key(d, "value", false, "The variable that takes each value in turn.");
  read_result(d, "if_empty", TreeResult::success, "Its result once the values are used up.");
}

template <TreeResult Unchanged>
void read_watch(NodeDraft& d) {
  read_key(d, "entry", true, "The variable.");
  d.detail.seen = d.board.add({});
  d.detail.result = Unchanged;
}

template <TreeResult Fixed>
void set_result(NodeDraft& d) {
  d.detail.result = Fixed;
}

void read_code(NodeDraft& d) { d.f.need("code", Script{d.detail.first}, "The script."); }

void read_with_state(NodeDraft& d) {
  StateId state;
  d.f.need("state", state, "The state.");
  d.detail.what = state;
  d.node.memory_size = sizeof(Tick);
}

void read_with_buff(NodeDraft& d) {
  BuffId buff;
  d.f.need("buff", buff, "The buff.");
  d.f.may("target", Formula{d.detail.first}, "Who holds it; by default the cast's target.");
  d.f.may("required", d.detail.option, "Halts the child and fails if the buff is refused, or ends early.");
  d.detail.what = buff;
  d.node.memory_size = sizeof(HeldBuffMemory);
  if (d.detail.option) d.node.marks |= TreeNode::restless;
}

void read_patience(NodeDraft& d) {
  d.f.may("within", Duration{d.detail.time}, "It fails after this long; by default it waits for ever.");
  d.node.memory_size = sizeof(Tick);
}

void read_wait_for(NodeDraft& d) {
  SignalId signal;
  d.f.need("signal", signal, "A signal on the caster.");
  d.f.may("if", Formula{d.detail.first}, "Which ones count. It reads the signal's `other`, `what` and `amount`.");
  d.f.may("code", Script{d.detail.second}, "Runs as the signal comes, so that it can keep those in variables.");
  d.detail.what = signal;
  read_patience(d);
}

void read_recast(NodeDraft& d) {
  read_patience(d);
  auto demands = std::make_shared<CastDemands>();
  Scope* const scope = std::exchange(d.f.scope, nullptr);
  demands->describe(d.f);
  d.f.scope = scope;
  d.detail.demands = std::move(demands);
}

void read_channel(NodeDraft& d) {
  auto channel = std::make_shared<ChannelEffects>();
  d.f.need("time", d.detail.time, "How long it lasts if nothing ends it sooner.");
  d.f.one("Every", [&](Form& child) {
    child.about("Runs effects one period after the channel starts, and so on up to and including its end.");
    child.need("period", Duration{channel->period}, "The time between pulses.");
    child.effects(channel->each_period);
  });
  d.f.effects("OnEnd", channel->on_end,
              "Runs once, as it ends or is halted. `amount` is the share that was channelled.");
  d.detail.channel = std::move(channel);
  d.node.memory_size = sizeof(ChannelMemory);
}

void read_stub(NodeDraft& d) {
  std::string& letters = d.detail.letters;
  if (!d.f.need("returns", letters, "Its results in turn: R for running, S for success and F for failure.")) return;
  if (letters.empty() || letters.size() > tree_limits::items || letters.find_first_not_of("RSF") != std::string::npos) {
    d.f.error("returns=" + in_quotes(letters) + ": expected 1 to " + std::to_string(tree_limits::items) +
                  " of the letters R, S and F",
              "returns");
  }
}

}  // namespace

std::span<const NodeSpec> node_specs() {
  using enum NodeType::Shape;
  using O = TreeOp;
  using R = TreeResult;
  constexpr std::uint8_t restless = TreeNode::restless, yields = TreeNode::yields, remembers = TreeNode::remembers;
  constexpr std::string_view switches = "Ticks the child whose case equals the variable, or else the last.";
  constexpr std::string_view loops = "Ticks its child for each value of a list, one a tick, until the child fails.";
  // clang-format off
  static constexpr NodeSpec specs[] = {
    {"Sequence", control, O::sequence, "Ticks its children in order until one fails."},
    {"AsyncSequence", control, O::sequence, "A Sequence that takes a tick for each instant child.", nullptr, yields},
    {"SequenceWithMemory", control, O::sequence,
     "An AsyncSequence that, after a failure or a halt, goes on from the same child.", nullptr, yields | remembers},
    {"Fallback", control, O::sequence, "Ticks its children in order until one succeeds.", nullptr, 0, R::failure},
    {"AsyncFallback", control, O::sequence, "A Fallback that takes a tick for each instant child.", nullptr, yields,
     R::failure},
    {"ReactiveSequence", control, O::reactive, "A Sequence that starts from its first child on every tick."},
    {"ReactiveFallback", control, O::reactive, "A Fallback that starts from its first child on every tick.", nullptr,
     0, R::failure},
    {"Parallel", control, O::parallel, "Ticks all its children, until enough succeed or fail.", read_parallel},
    {"ParallelAll", control, O::parallel_all, "Ticks all its children to their ends.",
     [](NodeDraft& d) { read_count(d, d.detail.second, "max_failures", 1, "How many failures fail it; -1 is all."); }},
    {"IfThenElse", control, O::if_then_else, "Runs its second child if the first succeeds, and else the third.",
     nullptr, 0, R::success, 2, 3},
    {"WhileDoElse", control, O::while_do_else, "An IfThenElse that ticks its first child again on every tick.",
     nullptr, restless, R::success, 2, 3},
    {"Switch2", control, O::switch_case, switches, read_switch<2>, restless, R::success, 3, 3},
    {"Switch3", control, O::switch_case, switches, read_switch<3>, restless, R::success, 4, 4},
    {"Switch4", control, O::switch_case, switches, read_switch<4>, restless, R::success, 5, 5},
    {"Switch5", control, O::switch_case, switches, read_switch<5>, restless, R::success, 6, 6},
    {"Switch6", control, O::switch_case, switches, read_switch<6>, restless, R::success, 7, 7},
    {"TryCatch", control, O::try_catch,
     "A Sequence of all but its last child. If one fails, it runs the last and then fails.",
     [](NodeDraft& d) { d.f.may("catch_on_halt", d.detail.option, "A halt also ticks the last child, once."); },
     0, R::success, 2},

    {"Inverter", decorator, O::invert, "Swaps its child's success and failure."},
    {"ForceSuccess", decorator, O::force, "Succeeds when its child ends.", set_result<R::success>},
    {"ForceFailure", decorator, O::force, "Fails when its child ends.", set_result<R::failure>},
    {"Repeat", decorator, O::repeat, "Runs its child again while it succeeds. An instant child runs once a tick.",
     [](NodeDraft& d) { read_repeats(d, "num_cycles"); }},
    {"RetryUntilSuccessful", decorator, O::repeat, "Runs its child again while it fails.",
     [](NodeDraft& d) { read_repeats(d, "num_attempts"); }, 0, R::failure},
    {"KeepRunningUntilFailure", decorator, O::keep_running, "Starts its child again on the tick after each success."},
    {"RunOnce", decorator, O::run_once, "Runs its child to its end only once in a cast.",
     [](NodeDraft& d) {
       d.detail.option = true;
       d.f.may("then_skip", d.detail.option, "Afterwards it is skipped; otherwise it gives the same result again.");
     }, remembers},
    {"Precondition", decorator, O::precondition, "Starts its child only if a condition holds.",
     [](NodeDraft& d) {
       d.f.need("if", Script{d.detail.first}, "The condition.");
       read_result(d, "else", R::failure, "Its result when the condition does not hold.");
     }},
    {"LoopInt", decorator, O::loop, loops, read_loop},
    {"LoopDouble", decorator, O::loop, loops, read_loop},
    {"LoopBool", decorator, O::loop, loops, read_loop},
    {"LoopString", decorator, O::loop, loops, read_loop},
    {"SkipUnlessUpdated", decorator, O::watch, "Is skipped unless a variable was written since it last looked.",
     read_watch<R::skipped>},
    {"WaitValueUpdate", decorator, O::watch, "Starts its child once a variable was written since it last looked.",
     read_watch<R::running>},
    {"Timeout", decorator, O::timeout, "Halts its child and fails when the time is up. A time of 0 sets no limit.",
     [](NodeDraft& d) { read_timer(d, "msec"); }},
    {"Delay", decorator, O::delay, "Waits, and then runs its child.", [](NodeDraft& d) { read_timer(d, "delay_msec"); }},
    {"WithState", decorator, O::with_state,
     "Holds a state on the caster while its child runs. It fails if the state is refused or cancelled, and pauses "
     "the child while the state is suspended.", read_with_state},
    {"WithBuff", decorator, O::with_buff, "Holds a buff on a unit while its child runs.", read_with_buff},
    {"SubTree", subtree, O::subtree,
     "Runs another tree, with a blackboard of its own. Any other attribute is a port: `{variable}` shares a variable, "
     "and anything else passes a value."},

    {"AlwaysSuccess", action, O::constant, "Succeeds.", set_result<R::success>},
    {"AlwaysFailure", action, O::constant, "Fails.", set_result<R::failure>},
    {"Forever", action, O::constant, "Runs until it is halted.", set_result<R::running>},
    {"Script", action, O::script, "Runs a script on the blackboard, and succeeds.", read_code},
    {"ScriptCondition", condition, O::condition, "Succeeds if the script's value is true, and else fails.", read_code},
    {"SetBlackboard", action, O::assign, "Sets a variable.",
     [](NodeDraft& d) {
       d.detail.first = read_any_value(d, "value", "A number, text, or an expression in braces.");
       read_key(d, "output_key", true, "The variable.");
     }},
    {"UnsetBlackboard", action, O::unset, "Returns a variable to 0, as if it had never been written.",
     [](NodeDraft& d) { read_key(d, "key", true, "The variable."); }},
    {"WasEntryUpdated", action, O::watch, "Succeeds if a variable was written since it last looked, and else fails.",
     read_watch<R::failure>},
    {"Sleep", action, O::wait, "Succeeds after a time.", [](NodeDraft& d) { read_timer(d, "msec"); }},
    {"Wait", action, O::wait, "Started on tick t, it succeeds on t + time.",
     [](NodeDraft& d) {
       d.f.need("time", d.detail.time, "How long.");
       d.node.memory_size = sizeof(Tick);
     }},
    {"WaitUntil", action, O::wait_until, "Succeeds once a condition holds.",
     [](NodeDraft& d) {
       d.f.need("that", Formula{d.detail.first}, "The condition, read on every tick.");
       read_patience(d);
     }, restless},
    {"WaitFor", action, O::wait_for, "Succeeds on the tree's first tick after a signal.", read_wait_for},
    {"Recast", action, O::recast,
     "Succeeds when the skill is cast again. The order's unit or point, if it has one, becomes the cast's.",
     read_recast},
    {"Channel", action, O::channel, "A Wait with pulses, whose end, early or not, knows the share that was channelled.",
       read_channel},
      {"Commit", action, O::commit,
     "Pays the cost and starts the cooldown, once a cast. It fails if the cost can no longer be paid."},
    {"Stub", action, O::stub, "A placeholder with set results, which `riposte tree` reports.", read_stub, remembers},
  };
  // clang-format on
  return specs;
}

}  // namespace riposte::detail
