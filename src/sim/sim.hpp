#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <utility>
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
  std::vector<std::uint64_t> signals;      ///< by the value of a unit type's id
  std::vector<ChangeSet> changes;          ///< by the value of a state's id
  std::vector<ChangeSet> changes_on_type;  ///< those that may be wanted of any state, by the value of a unit type's id
};

/// Hears what the host is about to do to a world. It must not allocate.
class WorldWatcher {
 public:
  virtual void before_step(const Sim& sim) noexcept = 0;
  /// A spawn, a despawn, a restore or a reload.
  virtual void before_change(const Sim& sim) noexcept = 0;

 protected:
  ~WorldWatcher() = default;
};

/// The parts that can change without their unit being taken for writing, as its position and its schedule can.
inline constexpr std::array unshadowed_parts{UnitParts::slot<Walk>, UnitParts::slot<Footing>,
                                             UnitParts::slot<OrderMemory>, UnitParts::slot<LastSeen>};

/// A moment in the life of one `Sim`, for finding what has changed since.
struct WriteMark {
  std::uint64_t pass = 0;
  std::uint64_t arrivals = 0;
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
  /// Changes whenever units come, go or change sides, or are restored or loaded.
  std::uint64_t revision = 1;
  std::uint64_t departures = 0;  ///< how many of those changes were a unit's going, and no more
  /// The log holds a finished step's events, so the next change starts by clearing it.
  bool log_is_stale = false;
  std::vector<std::weak_ptr<WorldWatcher>> watchers;
  /// When set, only this unit takes turns and receives effects: a client predicts it among stand-ins for the others.
  UnitId predicted;
  const class ClientKnowledge* knowledge = nullptr;  ///< set in a client's worlds
  bool migrating = false;                            ///< the state is being fitted to other rules
  /// False turns off what exists only for speed: every unit gets every turn, every listener hears everything, and no
  /// walk takes the plain step. A test holds the results to be the same either way.
  bool shortcuts = true;
  const Interests& interests = rules.shared<Interests>();

  [[nodiscard]] Tick now() const { return arena.header().tick; }
  /// The tick from which what starts, pauses or resumes now is counted.
  [[nodiscard]] Tick start() const { return phase >= Phase::resolve ? now() + one_tick : now(); }

  /// The unit as it is; null for a stale id. Outside Inputs, what it shows of a unit other than the `actor` depends on
  /// the order of their slots, so gameplay reads others through `seen`.
  [[nodiscard]] RIPOSTE_INLINE ConstUnit find(UnitId id) const { return arena.find(id); }
  /// The unit as it stood when this phase, pass or wave began.
  [[nodiscard]] RIPOSTE_INLINE ConstUnit before(UnitId id) const {
    const ConstUnit unit = find(id);
    const bool has_shadow = unit && written_[index_of(id)].pass == pass_ && phase != Phase::inputs;
    return has_shadow ? ConstUnit(written_[index_of(id)].shadow, &unit.type()) : unit;
  }
  /// The unit as the one whose turn it is may see it: itself as it is, and others as they stood.
  [[nodiscard]] RIPOSTE_INLINE ConstUnit seen(UnitId id) const { return id == actor ? find(id) : before(id); }
  [[nodiscard]] RIPOSTE_INLINE ConstUnit seen(UnitId id, const Call& call) const {
    return call.frozen ? before(id) : seen(id);
  }

  /// Takes a unit for writing; null for a stale id. The first time in a pass, it is copied to its shadow, which is what
  /// `before` shows from then on. It is also marked awake, so that the turns which it asks for are noticed.
  RIPOSTE_INLINE Unit write(UnitId id) {
    const Unit unit = arena.find(id);
    if (unit) note_write(unit);
    return unit;
  }
  /// The same for a handle on the unit as it is.
  RIPOSTE_INLINE Unit write(ConstUnit unit) {
    assert(unit && find(unit.id()).block() == unit.block());
    const Unit writable(const_cast<std::byte*>(unit.block()), &unit.type());
    note_write(writable);
    return writable;
  }
  /// What no other unit reads, the actor may change with no shadow: its schedule, and a part that says `is_private`.
  [[nodiscard]] Schedule& own_schedule(ConstUnit unit) {
    assert(unit.id() == actor);
    return const_cast<Schedule&>(unit->schedule);
  }
  template <class T>
  requires T::is_private [[nodiscard]] T& own_part(ConstUnit unit) {
    static_assert(std::count(unshadowed_parts.begin(), unshadowed_parts.end(), UnitParts::slot<T>) == 1);
    assert(unit.id() == actor);
    return const_cast<T&>(unit.part<T>()[0]);
  }

