#include "storage/series.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>
#include <iterator>
#include <utility>

#include "core/ids.hpp"
#include "core/inlining.hpp"

namespace riposte::detail {

/// The numbers are stored in files.
enum class SeriesHistory::Rule : std::uint8_t {
  constant,         ///< the parameter
  tick,             ///< the tick plus the parameter
  add,              ///< its old value plus the parameter
  step,             ///< its old value, its last step and the parameter
  copy_new,         ///< the new value of the field that many places earlier in this change
  copy_old,         ///< the old value of that field
  shrink,           ///< its old value less the last step of that field, as the rest of a way shrinks
  recent,           ///< a recent value, whose distance is in a stream
  next_recent,      ///< the recent value after the last one that was used
  step_by,          ///< its old value, its last step and a correction from a stream
  add_value,        ///< its old value plus a value from a stream
  value,            ///< a value from a stream
  recent_in_state,  ///< for an event: as `recent`, but among the state's values
};

namespace {

using Rule = SeriesHistory::Rule;

/// The first byte of a split number is this many times the count of its other bytes, plus what they leave.
constexpr unsigned top_values = 28;

int bits_in(std::int64_t value) { return static_cast<int>(std::bit_width(zigzag(value))); }
bool is_near(std::int64_t value, std::int64_t limit) { return value >= -limit && value <= limit; }
bool is_large(std::int64_t value) { return value < -128 || value > 127; }

RIPOSTE_INLINE void spell(char*& out, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) *out++ = static_cast<char>(value | 0x80);
  *out++ = static_cast<char>(value);
}

/// A change's shape starts with twice the records since the subject's last change, plus 1 if it is cleared first. This
/// many means that the stream of gaps has them.
constexpr std::uint32_t long_gap = 2;
/// The subjects with lower keys are found in a list, and the rest in a map.
constexpr SubjectKey listed_keys = 8192;
/// A longer change seldom comes twice with the same small numbers, so its shape leaves more of them open.
constexpr std::size_t longest_short_change = 8;

/// How an event's shape tells its `unit` and `other`. The last event's are the commonest.
enum class Party : std::uint8_t { none, last_unit, last_other, told };

/// The members of an event that are fixed by its shape.
enum EventHead : std::uint8_t {
  head_type,
  head_reason,
  head_what,
  head_by,
  head_origin,
  head_file,
  head_line,
  head_column,
  head_unit,
  head_other,
  head_cause,  ///< how many events back it is, when it is close
  event_head_size,
};
constexpr std::uint32_t closest_causes = 3;

/// Calls `each` with the members that vary, which are fields 2 and up. Field 1 is `other`.
template <class Stored, class Each>
void each_varying(Stored& stored, Each each) {
  // Naming every member makes a new one fail the build here.
  [[maybe_unused]] auto& [type, reason, unit, other, what, by, count, amount, position, direction, rule, obstacle,
                          cause, key, tick, origin] = stored.event;
  each(count);
  for (auto* number : {&amount, &position.x, &position.y, &position.z, &direction.x, &direction.y, &direction.z})
    each(number->raw);
  each(stored.cause);
  each(cause.value);
  each(stored.obstacle);
  each(obstacle.value);
}

}  // namespace

RIPOSTE_INLINE SeriesHistory::Cell& SeriesHistory::CellList::find(std::uint32_t field, std::size_t& from) {
  std::uint16_t& hint = hints[field % hints.size()];
  if (Cell* const hinted = cells.data() + std::min<std::size_t>(hint, cells.size());
      hinted != cells.data() + cells.size() && hinted->field == field) {
    from = hint;
    return *hinted;
  }
  while (from + 8 < cells.size() && cells[from + 8].field <= field) from += 8;
  while (from < cells.size() && cells[from].field < field) ++from;
  if (cells.capacity() == 0) cells.reserve(32);
  if (from == cells.size() || cells[from].field != field)
    cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(from), {field});
  hint = static_cast<std::uint16_t>(from);
  return cells[from];
}

RIPOSTE_INLINE bool SeriesHistory::remember(Recent& recent, Cell& cell, Rule rule, std::int64_t value) {
  cell.step = cell.value != 0 ? minus(value, cell.value) : 0;
  cell.value = value;
  if (rule < Rule::add || (rule >= Rule::copy_new && rule <= Rule::shrink) || !is_large(value)) return false;
  recent.ring[recent.count++ % recent_size] = value;
  return true;
}

