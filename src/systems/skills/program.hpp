#pragma once

// A compiled tree: one flat array in document order, shared by every cast.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "schema/dispatch.hpp"
#include "schema/effect.hpp"
#include "schema/rule_set.hpp"
#include "schema/time.hpp"

namespace riposte::detail {

struct CastDemands;

/// docs/limits.md states the same figures.
namespace tree_limits {
inline constexpr std::size_t nodes = 4096;
inline constexpr std::size_t variables = 64;
inline constexpr std::size_t items = 4096;  ///< of a loop's queue, or a stub's letters
inline constexpr std::size_t memory_bytes = 32768;
}  // namespace tree_limits

/// The first three are those of `Status`.
enum class TreeResult : std::uint8_t { success, failure, running, skipped };

enum class TreeOp : std::uint8_t {
  sequence,  ///< and the fallbacks: see `TreeNode::goes_on`
  reactive,
  parallel,
  parallel_all,
  if_then_else,
  while_do_else,
  switch_case,
  try_catch,
  invert,
  force,
  repeat,  ///< and retry: see `TreeNode::goes_on`
  keep_running,
  run_once,
  precondition,
  loop,
  watch,
  subtree,
  timeout,
  delay,
  with_state,
  with_buff,
  constant,
  script,
  condition,
  assign,
  unset,
  wait,
  wait_until,
  wait_for,
  recast,
  channel,
  commit,
  stub,
  effect,
  leaf,
  host_parent,  ///< a host's control node or decorator
};

/// What a tick reads of every node. A node's first child follows it.
struct TreeNode {
  /// Bits of `marks`.
  static constexpr std::uint8_t guarded = 1;    ///< it has `_skipIf`, `_post` or the like
  static constexpr std::uint8_t restless = 2;   ///< while it runs, the tree is ticked on every tick
  static constexpr std::uint8_t yields = 4;     ///< it takes a tick for each instant child
  static constexpr std::uint8_t remembers = 8;  ///< its cell's value outlasts a run

  TreeOp op = TreeOp::constant;
  std::uint8_t marks = 0;
  TreeResult goes_on = TreeResult::success;  ///< the child's result on which a sequence or a repeat continues
  std::uint16_t end = 0;                     ///< past its descendants, which is where its next sibling is
  std::uint16_t memory = 0;                  ///< offset into the nodes' memory
  std::uint16_t memory_size = 0;
  Where where;
  const LeafType* leaf = nullptr;
  const void* def = nullptr;
};

/// The scripts that any node may have.
struct TreeGuards {
  Expr failure_if, success_if, skip_if, keep_while;
  Expr on_success, on_failure, on_halted, post;
};

/// What a Channel runs.
struct ChannelEffects {
  Time period;
  EffectList each_period;
  EffectList on_end;
};

struct TreeBinding {
  std::uint16_t variable = 0;
  Expr value;
};

/// The rest of a node. Each op uses the few members that it needs.
struct TreeDetail {
  std::string element;
  std::string name;
  std::uint16_t parent = 0;  ///< the root's is itself
  std::uint16_t children = 0;
  Expr first, second;  ///< its ports, in the order in which they are read
  std::vector<Expr> items;
  Time time;  ///< when not given, a timer has milliseconds in `first`
  TreeResult result = TreeResult::success;
  bool option = false;
  Ref what;                    ///< a state, buff or signal
  std::uint16_t variable = 0;  ///< the one that it writes or watches
  std::uint16_t seen = 0;      ///< the variable in which a watcher keeps the count of writes that it last saw
  std::string letters;
  std::vector<TreeBinding> bindings;
  Effect effect;  ///< a leaf's definition is kept alive here too
  std::shared_ptr<const CastDemands> demands;
  std::shared_ptr<const TreeGuards> guards;
  std::shared_ptr<const ChannelEffects> channel;
};

/// A running tree's memory is, in order: the point, the variables, the nodes' memory, and a cell for each node.
struct TreeProgram {
  static constexpr std::uint16_t unwatched = 0xffff;

  std::vector<TreeNode> nodes;
  std::vector<TreeDetail> details;
  std::vector<std::string> variables;
  std::vector<TreeBinding> initial;         ///< set when a cast starts
  std::vector<std::uint16_t> times;         ///< the variables that are a skill's times
  std::vector<std::uint16_t> write_counts;  ///< by variable: the variable that counts writes to it; may be empty
  std::vector<std::uint16_t> holds, listeners, recasts;  ///< the WithState, WaitFor and Recast nodes
  bool holds_skill_state = false;                        ///< node 0 is a WithState that stands for the skill's `state`
  /// How many variables, next after the values of an item, stand for those of its passive.
  std::uint16_t shared_variables = 0;
  bool has_commit = false;
  bool has_point = false;
  bool has_amount = false;  ///< something in it can read the `amount` of its order
  std::uint32_t variables_at = 0, memory_at = 0, cells_at = 0, bytes = 0;
};

/// `<BehaviorTree>`. A skill or a SubTree that names it compiles its own copy, with its own blackboard.
struct TreeDef : Definition {
  TreeProgram program;  ///< fit to run only for the main tree of a `<root>` file
  void describe(Form& f);
};

}  // namespace riposte::detail
