#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "block/arena.hpp"
#include "block/context.hpp"
#include "block/work.hpp"
#include "core/event_log.hpp"
#include "riposte/world.hpp"

namespace riposte::detail {

/// Between steps the phase is `inputs`.
enum class Phase : std::uint8_t { clocks, inputs, act, resolve, close };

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
  /// The log holds a finished step's events, so the next change starts by clearing it.
  bool log_is_stale = false;
  /// When set, only this unit takes turns and receives effects: a client predicts it among stand-ins for the others.
  UnitId predicted;

  [[nodiscard]] Tick now() const { return arena.header().tick; }
  /// The tick from which what starts, pauses or resumes now is counted.
  [[nodiscard]] Tick start() const { return phase >= Phase::resolve ? now() + one_tick : now(); }

  /// The unit as it is; null for a stale id. Outside Inputs, change only the `actor`, or a unit after `touch`.
  [[nodiscard]] Unit find(UnitId id) const { return arena.find(id); }
  /// The unit as it stood when this phase, pass or wave began. Only read it.
  [[nodiscard]] Unit before(UnitId id) const {
    const Unit unit = find(id);
    if (!unit || phase == Phase::inputs || touched_[index_of(id)] != pass_) return unit;
    return {arena.shadow() + (unit.block() - arena.data()), &unit.type()};
  }
  /// The unit as the one whose turn it is may see it: itself as it is, and others as they stood.
  [[nodiscard]] Unit seen(UnitId id) const { return id == actor ? find(id) : before(id); }
  [[nodiscard]] Unit seen(UnitId id, const Call& call) const { return call.frozen ? before(id) : seen(id); }
  /// Keeps the unit's present state for `before`. The actor is touched already.
  void touch(Unit unit);
  /// One bit for each row of the unit table that may have a turn on this tick. `touch` sets a unit's.
  [[nodiscard]] std::span<std::uint64_t> awake() const { return {awake_.data(), (arena.header().slots + 63) / 64}; }
  /// Starts a phase, pass or wave.
  void begin_pass() { ++pass_; }
  /// Changes with each phase, pass and wave.
  [[nodiscard]] std::uint64_t pass() const { return pass_; }

  /// Living and dead, in id order.
  [[nodiscard]] std::span<const UnitId> units() const;

  /// Fills in the tick, the key and, unless it has one, the cause.
  EventKey emit(const Event& event) {
    return log.enabled() ? log.add(event, now(), event.cause ? event.cause : cause) : EventKey{};
  }
  /// Calls the hooks of a moment, in layer order.
  void announce(Moment moment, Unit unit);

  /// See `Registry::scratch`.
  template <class T>
  [[nodiscard]] T& scratch() const {
    return *static_cast<T*>(scratch_[T::slot].get());
  }

 private:
  friend class Nested;
  std::array<std::shared_ptr<void>, slot_count> scratch_;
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
  Nested(Sim& sim, const Call& call);
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;
  ~Nested() { --sim_.depth_; }
  explicit operator bool() const { return allowed_; }
  /// Stops the chain that is running, for when another bound is near.
  static void exhaust(Sim& sim) { sim.work_ = most_work; }

 private:
  Sim& sim_;
  bool allowed_;
};

}  // namespace riposte::detail