RIPOSTE_INLINE std::uint32_t ShapeNumbers::number_of(std::string_view shape) {
  std::uint64_t wide = 0;
  for (const char byte : shape) wide = wide * 131 + static_cast<std::uint8_t>(byte);
  const auto hash = static_cast<std::uint32_t>(wide * 0x9e3779b97f4a7c15U >> 32);
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash & mask;
  for (; slots_[at].number != 0; at = (at + 1) & mask) {
    if (slots_[at].hash == hash && (*this)[slots_[at].number - 1] == shape) return slots_[at].number - 1;
  }
  bytes_ += shape;
  starts_.push_back(bytes_.size());
  slots_[at] = {hash, size()};
  if (starts_.size() * 2 < slots_.size()) return size() - 1;
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 4))) {
    if (slot.number == 0) continue;
    for (at = slot.hash % slots_.size(); slots_[at].number != 0;) at = (at + 1) % slots_.size();
    slots_[at] = slot;
  }
  return size() - 1;
}

void SeriesEncoder::split(Stream which, std::size_t of, std::uint64_t value) {
  ByteWriter* const pair = &stream(which) + of * number_streams;
  unsigned more = 0;
  for (; value >= top_values; value >>= 8, ++more) pair[1].bytes.push_back(static_cast<char>(value));
  pair[0].bytes.push_back(static_cast<char>(more * top_values + value));
}

RIPOSTE_INLINE std::uint64_t SeriesDecoder::joined(Stream which, std::size_t of) {
  ByteReader* const pair = &stream(which) + of * number_streams;
  const std::uint64_t top = pair[0].fixed(1);
  const auto more = static_cast<std::size_t>(std::min<std::uint64_t>(top / top_values, 8));
  const std::uint64_t rest = pair[1].fixed(more);
  return more == 8 ? rest : rest | top % top_values << (8 * more);
}

template <std::size_t Of>
RIPOSTE_INLINE std::pair<Rule, std::int64_t> SeriesEncoder::predict(const Cell& cell, std::int64_t value,
                                                                    std::size_t place, bool is_long) {
  const std::int64_t change = minus(value, cell.value);
  const std::int64_t correction = minus(change, cell.step);
  const bool steps = cell.value != 0 && cell.step != 0;
  const bool like_tick =
      Of == of_state && value >= tick_ - 2 && value <= tick_ + std::min<std::int64_t>(2000, tick_ + 100);
  if (cell.value != 0 && is_near(change, 1) && !(like_tick && value <= tick_ + 2)) return {Rule::add, change};
  if (is_near(value, is_long ? 2 : 16)) return {Rule::constant, value};
  if (like_tick) return {Rule::tick, value - tick_};
  for (std::size_t back = 2; Of == of_state && back <= std::min<std::size_t>(place, 3); ++back) {
    if (plus(change, in_change_[(place - back) % in_change_.size()].step) == 0)
      return {Rule::shrink, static_cast<std::int64_t>(back)};
  }
  if (steps && is_near(correction, 1)) return {Rule::step, correction};

  const int corrected = steps ? bits_in(correction) : 65;
  const int added = cell.value != 0 ? bits_in(change) : 65;
  const int cheapest = std::min({corrected, added, bits_in(value)});
  if (is_large(value)) {
    for (std::size_t back = 1; back <= std::min(place, in_change_.size()); ++back) {
      const auto [was, is, step] = in_change_[(place - back) % in_change_.size()];
      if (is == value || was == value)
        return {is == value ? Rule::copy_new : Rule::copy_old, static_cast<std::int64_t>(back)};
    }
    Recent& own = recent_[Of];
    if (recent_[own.copied_from].ring[(own.last_copied + 1) % recent_size] == value) {
      ++own.last_copied;
      return {Rule::next_recent, 0};
    }
    for (std::size_t from = Of + 1; from-- > 0;) {
      const std::uint32_t found = places_[from][place_of(value)];
      const std::uint32_t distance = (recent_[from].count - found) % recent_size;
      if (recent_[from].ring[found % recent_size] != value || cheapest <= (distance < 64 ? 6 : 12)) continue;
      split(Stream::distances, Of, distance);
      own.last_copied = found;
      own.copied_from = from;
      return {from == Of ? Rule::recent : Rule::recent_in_state, 0};
    }
  }
  if (cheapest == corrected) {
    split(Stream::corrections, Of, zigzag(correction));
    return {Rule::step_by, 0};
  }
  split(Stream::values, Of, zigzag(cheapest == added ? change : value));
  return {cheapest == added ? Rule::add_value : Rule::value, 0};
}

