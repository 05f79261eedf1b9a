#pragma once

// Turns changes and events into streams of bytes that compress well. Each value is told by a rule that predicts it,
// such as "by as much as last time". The rules of one subject's change are its shape, which is spelled once and then
// named by a number. docs/formats.md has the bytes.

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "riposte/event.hpp"
#include "storage/stored_state.hpp"

namespace riposte::detail {

/// The world is subject 0, and row `i` of the unit table is `i + 1`. An item of one of the world's lists, such as a
/// projectile, has the list's name in its high half and a serial that keeps the list's order in its low half.
using SubjectKey = std::uint64_t;
inline constexpr SubjectKey first_item_key = SubjectKey{1} << 32;

/// What one record does to the state.
struct Changes {
  struct Subject {
    SubjectKey key;
    bool cleared;       ///< all its fields become zero first
    std::uint32_t end;  ///< of its part of `fields`
    bool operator==(const Subject&) const = default;
  };
  std::vector<Subject> subjects;  ///< in the order of their keys
  StoredFields fields;            ///< the new values, zeros included

  void clear() {
    subjects.clear();
    fields.clear();
  }
  /// Ends a subject's changes, which are the fields added since the last.
  void close(SubjectKey key, bool cleared = false) {
    if (cleared || fields.size() > (subjects.empty() ? 0 : subjects.back().end))
      subjects.push_back({key, cleared, static_cast<std::uint32_t>(fields.size())});
  }
};

/// An event whose definitions are numbers in a name table, and which has no key, since keys depend on ids.
struct StoredEvent {
  Event event;
  std::uint32_t what = 0;
  std::uint32_t by = 0;
  std::uint32_t origin = 0;
  /// Which of the events since the last full state each is, from 1. With 0, `event` has the key itself or none.
  std::uint32_t cause = 0;
  std::uint32_t obstacle = 0;
};

/// A number's length and top bits go to one stream and its other bytes to the next, since those are close to random.
enum class Stream : std::uint8_t {
  records,
  change_shapes,
  changes,
  event_shapes,
  events,
  event_units,
  corrections,
  corrections_rest,
  values,
  values_rest,
  distances,
  distances_rest,
};
inline constexpr std::size_t stream_count = static_cast<std::size_t>(Stream::distances_rest) + 1;

/// What an event counts for against a chunk's allowance.
inline constexpr std::uint64_t values_in_event = 32;

/// What the encoder and the decoder both remember, from one full state to the next.
class SeriesHistory {
 public:
  struct Cell {
    std::uint32_t field = 0;
    std::int64_t value = 0;
    std::int64_t step = 0;  ///< its last change, or 0 if that was from zero
  };
  using Cells = std::vector<Cell>;  ///< in the order of their fields

  enum class Rule : std::uint8_t;
  struct Prediction {
    std::uint32_t field;
    Rule rule;
    std::int64_t parameter;
  };

 protected:
  static constexpr std::uint32_t recent_size = 1U << 14;
  /// Notes a cell's new value.
  void remember(Cell& cell, Rule rule, std::int64_t value);
  /// The members of the last event of this type and row of the unit table.
  Cells& last_event(const Event& event);

  std::int64_t tick_ = 0;
  std::vector<std::int64_t> recent_ = std::vector<std::int64_t>(recent_size);  ///< a ring of large values
  std::uint32_t recent_count_ = 0;
  std::uint32_t last_copied_ = 0;
  std::vector<std::pair<std::int64_t, std::int64_t>> in_change_;  ///< the old and new values so far, of one change
  std::unordered_map<std::uint64_t, Cells> events_;
  std::unordered_map<std::uint32_t, UnitId> units_;  ///< by row: the last that an event was about
  std::uint32_t event_count_ = 0;
  UnitId last_unit_;
  UnitId last_other_;
};

class SeriesEncoder : SeriesHistory {
 public:
  /// `tick` is the world's before the record.
  void add(Tick tick, const Changes& changes, std::span<const StoredEvent> events, const NameTable& names);
  ByteWriter& stream(Stream which) { return streams_[static_cast<std::size_t>(which)]; }
  /// Completes the streams of the records so far. The caller empties them.
  [[nodiscard]] std::span<ByteWriter> finish_chunk();
  [[nodiscard]] std::uint32_t event_count() const { return event_count_; }

 private:
  struct Track {
    Cells cells;
    ByteWriter shapes;
    std::uint32_t last_record = 0;
  };
  using Shapes = std::unordered_map<std::string, std::uint32_t>;

  void encode(Cells& cells, std::span<const StoredField> fields, const NameTable* names);
  [[nodiscard]] std::pair<Rule, std::int64_t> predict(const Cell& cell, std::int64_t value, bool in_state);
  void encode(const StoredEvent& stored, std::uint32_t first_of_record);
  std::uint32_t number_shape(Shapes& shapes, Stream spelled_in);
  static std::size_t place_of(std::int64_t value) {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(value) * 0x9e3779b97f4a7c15U >> 49);
  }
  void split(Stream stream, std::uint64_t value);

  std::array<ByteWriter, stream_count> streams_;
  std::map<SubjectKey, Track> tracks_;
  Shapes change_shapes_;
  Shapes event_shapes_;
  ByteWriter shape_;
  StoredFields members_;
  std::vector<std::uint32_t> places_ = std::vector<std::uint32_t>(2 * recent_size);  ///< in the ring, by hash
  std::uint32_t record_ = 0;
};

class SeriesDecoder : SeriesHistory {
 public:
  struct Track {
    Cells cells;
    SharedFields stored;  ///< for the caller to keep a copy in; any change empties it
  };

  /// Starts a chunk, whose bytes must last until the next. It refuses to give more than `most_values` of it.
  void begin_chunk(std::string_view bytes, std::uint32_t records, std::uint64_t most_values);
  /// Reads the next record's changes and events, and applies the changes to `tracks`.
  void next(Tick tick, Changes& changes, std::vector<StoredEvent>& events, const NameTable& names);
  ByteReader& stream(Stream which) { return streams_[static_cast<std::size_t>(which)]; }
  /// Empty while all is well. Afterwards the decoder is of no use.
  [[nodiscard]] std::string_view problem() const;

  std::map<SubjectKey, Track> tracks;

 private:
  struct Shape {
    std::vector<std::uint32_t> head;
    std::vector<Prediction> predictions;
  };
  struct Due {
    SubjectKey key;
    std::uint32_t shape;
  };

  void read_shapes(ByteReader& in, std::vector<Shape>& shapes, std::size_t head_size);
  void decode(Cells& cells, const Shape& shape, StoredFields* fields);
  [[nodiscard]] std::int64_t value_of(const Cell& cell, const Prediction& prediction);
  void decode(StoredEvent& stored);
  [[nodiscard]] std::uint64_t joined(Stream stream);
  void fail(std::string_view why) { stream(Stream::records).fail(why); }

  std::vector<ByteReader> streams_;
  std::vector<Shape> change_shapes_;
  std::vector<Shape> event_shapes_;
  std::size_t event_shapes_used_ = 0;
  std::vector<std::vector<Due>> due_;  ///< by record
  std::uint32_t record_ = 0;
  std::uint64_t values_left_ = 0;
};

}  // namespace riposte::detail
