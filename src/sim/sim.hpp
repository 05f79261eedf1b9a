#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "riposte/world.hpp"
#include "sim/arena.hpp"
#include "sim/context.hpp"
#include "sim/event_log.hpp"
#include "sim/work_budget.hpp"

namespace riposte::detail {

/// Between steps the phase is `inputs`.
enum class Phase : std::uint8_t { clocks, inputs, act, resolve, close };

/// What the listeners of these rules have asked for, all together.
struct Interests {
  std::vector<std::uint64_t> signals;  ///< by the value of a unit type's id
  std::vector<ChangeSet> changes;      ///< by the value of a state's id
};

/// A world's state, with all that a step needs beside it.
class Sim {
 public:
  Sim(const RuleSet& rule_set, const WorldOptions& world_options);

  const RuleSet& rules;
  const Registry& registry;
  const WorldOptions options;
  Arena arena;
  EventLog log;
  mutable WorkBudget budget;

  Phase phase = Phase::inputs;
  UnitId actor;    ///< the unit whose turn it is, or that a wave has reached
  EventKey cause;  ///< of the events emitted now; set it with `Because`
  /// Changes whenever units come or go, or are restored or loaded.
  std::uint64_t revision = 1;
  std::uint64_t departures = 0;  ///< how many of those changes were a unit's going, and no more
  /// The log holds a finished step's events, so the next change starts by clearing it.
  bool log_is_stale = false;
  /// When set, only this unit takes turns and receives effects: a client predicts it among stand-ins for the others.
  UnitId predicted;
  /// False turns off what exists only for speed: every unit gets every turn, every listener hears everything, and no
  /// walk takes the plain step. A test holds the results to be the same either way.
  bool shortcuts = true;
  const Interests& interests = rules.shared<Interests>();

  [[nodiscard]] Tick now() const { return arena.header().tick; }
  /// The tick from which what starts, pauses or resumes now is counted.
  [[nodiscard]] Tick start() const { return phase >= Phase::resolve ? now() + one_tick : now(); }

  /// The unit as it is; null for a stale id. Outside Inputs, change only the `actor`, or a unit after `touch`.
  [[nodiscard]] RIPOSTE_INLINE Unit find(UnitId id) const { return arena.find(id); }
  /// The unit as it stood when this phase, pass or wave began. Only read it.
  [[nodiscard]] Unit before(UnitId id) const {
    const Unit unit = find(id);
    if (!has_shadow(unit, id)) return unit;
    if (touched_[index_of(id)] == pass_) copy_parts(unit);
    return shadow_of(unit);
  }
  /// The unit as the one whose turn it is may see it: itself as it is, and others as they stood.
  [[nodiscard]] Unit seen(UnitId id) const { return id == actor ? find(id) : before(id); }
  [[nodiscard]] Unit seen(UnitId id, const Call& call) const { return call.frozen ? before(id) : seen(id); }
  /// A cheaper `seen`, of which only the head may be read: the header, the values and the type.
  [[nodiscard]] RIPOSTE_INLINE Unit glimpse(UnitId id, bool frozen = false) const {
    const Unit unit = find(id);
    return (id != actor || frozen) && has_shadow(unit, id) ? shadow_of(unit) : unit;
  }
  /// Keeps the unit's present state for `before`. The actor is touched already, except in a stage that
  /// `touches_itself`.
  void touch(Unit unit) {
    rouse(unit);
    if (touched_[index_of(unit.id())] <= pass_) copy_to_shadow(unit);
  }
  /// Has the rest of this tick look at the turns that the unit asks for.
  void rouse(Unit unit) { awake_[index_of(unit.id()) / 64] |= std::uint64_t{1} << (index_of(unit.id()) % 64); }
  /// Enough for `before` when, until a `touch`, nothing that another unit can read will change outside its head.
  void touch_head(Unit unit) {
    std::uint64_t& touched = touched_[index_of(unit.id())];
    if (touched >= pass_) return;
    touched = pass_;
    std::memcpy(shadow_of(unit).block() + sizeof(Schedule), unit.block() + sizeof(Schedule),
                head_size_ - sizeof(Schedule));
  }
  /// The stages that most units have on every tick. Their hooks touch a unit before they change what another can read.
  static constexpr bool touches_itself(Stage stage) {
    constexpr std::uint32_t stages = stages_between(Stage::regenerate, Stage::regenerate) |
                                     stages_between(Stage::orders, Stage::move) |
                                     stages_between(Stage::refresh, Stage::refresh);
    return (stages >> static_cast<int>(stage) & 1U) != 0;
  }
  /// One bit for each row of the unit table that may have another turn on this tick.
  [[nodiscard]] std::span<std::uint64_t> awake() const { return {awake_.data(), (arena.header().slots + 63) / 64}; }
  /// Starts a phase, pass or wave.
  void begin_pass() { pass_ += 2; }
  /// Changes with each phase, pass and wave.
  [[nodiscard]] std::uint64_t pass() const { return pass_; }