template <std::size_t Of>
RIPOSTE_INLINE std::int64_t SeriesDecoder::value_of(const Cell& cell, const Prediction& prediction, std::size_t place) {
  const std::int64_t parameter = prediction.parameter;
  const auto earlier = [&] { return in_change_[(place - static_cast<std::size_t>(parameter)) % in_change_.size()]; };
  Recent& own = recent_[Of];
  if (prediction.rule == Rule::step) return plus(cell.value, plus(cell.step, parameter));  // most are
  switch (prediction.rule) {
    case Rule::constant: return parameter;
    case Rule::tick: return plus(tick_, parameter);
    case Rule::add: return plus(cell.value, parameter);
    case Rule::copy_new: return earlier().is;
    case Rule::copy_old: return earlier().was;
    case Rule::shrink: return minus(cell.value, earlier().step);
    case Rule::recent:
    case Rule::recent_in_state:
      own.copied_from = prediction.rule == Rule::recent ? Of : of_state;
      own.last_copied = recent_[own.copied_from].count - static_cast<std::uint32_t>(joined(Stream::distances, Of));
      return recent_[own.copied_from].ring[own.last_copied % recent_size];
    case Rule::next_recent: return recent_[own.copied_from].ring[++own.last_copied % recent_size];
    case Rule::step_by: return plus(cell.value, plus(cell.step, unzigzag(joined(Stream::corrections, Of))));
    case Rule::add_value: return plus(cell.value, unzigzag(joined(Stream::values, Of)));
    default: return unzigzag(joined(Stream::values, Of));
  }
}

RIPOSTE_INLINE char* SeriesEncoder::begin_shape(std::size_t predictions) {
  // A prediction takes at most 5 bytes for its field, 1 for its rule and 10 for its parameter.
  const std::size_t most = (predictions + event_head_size) * 16;
  if (shape_.size() < most) shape_.resize(most);
  return shape_.data();
}

template <std::size_t Of>
RIPOSTE_INLINE void SeriesEncoder::encode(char*& out, Cell& cell, std::int64_t value, std::size_t place, bool is_name,
                                          bool is_long) {
  const auto [rule, parameter] =
      is_name || value == 0 ? std::pair{Rule::constant, value} : predict<Of>(cell, value, place, is_long);
  in_change_[place % in_change_.size()] = {cell.value, value, cell.step};
  if (remember(recent_[Of], cell, rule, value))
    places_[Of][place_of(value)] = static_cast<std::uint16_t>(recent_[Of].count - 1);
  *out++ = static_cast<char>(rule);
  if (rule <= Rule::shrink) spell(out, zigzag(parameter));
}

template <std::size_t Of>
RIPOSTE_INLINE void SeriesDecoder::decode(Cell& cell, const Prediction& prediction, std::size_t place) {
  const std::int64_t value = value_of<Of>(cell, prediction, place);
  in_change_[place % in_change_.size()] = {cell.value, value, cell.step};
  remember(recent_[Of], cell, prediction.rule, value);
}

RIPOSTE_INLINE bool SeriesDecoder::spend(std::uint64_t values) {
  if (values_left_ < values) return fail("it expands to more than its size allows"), false;
  values_left_ -= values;
  return true;
}

