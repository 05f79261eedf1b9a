#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/event_log.hpp"
#include "storage/replay_writer.hpp"

namespace riposte::detail {

/// Reads a replay or a saved world of any format, one record at a time. It needs no rules for the states.
class ReplayFile {
 public:
  struct Record {
    RecordKind kind{};
    Changes changes;  ///< only after `read_step`
    std::vector<Input> inputs;
    std::vector<Event> events;  ///< a step's, or those that a change left pending
    std::uint32_t dropped = 0;
  };

  /// Takes a copy, and checks every chunk's hash. A file that was refused is of no use.
  [[nodiscard]] Fault open(std::string_view bytes);

  /// Goes to just before the changes that precede that step. The tick must be from `head.first` to `last`.
  [[nodiscard]] Fault seek(Tick tick);
  /// Reads the changes that come next, if any. `record` is then the last one, and `changed` is set.
  [[nodiscard]] Fault read_changes(bool& changed);
  /// Reads the step that comes next, after `read_changes`. The tick must be before `last`.
  [[nodiscard]] Fault read_step();
  /// False before the first seek, and after a fault until the next.
  [[nodiscard]] bool placed() const { return decoder_ != nullptr; }
  [[nodiscard]] Tick tick() const { return tick_; }
  /// The state after the last record.
  [[nodiscard]] StoredState state();
  [[nodiscard]] const std::map<SubjectKey, SeriesDecoder::Track>& tracks() const { return decoder_->tracks; }

  /// The first difference between two states in this file's names. `renumbering` applies to the left one.
  [[nodiscard]] std::optional<Divergence> compare(Tick tick, const StoredState& left, const StoredState& right,
                                                  const Renumbering& renumbering = {}, bool other_rules = false) const;

  ReplayHead head;
  NameTable names;
  Tick last;
  bool recovered = false;
  /// Without them, inputs and events name no definitions. Set it before the first seek.
  const RuleSet* rules = nullptr;
  bool gives_events = false;  ///< a step's, which whoever simulates it can do without; set it with `rules`
  Record record;

 private:
  struct Records {
    Chunk chunk;
    Tick start;
  };

  [[nodiscard]] Fault index(const std::vector<Chunk>& chunks);
  /// Empty at the end of the file, and on a failure.
  [[nodiscard]] std::optional<RecordKind> peek();
  void read_record(bool lists_changes);
  void resolve_events();
  [[nodiscard]] Fault problem();

  std::unique_ptr<const std::string> bytes_;
  std::vector<Records> chunks_;
  ChunkReader reader_;
  std::unique_ptr<SeriesDecoder> decoder_;
  std::size_t next_chunk_ = 0;
  std::uint32_t records_left_ = 0;
  Tick tick_;
  std::string problem_;
  std::vector<StoredEvent> stored_events_;
  std::optional<EventLog> log_;  ///< gives events the keys that they have under today's ids
  std::vector<EventKey> keys_;   ///< of the events since the last full state
};

/// `compare_recordings`, which calls `progress` with the ticks that are done and those in all.
[[nodiscard]] Comparison compare_files(std::string_view left, std::string_view right,
                                       const std::function<void(Ticks, Ticks)>& progress);

}  // namespace riposte::detail
