#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "storage/replay_head.hpp"
#include "storage/series.hpp"

namespace riposte::detail {

/// The numbers are stored in files.
enum class RecordKind : std::uint8_t {
  change,  ///< from outside, before the next step. A file's first record is a change from nothing.
  step,
  repeat,  ///< the whole state again, for seeking
};

/// Gathers records into chunks.
class ReplayWriter {
 public:
  ReplayWriter(const ReplayHead& head, NameTable& names, std::int32_t tick_rate);

  /// `list` is a step's inputs, or the events that a change left pending, with their count. The changes of the first
  /// record and of a repeat are from nothing.
  void add(RecordKind kind, std::string_view list, const Changes& changes);
  /// Gives the next record its events.
  void note_events(const RuleSet& rules, std::span<const Event> events, std::uint32_t dropped);
  /// Whether it is time for a repeat. Ask after a step.
  [[nodiscard]] bool wants_repeat() const;
  /// Ends the chunk that is open, if any.
  void flush();

  ChunkWriter chunks;

 private:
  struct KnownEvent {
    std::uint64_t key = 0;
    std::uint32_t number = 0;
  };
  void link(EventKey& key, std::uint32_t& number) const;

  NameTable& names_;
  std::uint32_t names_written_ = 1;
  std::uint32_t steps_in_chunk_;
  Tick tick_;
  std::unique_ptr<SeriesEncoder> encoder_;
  Chunk chunk_;
  std::uint64_t values_ = 0;  ///< in the open chunk
  std::uint32_t steps_since_full_ = 0;
  std::vector<StoredEvent> events_;
  std::uint32_t dropped_ = 0;
  std::vector<KnownEvent> known_;  ///< recent events, by their keys' bits
};

/// Rewrites a file of format 1 in today's format, with the same versions and states, and no events or rules.
[[nodiscard]] Fault convert_format_1(std::string_view bytes, std::string& converted);

}  // namespace riposte::detail