RIPOSTE_FLATTEN void SeriesDecoder::read_shapes(ByteReader& in, std::vector<Shape>& shapes, std::size_t head_size,
                                                const NameTable& names) {
  const bool of_event = head_size == event_head_size;
  while (!in.rest().empty()) {
    Shape shape{static_cast<std::uint32_t>(heads_.size()), static_cast<std::uint32_t>(predictions_.size()), 0};
    for (std::size_t i = 0; i < head_size; ++i) heads_.push_back(in.natural32());
    const std::uint32_t most = of_event ? std::uint32_t{event_field_count} : UINT32_MAX;
    // NOLINTNEXTLINE(bugprone-infinite-loop): the condition reads a new step each time round.
    for (std::uint32_t field = 0; const std::uint64_t step = in.natural(most - field); ++shape.count) {
      field += static_cast<std::uint32_t>(step);
      const auto rule = static_cast<Rule>(in.natural(static_cast<std::uint8_t>(Rule::recent_in_state)));
      const std::int64_t parameter = rule <= Rule::shrink ? in.integer() : 0;
      const bool copies = rule >= Rule::copy_new && rule <= Rule::shrink;
      if (copies && (parameter < 1 || parameter > shape.count)) in.fail("it copies from nowhere");
      // A definition is always told as a constant, and -1 names none.
      if (!of_event && !names.allows(field, rule == Rule::constant ? parameter : -1))
        in.fail("it uses a name that it never gave");
      predictions_.push_back({field, rule, parameter});
    }
    if (predictions_.size() > UINT32_MAX / 2 || heads_.size() > UINT32_MAX / 2) in.fail("it has too many shapes");
    if (!in.failed()) shapes.push_back(shape);
  }
}

RIPOSTE_FLATTEN void SeriesEncoder::encode(const StoredEvent& stored, std::uint32_t first_of_record) {
  const Event& event = stored.event;
  const auto party = [&](UnitId id) {
    return !id                 ? Party::none
           : id == last_unit_  ? Party::last_unit
           : id == last_other_ ? Party::last_other
                               : Party::told;
  };
  const Party unit = party(event.unit);
  const Party other = party(event.other);
  if (unit == Party::told) {
    const bool known = std::exchange(units_[index_of(event.unit)], event.unit) == event.unit;
    stream(Stream::event_units).natural(index_of(event.unit) * 2 + (known ? 0 : 1));
    if (!known) stream(Stream::event_units).natural(generation_of(event.unit));
  }
  last_unit_ = event.unit;
  if (event.other) last_other_ = event.other;

  StoredEvent varying = stored;
  const std::uint32_t back = ++event_count_ - stored.cause;
  const std::uint32_t close = stored.cause > first_of_record ? std::min(back, closest_causes) : 0;
  if (close != 0) varying.cause = 0;
  if (close == closest_causes) stream(Stream::event_units).natural(back);
  char* out = begin_shape(event_field_count);
  for (const std::uint32_t number : std::array<std::uint32_t, event_head_size>{
           static_cast<std::uint32_t>(event.type), static_cast<std::uint32_t>(event.reason), stored.what, stored.by,
           stored.origin, event.rule.file, event.rule.line, event.rule.column, static_cast<std::uint32_t>(unit),
           static_cast<std::uint32_t>(other), close}) {
    spell(out, number);
  }

  EventCells& cells = last_event(event);
  std::uint32_t field = 0;
  std::uint32_t last = 0;
  std::size_t place = 0;
  std::array<std::int64_t, event_field_count> members{other == Party::told ? event.other.value : cells[0].value};
  each_varying(varying, [&](auto member) { members[++field] = static_cast<std::int64_t>(member); });
  assert(field + 1 == event_field_count);
  for (field = 1; field <= event_field_count; ++field) {
    if (cells[field - 1].value == members[field - 1]) continue;
    spell(out, field - std::exchange(last, field));
    encode<of_events>(out, cells[field - 1], members[field - 1], place++, false, true);
  }
  *out++ = 0;
  const std::string_view shape(shape_.data(), static_cast<std::size_t>(out - shape_.data()));
  const std::uint32_t known = event_shapes_.size();
  const std::uint32_t number = event_shapes_.number_of(shape);
  if (number == known) stream(Stream::event_shapes).bytes += shape;
  stream(Stream::events).natural(number == known ? 0 : number + 1);
}

