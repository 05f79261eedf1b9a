#pragma once

// Turns changes and events into streams of bytes that compress well. Each value is told by a rule that predicts it,
// such as "by as much as last time". The rules of one subject's change are its shape, which is spelled once and then
// named by a number. docs/formats.md has the bytes.

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/ids.hpp"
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
  gaps,
  event_shapes,
  events,
  event_units,
  // The state has these six, and the events have six more.
  corrections,
  corrections_rest,
  values,
  values_rest,
  distances,
  distances_rest,
};
inline constexpr std::size_t number_streams = 6;
inline constexpr std::size_t stream_count = static_cast<std::size_t>(Stream::corrections) + 2 * number_streams;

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
  /// The cells of one subject.
  struct CellList {
    Cells cells;
    std::array<std::uint16_t, 32> hints{};  ///< by a field's low bits: where it was last found

    /// Adds the cell if it is new. No cell before `from` has a later field.
    Cell& find(std::uint32_t field, std::size_t& from);
  };

  enum class Rule : std::uint8_t;
  struct Prediction {
    std::uint32_t field;
    Rule rule;
    std::int64_t parameter;
  };

 protected:
  static constexpr std::uint32_t recent_size = 1U << 14;
  /// The state and the events each have one. Events may copy from the state's, but not the other way, so a reader that
  /// wants only states can pass over the events.
  struct Recent {
    std::vector<std::int64_t> ring = std::vector<std::int64_t>(recent_size);  ///< of large values
    std::uint32_t count = 0;
    std::uint32_t last_copied = 0;
    std::size_t copied_from = 0;  ///< whose ring that was in
  };
  static constexpr std::size_t of_state = 0, of_events = 1;
  static constexpr std::size_t event_field_count = 13;
  using EventCells = std::array<Cell, event_field_count>;
  struct Changed {
    std::int64_t was;
    std::int64_t is;
    std::int64_t step;  ///< before this change
  };
  /// The last few fields of one change.
  using ChangeSoFar = std::array<Changed, 16>;

  /// Notes a cell's new value. True when that joins the recent ones.
  static bool remember(Recent& recent, Cell& cell, Rule rule, std::int64_t value);
  /// The members of the last event of this type and row of the unit table.
  EventCells& last_event(const Event& event) {
    return events_[std::uint64_t{index_of(event.unit)} << 16 | static_cast<std::uint16_t>(event.type)];
  }

  std::int64_t tick_ = 0;
  std::array<Recent, 2> recent_;
  ChangeSoFar in_change_{};
  std::unordered_map<std::uint64_t, EventCells> events_;
  std::unordered_map<std::uint32_t, UnitId> units_;  ///< by row: the last that an event was about
  std::uint32_t event_count_ = 0;
  UnitId last_unit_;
  UnitId last_other_;
};

/// Numbers distinct runs of bytes, from 0 in the order in which they first come.
class ShapeNumbers {
 public:
  std::uint32_t number_of(std::string_view shape);
  [[nodiscard]] std::string_view operator[](std::uint32_t number) const {
    return {bytes_.data() + starts_[number], starts_[number + 1] - starts_[number]};
  }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;  ///< plus one
  };
  std::string bytes_;
  std::vector<std::size_t> starts_{0};
  std::vector<Slot> slots_{256};  ///< open addressing, at most half full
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
  struct Track : CellList {
    std::vector<std::uint32_t> shapes;
    ByteWriter gaps;
    std::uint32_t last_record = 0;
  };

  /// Room to spell a shape with this many predictions.
  char* begin_shape(std::size_t predictions);
  /// Spells the prediction of field number `place` of a change at `out`, and moves that on.
  template <std::size_t Of>
  void encode(char*& out, Cell& cell, std::int64_t value, std::size_t place, bool is_name, bool is_long);
  template <std::size_t Of>
  [[nodiscard]] std::pair<Rule, std::int64_t> predict(const Cell& cell, std::int64_t value, std::size_t place,
                                                      bool is_long);
  void encode(const StoredEvent& stored, std::uint32_t first_of_record);
  void finish_track(SubjectKey key, Track& track, SubjectKey& last_key);
  static std::size_t place_of(std::int64_t value) {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(value) * 0x9e3779b97f4a7c15U >> 49);
  }
  void split(Stream which, std::size_t of, std::uint64_t value);

  std::array<ByteWriter, stream_count> streams_;
  std::vector<Track> listed_;  ///< by key
  std::map<SubjectKey, Track> mapped_;
  ShapeNumbers change_shapes_;
  std::vector<std::uint32_t> spelled_as_;  ///< for each of those, its number in the file, or 0
  std::uint32_t spelled_count_ = 0;
  ShapeNumbers event_shapes_;
  std::vector<char> shape_;
  /// For each `Recent`, where in its ring a value may be, by hash.
  std::array<std::vector<std::uint16_t>, 2> places_{std::vector<std::uint16_t>(2 * recent_size),
                                                    std::vector<std::uint16_t>(2 * recent_size)};
  std::uint32_t record_ = 0;
};

class SeriesDecoder : SeriesHistory {
 public:
  struct Track : CellList {
    SharedFields stored;  ///< for the caller to keep a copy in; any change empties it
  };

  /// Without `reads_events`, records seem to have none.
  explicit SeriesDecoder(bool reads_events) : reads_events_(reads_events) {}
  /// Starts a chunk, whose bytes must last until the next. It refuses to give more than `most_values` of it.
  void begin_chunk(std::string_view bytes, std::uint32_t records, std::uint64_t most_values, const NameTable& names);
  /// Reads the next record, and applies its changes to `tracks`. It also lists them in `changes`, unless that is null.
  void next(Tick tick, Changes* changes, std::vector<StoredEvent>& events);
  ByteReader& stream(Stream which) { return streams_[static_cast<std::size_t>(which)]; }
  /// Empty while all is well. Afterwards the decoder is of no use.
  [[nodiscard]] std::string_view problem() const;

  std::map<SubjectKey, Track> tracks;  ///< one with no cells is a subject that is not there

 private:
  struct Shape {
    std::uint32_t head;   ///< where in `heads_` its head starts
    std::uint32_t first;  ///< of `predictions_`
    std::uint32_t count;
  };
  struct Due {
    std::pair<const SubjectKey, Track>* subject;
    Shape shape;
  };

  void read_shapes(ByteReader& in, std::vector<Shape>& shapes, std::size_t head_size, const NameTable& names);
  template <std::size_t Of>
  void decode(Cell& cell, const Prediction& prediction, std::size_t place);
  template <std::size_t Of>
  [[nodiscard]] std::int64_t value_of(const Cell& cell, const Prediction& prediction, std::size_t place);
  void decode(StoredEvent& stored);
  [[nodiscard]] std::uint64_t joined(Stream which, std::size_t of);
  /// False, after failing, when the chunk may not expand by so many more values.
  [[nodiscard]] bool spend(std::uint64_t values);
  void fail(std::string_view why) { stream(Stream::records).fail(why); }

  bool reads_events_;
  std::vector<ByteReader> streams_;
  std::vector<std::uint32_t> heads_;
  std::vector<Prediction> predictions_;
  std::vector<Shape> change_shapes_;
  std::vector<Shape> event_shapes_;
  std::size_t change_shapes_used_ = 0;
  std::size_t event_shapes_used_ = 0;
  std::vector<std::vector<Due>> due_;  ///< by record
  std::uint32_t record_ = 0;
  std::uint64_t values_left_ = 0;
};

}  // namespace riposte::detail
