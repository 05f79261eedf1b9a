#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/world.hpp"

namespace riposte {

/// Rises when the same rules and inputs would give another state. Peers of another version are refused, and so are
/// files of a later one.
inline constexpr std::uint32_t simulation_version = 2;
/// Of saved worlds and replays.
inline constexpr std::uint32_t format_version = 2;

/// Why a file or a packet was refused, which changed nothing. Like `std::error_code`, it is true on failure.
struct Fault {
  std::string reason;
  explicit operator bool() const { return !reason.empty(); }
};

/// The bytes of a saved world, with its rules. Any platform and any later version can read them.
[[nodiscard]] std::string store_world(const World& world);
/// Replaces the state of a world that has the same rules, and room for what was saved. See `migrate_world` for others.
[[nodiscard]] Fault load_world(World& world, std::string_view bytes);
/// Afterwards the file holds either what it held or all of `bytes`, even if the process dies. The path is UTF-8.
[[nodiscard]] Fault write_atomically(const std::string& path, std::string_view bytes);

/// Records a replay: the rules, the first state, and then each tick's inputs, events and changes. It stays in memory
/// unless it is streamed to a file.
class Recorder {
 public:
  /// `rules_path` is only a note in the file, which carries the rules themselves.
  explicit Recorder(const World& start, std::string_view rules_path = {});
  Recorder(Recorder&&) noexcept;
  Recorder& operator=(Recorder&&) noexcept;
  /// Finishes the file, if there is one.
  ~Recorder();

  /// From now on, writes to PATH.partial every four seconds of play and keeps nothing in memory. Refused at once if
  /// that cannot be written. If the process dies, `recover_replay` gets back what was written. The path is UTF-8.
  [[nodiscard]] Fault stream_to(const std::string& path);
  /// Call it after each step, with that step's inputs. It also records what the host did to the world between steps.
  /// After a failed write, every call gives that fault.
  [[nodiscard]] Fault add(const World& world, std::span<const Input> inputs);
  /// Records the world as it stands between steps. Only a change after the last step of all needs this.
  [[nodiscard]] Fault amend(const World& world);
  /// Completes the file, waits until the disk has it, and renames it to PATH. Recording cannot go on.
  [[nodiscard]] Fault finish();
  /// The replay so far, or nothing once it is streamed. Recording can go on.
  [[nodiscard]] std::string bytes() const;

 private:
  friend std::string store_world(const World& world);
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Makes a whole replay from the part of a truncated or corrupt one that comes before the damage. The result says that
/// it was recovered. A whole file is copied as it is.
[[nodiscard]] Fault recover_replay(std::string_view bytes, std::string& recovered);

/// The first thing on which two runs differ.
struct Divergence {
  Tick tick{};            ///< the step that left them different, or the first tick if they start so
  UnitId unit{};          ///< none for a field of the world
  std::string unit_name;  ///< its id in the scenario, or "#" and a number
  std::string field;      ///< such as `stack[0].endsAt`
  std::string left;
  std::string right;
};

/// With none of these, a replay is played with the rules that it carries. The pointers must outlive it.
struct ReplayOptions {
  /// In place of its own, which a file of format 1 does not have. If they differ from those, the state at each seek is
  /// migrated to them, and steps show what the patch would change.
  std::optional<Rules> rules{};
  /// What the host recorded it with. A replay that lacks one of them is shown as recorded, and not simulated.
  const Terrain* terrain = nullptr;
  const Extensions* extensions = nullptr;
};

/// Plays a replay. Its positions are values of `World::tick`, from `first` to `last`.
class Replay {
 public:
  /// An empty replay.
  explicit Replay(const ReplayOptions& options = {});
  /// An empty replay that refuses a file with other rules than these.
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
  /// Plays one tick, whose events the world then holds. A fault at the end. If `checks`, the tick is simulated, and
  /// `divergence` says how the result is not what was recorded. The next step then starts from the recorded state, or
  /// under other rules goes on from its own. Otherwise the world holds what was recorded.
  [[nodiscard]] Fault step();
  /// The last step's inputs.
  [[nodiscard]] std::span<const Input> inputs() const;
  /// For the last step: `left` was recorded, and `right` simulated now.
  [[nodiscard]] const std::optional<Divergence>& divergence() const;
  /// False for a file of an earlier simulation version, and when the host's terrain or extensions are missing.
  [[nodiscard]] bool checks() const;
  /// What a person should know of it: why it is not checked, how its rules differ, that it was recovered. Playing can
  /// add more.
  [[nodiscard]] std::span<const std::string> notes() const;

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
  std::vector<std::string> rule_changes{};  ///< from the left's rules to the right's, when both carry them
};

/// Compares the states in two replays or saved worlds. It simulates nothing and needs no rules, so it shows what two
/// machines or two builds really computed.
[[nodiscard]] Comparison compare_recordings(std::string_view left, std::string_view right);

}  // namespace riposte