void SeriesDecoder::decode(StoredEvent& stored) {
  std::size_t number = stream(Stream::events).natural32();
  if (number == 0) number = ++event_shapes_used_;
  if (number > event_shapes_.size()) return fail("it uses a shape that it never gave");
  const Shape& shape = event_shapes_[number - 1];
  const std::uint32_t* const head = &heads_[shape.head];
  const auto party = [&](EventHead which) {
    const auto how = static_cast<Party>(head[which]);
    return how == Party::last_unit ? last_unit_ : how == Party::last_other ? last_other_ : UnitId{};
  };
  Event& event = stored.event;
  event.type = static_cast<EventType>(head[head_type]);
  event.reason = static_cast<Reason>(head[head_reason]);
  event.rule = {head[head_line], static_cast<std::uint16_t>(head[head_column]),
                static_cast<std::uint16_t>(head[head_file])};
  event.unit = party(head_unit);
  event.other = party(head_other);
  stored.what = head[head_what];
  stored.by = head[head_by];
  stored.origin = head[head_origin];
  ByteReader& units = stream(Stream::event_units);
  if (static_cast<Party>(head[head_unit]) == Party::told) {
    const auto code = static_cast<std::uint32_t>(units.natural(most_units * 2 - 1));
    UnitId& known = units_[code / 2];
    if (code % 2 != 0) known = make_unit_id(code / 2, static_cast<std::uint32_t>(units.natural(last_generation)));
    event.unit = known;
  }
  const std::uint32_t back = head[head_cause] == closest_causes ? units.natural32() : head[head_cause];

  EventCells& cells = last_event(event);
  if (!spend(values_in_event)) return;
  for (std::size_t place = 0; place < shape.count; ++place) {
    const Prediction& prediction = predictions_[shape.first + place];
    decode<of_events>(cells[prediction.field - 1], prediction, place);
  }
  if (static_cast<Party>(head[head_other]) == Party::told)
    event.other.value = static_cast<std::uint32_t>(cells[0].value);
  std::size_t index = 0;
  each_varying(stored, [&]<class T>(T& member) { member = static_cast<T>(cells[++index].value); });
  ++event_count_;
  if (back != 0) stored.cause = event_count_ - back;
  if (std::max(stored.cause, stored.obstacle) >= event_count_) fail("an event comes before its cause");
  last_unit_ = event.unit;
  if (event.other) last_other_ = event.other;
}

RIPOSTE_FLATTEN void SeriesEncoder::add(Tick tick, const Changes& changes, std::span<const StoredEvent> events,
                                        const NameTable& names) {
  tick_ = tick.value;
  const StoredField* fields = changes.fields.data();
  auto item = mapped_.begin();
  for (const Changes::Subject& subject : changes.subjects) {
    if (subject.key >= listed_keys) {
      for (int tries = 0; tries < 4 && item != mapped_.end() && item->first < subject.key; ++tries) ++item;
      if (item == mapped_.end() || item->first != subject.key) item = mapped_.try_emplace(item, subject.key);
    } else if (subject.key >= listed_.size()) {
      listed_.resize(static_cast<std::size_t>(subject.key) + 1);
    }
    Track& track = subject.key >= listed_keys ? item->second : listed_[static_cast<std::size_t>(subject.key)];
    if (subject.cleared) track.cells.clear();
    const std::uint32_t gap = record_ - std::exchange(track.last_record, record_);
    if (gap >= long_gap) track.gaps.natural(gap);

    const auto count = static_cast<std::size_t>(changes.fields.data() + subject.end - fields);
    char* out = begin_shape(count);
    *out++ = static_cast<char>(std::min(gap, long_gap) * 2 + (subject.cleared ? 1 : 0));
    std::uint32_t last = 0;
    for (std::size_t place = 0, from = 0; place < count; ++place) {
      const auto [field, value] = *fields++;
      assert(field > last);
      spell(out, field - std::exchange(last, field));
      encode<of_state>(out, track.find(field, from), value, place, names[field].role == NameTable::Role::reference,
                       count > longest_short_change);
    }
    *out++ = 0;
    track.shapes.push_back(change_shapes_.number_of({shape_.data(), static_cast<std::size_t>(out - shape_.data())}));
  }
  stream(Stream::records).natural(events.size());
  const std::uint32_t first = event_count_;
  for (const StoredEvent& event : events) encode(event, first);
  ++record_;
}

