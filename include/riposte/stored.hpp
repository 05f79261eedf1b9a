#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "riposte/world.hpp"

namespace riposte {

/// Rises when the same rules and inputs would give another state. Peers of another version are refused, and so are
/// files of a later one.
inline constexpr std::uint32_t simulation_version = 2;
/// Of saved worlds and replays.
inline constexpr std::uint32_t format_version = 1;

/// Why a file or a packet was refused, which changed nothing. Like `std::error_code`, it is true on failure.
struct Fault {
  std::string reason;
  explicit operator bool() const { return !reason.empty(); }
};

/// The bytes of a saved world. They are the same on every platform, and do not depend on the layout of memory.
[[nodiscard]] std::string store_world(const World& world);
/// Replaces the state of a world that has the same rules, and room for what was saved.
[[nodiscard]] Fault load_world(World& world, std::string_view bytes);
/// Afterwards the file holds either what it held or all of `bytes`, even if the process dies. The path is UTF-8.
[[nodiscard]] Fault write_atomically(const std::string& path, std::string_view bytes);

/// Builds a replay in memory: the first state, and then each tick's inputs and the fields that it changed.
class Recorder {
 public:
  /// `rules_path` tells `riposte replay` where the rules are, relative to the replay's folder.
  explicit Recorder(const World& start, std::string_view rules_path = {});
  Recorder(Recorder&&) noexcept;
  Recorder& operator=(Recorder&&) noexcept;
  ~Recorder();

  /// Call it after each step, with that step's inputs.
  [[nodiscard]] Fault add(const World& world, std::span<const Input> inputs);
  /// Call it after spawning or despawning between steps, before the next step. Without it, the replay diverges there.
  [[nodiscard]] Fault amend(const World& world);
  /// The replay so far. Recording can go on.
  [[nodiscard]] std::string bytes() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The first thing on which two runs differ.
struct Divergence {
  Tick tick{};            ///< the step that left them different, or the first tick if they start so
  UnitId unit{};          ///< none for a field of the world
  std::string unit_name;  ///< its id in the scenario, or "#" and a number
  std::string field;      ///< such as `stack[0].endsAt`
  std::string left;
  std::string right;
};

/// Plays a replay. Its positions are values of `World::tick`, from `first` to `last`.
class Replay {
 public:
  /// An empty replay. The terrain must be the one that was recorded with, and outlive this.
  explicit Replay(const Rules& rules, const Terrain* terrain = nullptr);
  Replay(Replay&&) noexcept;
  Replay& operator=(Replay&&) noexcept;
  ~Replay();

  /// Takes a copy of a replay or a saved world, and goes to its start.
  [[nodiscard]] Fault open(std::string_view bytes);
  /// The positions of the first and the last recorded state.
  [[nodiscard]] Tick first() const;
  [[nodiscard]] Tick last() const;
  /// The state at the present position. It belongs to the replay.
  [[nodiscard]] const World& world() const;

  /// Goes either way, without simulating.
  [[nodiscard]] Fault seek(Tick tick);
  /// Simulates one tick, whose events the world then holds. A fault at the end. If the result is not what was
  /// recorded, `divergence` says how, and the next step starts from the recorded state.
  [[nodiscard]] Fault step();
  /// The last step's inputs.
  [[nodiscard]] std::span<const Input> inputs() const;
  /// For the last step: `left` was recorded, and `right` simulated now.
  [[nodiscard]] const std::optional<Divergence>& divergence() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The two agree when neither has a fault and there is no divergence.
struct Comparison {
  Fault left{};  ///< why that file could not be read
  Fault right{};
  bool same_rules = false;
  /// On the ticks that both hold. When they share none, or one goes on longer, the field is `recorded`.
  std::optional<Divergence> divergence{};
};

/// Compares the states in two replays or saved worlds. It simulates nothing and needs no rules, so it shows what two
/// machines or two builds really computed.
[[nodiscard]] Comparison compare_recordings(std::string_view left, std::string_view right);

}  // namespace riposte
