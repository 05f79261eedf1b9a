#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/stored.hpp"
#include "storage/stored_state.hpp"

namespace riposte::detail {

/// Wraps a body in the header and checksum of a file.
[[nodiscard]] std::string seal_file(std::uint64_t rules_hash, std::string_view body);

/// A record is a step, or a change from outside that comes before the next step. The first is a change from nothing.
enum class RecordKind : std::uint8_t { change, step };

/// A replay or a saved world, read without rules.
class ReplayFile {
 public:
  /// The state between two steps.
  struct Cursor {
    Tick tick;
    std::size_t offset = 0;  ///< of the next record
    StoredState state;
  };
  /// What a record holds besides its delta.
  struct Extras {
    std::vector<Input> inputs;
    std::vector<Event> events;  ///< of a change; they come out with the next step's
  };

  /// Checks all of it. A file that was refused is of no use.
  [[nodiscard]] Fault open(std::string_view bytes);
  /// Whether a simulation with these rules can use it.
  [[nodiscard]] Fault suits(const Rules& rules) const;

  /// Before the changes that precede that step. The tick must be from `first` to `last`.
  [[nodiscard]] Cursor at(Tick tick);
  /// Applies the changes that come next, if any. Without rules, the extras name no definitions.
  bool pass_changes(Cursor& cursor, const RuleSet* rules, Extras& extras);
  /// Applies the step that comes next.
  void pass_step(Cursor& cursor, const RuleSet* rules, Extras& extras);

  /// The first difference between two states in this file's names.
  [[nodiscard]] std::optional<Divergence> compare(Tick tick, const StoredState& left, const StoredState& right) const;

  std::uint32_t simulation = 0;
  std::uint64_t rules_hash = 0;
  std::string rules_path;
  std::vector<std::string> unit_names;  ///< of the scenario's units
  WorldOptions options;
  NameTable names;
  Tick first;
  Tick last;

 private:
  [[nodiscard]] Fault unseal(std::string_view bytes);
  [[nodiscard]] std::string pass(Cursor& cursor, const RuleSet* rules, Extras& extras);

  std::string records_;
  std::vector<Cursor> bookmarks_;
};

}  // namespace riposte::detail