  /// Whether gameplay may change the unit at once. For assertions.
  [[nodiscard]] bool may_change(ConstUnit unit) const {
    return phase == Phase::inputs || written_[index_of(unit.id())].pass == pass_;
  }

  [[nodiscard]] WriteMark mark() const { return {pass_, revision - departures}; }
  /// When false, the unit of that row is as it was at the mark, but for its position and its `unshadowed_parts`.
  [[nodiscard]] bool may_have_changed(std::uint32_t row, WriteMark since) const {
    return written_[row].pass >= since.pass || revision - departures != since.arrivals;
  }
  /// What the last checksum found for the lists of each row's unit.
  mutable Buffer<std::uint64_t> list_sums{options.max_units};
  mutable WriteMark summed_at;

  /// One bit for each row of the unit table that may have another turn on this tick.
  [[nodiscard]] std::span<std::uint64_t> awake() const { return {awake_.data(), (arena.header().slots + 63) / 64}; }
  /// Starts a phase, pass or wave.
  void begin_pass() {
    ++pass_;
    next_shadow_ = arena.shadow();
    if (std::exchange(sides_changed_, false)) ++revision;
  }
  /// Call it on changing a unit's team or owner. Outside Inputs, other units see that from the next pass.
  void note_side_change() {
    sides_changed_ = true;
    if (phase == Phase::inputs) ++revision;
  }
  /// Changes with each phase, pass and wave.
  [[nodiscard]] std::uint64_t pass() const { return pass_; }

  /// Living and dead, in id order.
  [[nodiscard]] std::span<const UnitId> units() const;

  /// Fills in the tick, the key and, unless it has one, the cause.
  RIPOSTE_INLINE EventKey emit(const Event& event) {
    return log.enabled() ? log.add(event, now(), event.cause ? event.cause : cause) : EventKey{};
  }
  void tell_watchers(void (WorldWatcher::*what)(const Sim&) noexcept) const {
    for (const auto& watcher : watchers) {
      if (const auto held = watcher.lock()) ((*held).*what)(*this);
    }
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
  struct Written {
    std::uint64_t pass;  ///< the last in which the unit was taken for writing
    const std::byte* shadow;
  };
  const std::byte* copy_to_shadow(ConstUnit unit);
  RIPOSTE_INLINE void note_write(Unit unit) {
    const std::uint32_t index = index_of(unit.id());
    awake_[index / 64] |= std::uint64_t{1} << (index % 64);
    if (std::exchange(written_[index].pass, pass_) != pass_ && phase != Phase::inputs)
      written_[index].shadow = copy_to_shadow(unit);
  }

  std::array<std::shared_ptr<void>, ScratchTypes::size> scratch_;
  Buffer<Written> written_;
  /// Each pass lays its shadows end to end from the same start, so that they stay in the cache.
  std::byte* next_shadow_ = arena.shadow();
  Buffer<std::uint64_t> awake_;
  std::uint64_t pass_ = 1;
  mutable Buffer<UnitId> units_;
  mutable std::uint64_t units_revision_ = 0;
  std::uint32_t depth_ = 0;
  std::uint32_t work_ = 0;
  bool cut_ = false;
  bool sides_changed_ = false;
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

/// Takes a unit for writing and makes it the actor for a scope, so that what it does to itself happens at once.
class Acting {
 public:
  Acting(Sim& sim, UnitId id) : unit(sim.write(id)), sim_(sim), outer_(std::exchange(sim.actor, id)) { assert(unit); }
  Acting(const Acting&) = delete;
  Acting& operator=(const Acting&) = delete;
  ~Acting() { sim_.actor = outer_; }

  const Unit unit;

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
