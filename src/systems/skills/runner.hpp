#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "systems/skills/caster.hpp"

namespace riposte::detail {

/// Hears what the Stub leaves of a dry run do.
class StubObserver {
 public:
  virtual void ticked(const TreeDetail& stub) = 0;
  virtual void halted(const TreeDetail& stub) = 0;

 protected:
  ~StubObserver() = default;
};

/// What a cast's expressions and effects run with. `unit` may be null.
[[nodiscard]] RIPOSTE_INLINE Call call_of(const TreeProgram& program, ConstUnit unit, const CastRecord& cast) {
  // Only a script writes variables, and only a runner runs one.
  const TreeMemory memory(program, const_cast<CastRecord&>(cast));
  Call call{unit ? Context::of(unit, cast.skill) : Context{}, memory.variables()};
  Context& context = call.context;
  if (cast.target) context.target = cast.target;
  context.proxy = cast.proxy;
  context.serial = cast.serial;
  context.level = cast.level;
  if (program.has_amount) context.amount = memory.amount();
  if (program.has_point)
    context.point = cast.is(CastRecord::relative) ? context.point + memory.point() : memory.point();
  if (cast.is(CastRecord::has_point)) context.marks = marks::has_point;
  if (cast.reflected != 0) context.marks |= marks::reflected;
  context.origin.outer = cast.outer;
  return call;
}

/// The time of a node that waits.
[[nodiscard]] Ticks length_of_timer(const Sim& sim, const TreeDetail& detail, const Call& call);

/// Runs one cast's tree. The cast must be `busy` meanwhile: whatever an effect then does to the cast's entries only
/// marks it `disturbed`, and the runner catches up as soon as the effect returns.
///
/// With a null unit it is a dry run, in which all that needs a world succeeds and does nothing.
class TreeRunner {
 public:
  RIPOSTE_INLINE TreeRunner(Sim& sim, Unit unit, const TreeProgram& program, CastRecord& cast)
      : sim_(sim),
        unit_(unit),
        program_(program),
        cast_(cast),
        memory_(program, cast),
        nodes_(program.nodes.data()),
        cells_(memory_.cells()),
        call_(call_of(program, unit, cast)),
        now_(sim.now()) {
    call_.unit = unit;
  }

  /// Sets the first variables, and pushes the skill's state.
  void begin();
  TreeResult tick() { return tick(0); }
  /// Halts the children of entries that were lost, or the whole tree if the cast has ended.
  void settle();
  /// Brings a running WithState into line with its entry.
  void follow_entry(std::size_t index);
  /// Offers a signal to the running WaitFor nodes, and returns whether any took it.
  bool hear(SignalId signal, const Context& context);

  /// After `tick`: nothing in the tree changes before this tick, unless it is told something.
  [[nodiscard]] Tick wake() const { return wake_; }
  /// Why the last Commit of this tick failed, if it did.
  [[nodiscard]] const Verdict& refusal() const { return refusal_; }
  [[nodiscard]] const Call& call() const { return call_; }
  StubObserver* observer = nullptr;