  /// Living and dead, in id order.
  [[nodiscard]] std::span<const UnitId> units() const;

  /// Fills in the tick, the key and, unless it has one, the cause.
  RIPOSTE_INLINE EventKey emit(const Event& event) {
    return log.enabled() ? log.add(event, now(), event.cause ? event.cause : cause) : EventKey{};
  }
  /// Calls the hooks of a moment, in layer order.
  void announce(Moment moment, Unit unit);

  /// See `Registry::scratch`.
  template <class T>
  [[nodiscard]] T& scratch() const {
    return *static_cast<T*>(scratch_[ScratchTypes::slot<T>].get());
  }

 private:
  friend class Nested;
  [[nodiscard]] RIPOSTE_INLINE bool has_shadow(Unit unit, UnitId id) const {
    return unit && touched_[index_of(id)] >= pass_ && phase != Phase::inputs;
  }
  [[nodiscard]] Unit shadow_of(Unit unit) const {
    return {arena.shadow() + (unit.block() - arena.data()), &unit.type()};
  }
  void copy_to_shadow(Unit unit);
  void copy_parts(Unit unit) const;

  std::array<std::shared_ptr<void>, ScratchTypes::size> scratch_;
  std::size_t head_size_;
  /// For each unit, `pass_` when its head has a shadow, and one more when all of it has.
  Buffer<std::uint64_t> touched_;
  Buffer<std::uint64_t> awake_;
  std::uint64_t pass_ = 1;
  mutable Buffer<UnitId> units_;
  mutable std::uint64_t units_revision_ = 0;
  std::uint32_t depth_ = 0;
  std::uint32_t work_ = 0;
  bool cut_ = false;
};

/// Makes an event the cause of those emitted in a scope.
class Because {
 public:
  Because(Sim& sim, EventKey cause) : sim_(sim), outer_(sim.cause) { sim.cause = cause; }
  Because(const Because&) = delete;
  Because& operator=(const Because&) = delete;
  ~Because() { sim_.cause = outer_; }

 private:
  Sim& sim_;
  EventKey outer_;
};

/// Makes it a unit's turn for a scope, so that what it does to itself happens at once. For world stages.
class Acting {
 public:
  Acting(Sim& sim, Unit unit) : sim_(sim), outer_(sim.actor) {
    sim.actor = unit.id();
    sim.touch(unit);
  }
  /// See `Sim::touch_head`.
  struct HeadOnly {};
  Acting(Sim& sim, Unit unit, HeadOnly /*tag*/) : sim_(sim), outer_(sim.actor) {
    sim.actor = unit.id();
    sim.rouse(unit);
    sim.touch_head(unit);
  }
  Acting(const Acting&) = delete;
  Acting& operator=(const Acting&) = delete;
  ~Acting() { sim_.actor = outer_; }

 private:
  Sim& sim_;
  UnitId outer_;
};

/// Bounds a chain of effects that lead to effects. Each effect opens one. It is false, after one `chain_cut` event,
/// when the chain is too deep or has done too much since its outermost scope opened.
class Nested {
 public:
  static constexpr std::uint32_t most_depth = 32;
  static constexpr std::uint32_t most_work = 16384;
  Nested(Sim& sim, const Call& call) : sim_(sim) {
    if (sim.depth_++ == 0) {
      sim.work_ = 0;
      sim.cut_ = false;
    }
    sim.budget.spend(WorkBudget::effect);
    allowed_ = sim.depth_ <= most_depth && sim.work_ < most_work && !sim.budget.spent();
    if (allowed_) {
      ++sim.work_;
    } else {
      report_cut(sim, call);
    }
  }
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;
  ~Nested() { --sim_.depth_; }
  explicit operator bool() const { return allowed_; }
  /// Stops the chain that is running, for when another bound is near.
  static void exhaust(Sim& sim) { sim.work_ = most_work; }

 private:
  static void report_cut(Sim& sim, const Call& call);
  Sim& sim_;
  bool allowed_ = false;
};

}  // namespace riposte::detail
