#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "riposte/event.hpp"
#include "riposte/input.hpp"
#include "riposte/rules.hpp"
#include "riposte/unit.hpp"

namespace riposte {

class Terrain;
namespace detail {
class Sim;
}

/// All memory is taken when the world is created. Peers must agree on everything but `max_events`.
struct WorldOptions {
  std::uint64_t seed = 0;
  std::uint32_t max_units = 256;  ///< at most 1,048,576
  std::uint32_t max_projectiles = 256;
  std::uint32_t max_zones = 64;
  std::uint32_t max_queued_effects = 0;  ///< in one wave; 0 means 1,024 and eight for each unit
  std::uint32_t max_events = 16384;      ///< in one step; 0 turns events off
  const Terrain* terrain = nullptr;      ///< must outlive the world; unset, the walls in the rules are used
};

/// A unit for `World::spawn` to create. Units of one team are allies.
struct Spawn {
  UnitTypeId type{};
  std::int16_t team = 0;
  Vec3 position{};  ///< each coordinate is held within 1,000,000,000 of 0
  Number facing{};  ///< degrees, anticlockwise from +x
  std::int16_t level = 1;
  std::uint64_t seed = 0;  ///< 0 derives the unit's seed from the world's seed and the unit's id
};

/// The new unit, or why there is none.
struct Spawned {
  UnitId unit{};  ///< none when refused
  Reason reason = Reason::none;
};

/// What `<EndMatch>` declared, and on which tick.
struct MatchResult {
  std::int16_t winner = 0;  ///< a team, or 0 for a draw
  Tick tick{};
};

/// A plain copy of a world or of one unit, for rollback. It fits only worlds with the same rules and capacities in the
/// same build of the library, so never store it. Saving into the same snapshot again reuses its memory.
class Snapshot {
 public:
  /// The bytes in use; 0 before the first save.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// A fast hash of the raw bytes, for comparing within one process. Use `World::checksum` between peers.
  [[nodiscard]] std::uint64_t raw_hash() const;

 private:
  friend struct detail::Access;
  std::vector<std::byte> bytes_;
  std::size_t size_ = 0;
  std::uint64_t shape_ = 0;
  std::uint64_t rules_hash_ = 0;
  UnitId unit_{};
};

/// One running match. Use a world from one thread at a time, and do not call it from a callback of its own step.
class World {
 public:
  /// Capacities past their limit are lowered to it. Throws `std::bad_alloc` when there is not enough memory.
  explicit World(const Rules& rules, const WorldOptions& options = {});
  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  ~World();
  /// A world of its own with the same rules, options, state and events, in which to try things out. It allocates as the
  /// constructor does, so to try many things, clone once and then `save` and `restore`.
  [[nodiscard]] World clone() const;

  /// The rules that it runs now.
  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// What it was created with, after defaults and limits.
  [[nodiscard]] const WorldOptions& options() const;
  /// The tick that the next step will run.
  [[nodiscard]] Tick tick() const;

  /// Refused with `full` or `unknown_definition`. Its events come out with the next step's.
  [[nodiscard]] Spawned spawn(const Spawn& spawn);
  /// False for a stale id. Its events come out with the next step's.
  bool despawn(UnitId unit);
  /// Carries out one of the host's own inputs at once, between steps, and says whether it took effect. Its events come
  /// out with the next step's, and the last step's stay as they are, so it may be called in a loop over them. A
  /// `Recorder` keeps the change. An order is refused with `needs_step`.
  Verdict apply(const Input& input);

  /// Runs one tick. Inputs run in the order given, and one that is refused gives an event. Allocates nothing.
  void step(std::span<const Input> inputs = {}) noexcept;
  /// The last step's events in order. They last until the world is next changed, but for `apply`.
  [[nodiscard]] std::span<const Event> events() const;
  /// How many of the last step's events did not fit. The state does not depend on it.
  [[nodiscard]] std::uint32_t dropped_events() const;

  /// Empty for a stale id. A view lasts until the world is next changed.
  [[nodiscard]] std::optional<UnitView> unit(UnitId unit) const;
  /// Every unit, living or dead, in id order. The list lasts until the world is next changed.
  [[nodiscard]] std::span<const UnitId> units() const;
  /// Whether the input would be accepted as things stand. What ends in the next step's Clocks still counts.
  [[nodiscard]] Verdict(check)(const Input& input) const;
  /// The same, for code in which `check` is a macro, as it is in Unreal.
  [[nodiscard]] Verdict check_input(const Input& input) const { return (check)(input); }

  /// Empty until the rules run `<EndMatch>`. The world can go on stepping after that.
  [[nodiscard]] std::optional<MatchResult> result() const;

  /// Saves the whole world, less its events. It allocates only when the snapshot must grow.
  void save(Snapshot& into) const;
  /// Saves one unit. False, with the snapshot untouched, for a stale id.
  [[nodiscard]] bool save(UnitId unit, Snapshot& into) const;
  /// Puts back the world, or the one unit, and clears the events. False, with nothing changed, when the snapshot is
  /// empty, comes from other rules or capacities, or holds a unit that is no longer here.
  [[nodiscard]] bool restore(const Snapshot& snapshot);
  /// Why `restore` refuses the snapshot, in words; empty when it does not. The text ends in a NUL.
  [[nodiscard]] std::string_view restore_problem(const Snapshot& snapshot) const;
  /// Covers all live state, and is the same on every platform.
  [[nodiscard]] std::uint64_t checksum() const;

 private:
  friend struct detail::Access;
  Rules rules_;
  std::unique_ptr<detail::Sim> sim_;
};

}  // namespace riposte