 private:
  TreeResult tick(std::size_t index);
  /// The same, for the loops in which a tick spends most of its time.
  RIPOSTE_INLINE TreeResult visit(std::size_t index) {
    if (stalled(index)) return again();
    return (nodes_[index].marks & TreeNode::guarded) != 0 ? guarded(index) : run(index);
  }
  TreeResult guarded(std::size_t index);
  RIPOSTE_INLINE TreeResult run(std::size_t index) {
    const TreeOp op = nodes_[index].op;
    if (op == TreeOp::leaf) return run_leaf(index);
    if (op == TreeOp::sequence) return run_sequence(index);
    return op == TreeOp::reactive ? run_reactive(index) : run_other(index);
  }
  RIPOSTE_INLINE TreeResult run_leaf(std::size_t index) {
    if (!unit_) return TreeResult::success;
    const TreeNode& node = nodes_[index];
    const bool starting = !is_running(index);
    cells_[index].set(TreeCell::running);
    call_.where = node.where;
    const Status status = node.leaf->tick(sim_, call_, node.def, &memory_.of(node), starting);
    after_effects();
    return conclude(index, static_cast<TreeResult>(status));
  }
  TreeResult run_sequence(std::size_t index);
  TreeResult run_reactive(std::size_t index);
  TreeResult run_other(std::size_t index);
  TreeResult run_op(std::size_t index, bool starting);
  /// Resets a node that has ended.
  RIPOSTE_INLINE TreeResult conclude(std::size_t index, TreeResult result) {
    if (result != TreeResult::running) {
      reset(index);
    } else if ((nodes_[index].marks & TreeNode::restless) != 0) {
      again();
    }
    return result;
  }
  void halt(std::size_t index);
  void halt_children(std::size_t index, std::size_t except = 0);
  RIPOSTE_INLINE void reset(std::size_t index) {
    const TreeNode& node = nodes_[index];
    cells_[index].clear(TreeCell::running);
    if ((node.marks & TreeNode::remembers) == 0) cells_[index].set_value(0);
    if (node.memory_size != 0) std::memset(&memory_.of(node), 0, node.memory_size);
  }
  /// Whether an effect of this tick has stopped the node: it must then stand as it is, and report running.
  [[nodiscard]] bool stalled(std::size_t index) const { return cast_.is(CastRecord::disturbed) && is_stopped(index); }
  [[nodiscard]] bool is_stopped(std::size_t index) const;
  void after_effects() {
    if (unit_ && !unit_.able()) cast_.set(CastRecord::disturbed);
  }

  TreeResult sequence(std::size_t index, std::size_t end);
  TreeResult reactive(std::size_t index);
  TreeResult parallel(std::size_t index);
  TreeResult if_then_else(std::size_t index);
  TreeResult while_do_else(std::size_t index);
  TreeResult switch_case(std::size_t index);
  TreeResult try_catch(std::size_t index);
  TreeResult repeat(std::size_t index);
  TreeResult run_once(std::size_t index);
  TreeResult loop(std::size_t index);
  TreeResult watch(std::size_t index);
  TreeResult stub(std::size_t index);
  TreeResult host_parent(std::size_t index);

  TreeResult timer(std::size_t index, bool starting);
  TreeResult listen(std::size_t index, bool starting);
  TreeResult channel(std::size_t index, bool starting);
  /// Runs some of a Channel's effects, with the share that has been channelled by `clock` as `amount`.
  void run_channel_effects(std::size_t index, const EffectList& effects, Tick clock);
  TreeResult with_state(std::size_t index, bool starting);
  TreeResult with_buff(std::size_t index, bool starting);
  bool push_entry(std::size_t index);
  void set_paused(std::size_t index, bool paused);
  [[nodiscard]] Call hold_call(std::size_t index) const;
  [[nodiscard]] Tick clock_around(std::size_t index, Tick world) const;
  [[nodiscard]] Ticks length_of(const TreeDetail& detail) const { return length_of_timer(sim_, detail, call_); }
  /// If the deadline is still to come, asks for a tick then.
  bool is_due(Tick deadline);

  [[nodiscard]] Number value_of(const Expr& expression) const;
  Number run_script(const Expr& script, const Call& call);
  void assign(std::size_t variable, Number value);
  void count_write(std::size_t variable);
  /// Running, with more to do on the next tick.
  TreeResult again() {
    wake_ = Tick{0};
    return TreeResult::running;
  }
  [[nodiscard]] bool is_running(std::size_t index) const { return cells_[index].is(TreeCell::running); }
  [[nodiscard]] std::size_t last_child(std::size_t index) const;

  Sim& sim_;
  Unit unit_;
  const TreeProgram& program_;
  CastRecord& cast_;
  TreeMemory memory_;
  const TreeNode* nodes_;
  TreeCell* cells_;
  Call call_;
  Tick now_;  ///< on the clock of the node being ticked, which has stood still whenever an entry around it did
  Tick wake_ = never;
  Verdict refusal_;
  bool catching_ = false;  ///< a halt is ticking a TryCatch's last child
};

}  // namespace riposte::detail