void SeriesDecoder::next(Tick tick, Changes* changes, std::vector<StoredEvent>& events) {
  assert(record_ < due_.size());
  tick_ = tick.value;
  if (changes != nullptr) changes->clear();
  events.clear();
  for (const auto& [subject, shape] : due_[record_++]) {
    if (!spend(shape.count + 1)) return;
    Track& track = subject->second;
    const bool cleared = heads_[shape.head] % 2 != 0;
    if (cleared) track.cells.clear();
    if (track.stored) track.stored.reset();
    const Prediction* const predictions = predictions_.data() + shape.first;
    for (std::size_t place = 0, from = 0; place < shape.count; ++place) {
      Cell& cell = track.find(predictions[place].field, from);
      decode<of_state>(cell, predictions[place], place);
      if (changes != nullptr) changes->fields.push_back({cell.field, cell.value});
    }
    if (changes != nullptr) changes->close(subject->first, cleared);
  }
  for (std::uint32_t left = stream(Stream::records).natural32(); reads_events_ && left > 0 && problem().empty(); --left)
    decode(events.emplace_back());
}

RIPOSTE_FLATTEN void SeriesEncoder::finish_track(SubjectKey key, Track& track, SubjectKey& last_key) {
  track.last_record = 0;
  if (track.shapes.empty()) return;
  ByteWriter& out = stream(Stream::changes);
  out.natural(key - std::exchange(last_key, key));
  for (const std::uint32_t shape : track.shapes) {
    std::uint32_t& number = spelled_as_[shape];
    out.natural(number + 1);
    if (number != 0) continue;
    number = ++spelled_count_;
    stream(Stream::change_shapes).bytes += change_shapes_[shape];
  }
  out.natural(0);
  stream(Stream::gaps).bytes += track.gaps.bytes;
  track.shapes.clear();
  track.gaps.bytes.clear();
}

std::span<ByteWriter> SeriesEncoder::finish_chunk() {
  // One subject's shapes stay together, since they tend to repeat.
  spelled_as_.resize(change_shapes_.size());
  SubjectKey last = 0;
  for (std::size_t key = 0; key < listed_.size(); ++key) finish_track(key, listed_[key], last);
  for (auto& [key, track] : mapped_) finish_track(key, track, last);
  std::erase_if(mapped_, [](const auto& it) { return it.second.cells.empty(); });
  record_ = 0;
  return streams_;
}

void SeriesDecoder::begin_chunk(std::string_view bytes, std::uint32_t records, std::uint64_t most_values,
                                const NameTable& names) {
  ByteReader all(bytes);
  streams_.clear();
  while (streams_.size() < stream_count) streams_.emplace_back(all.text());
  if (!all.finish()) fail(all.problem());
  values_left_ = most_values;
  record_ = 0;
  due_.resize(records);
  for (std::vector<Due>& due : due_) due.clear();
  std::erase_if(tracks, [](const auto& it) { return it.second.cells.empty(); });
  read_shapes(stream(Stream::change_shapes), change_shapes_, 1, names);
  if (reads_events_) read_shapes(stream(Stream::event_shapes), event_shapes_, event_head_size, names);

  ByteReader& in = stream(Stream::changes);
  for (SubjectKey key = 0; !in.rest().empty();) {
    key += in.natural();
    auto& subject = *tracks.try_emplace(key).first;
    std::uint64_t record = 0;
    while (std::uint64_t number = in.natural()) {
      number = number == 1 ? change_shapes_used_++ : number - 2;
      if (number >= change_shapes_.size()) return in.fail("it uses a shape that it never gave");
      const Shape& shape = change_shapes_[static_cast<std::size_t>(number)];
      const std::uint32_t gap = heads_[shape.head] / 2;
      record += gap < long_gap ? gap : stream(Stream::gaps).natural32();
      if (record >= records) return in.fail("a change is past its chunk's end");
      due_[static_cast<std::size_t>(record)].push_back({&subject, shape});
    }
  }
}

std::string_view SeriesDecoder::problem() const {
  const auto failed = std::find_if(streams_.begin(), streams_.end(), [](const ByteReader& it) { return it.failed(); });
  return failed != streams_.end() ? std::string_view(failed->problem()) : "";
}

}  // namespace riposte::detail
