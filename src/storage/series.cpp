#include "storage/series.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>
#include <utility>

#include "core/ids.hpp"
#include "core/inlining.hpp"

namespace riposte::detail {

/// The numbers are stored in files.
enum class SeriesHistory::Rule : std::uint8_t {
  constant,     ///< the parameter
  tick,         ///< the tick plus the parameter
  add,          ///< its old value plus the parameter
  step,         ///< its old value, its last step and the parameter
  copy_new,     ///< the new value of the field that many places earlier in this change
  copy_old,     ///< the old value of that field
  recent,       ///< a recent value, whose distance is in a stream
  next_recent,  ///< the recent value after the last one that was used
  step_by,      ///< its old value, its last step and a correction from a stream
  add_value,    ///< its old value plus a value from a stream
  value,        ///< a value from a stream
};

namespace {

using Rule = SeriesHistory::Rule;

/// The first byte of a split number is this many times the count of its other bytes, plus what they leave.
constexpr unsigned top_values = 28;

// Values wrap, so that any two have a difference.
std::int64_t plus(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}
std::int64_t minus(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}
int bits_in(std::int64_t value) { return static_cast<int>(std::bit_width(zigzag(value))); }
bool is_near(std::int64_t value, std::int64_t limit) { return value >= -limit && value <= limit; }
bool is_large(std::int64_t value) { return value < -128 || value > 127; }

/// Adds the cell if it is new. `at` only moves forward.
RIPOSTE_INLINE SeriesHistory::Cell& cell_for(SeriesHistory::Cells& cells, std::size_t& at, std::uint32_t field) {
  while (at + 8 < cells.size() && cells[at + 8].field <= field) at += 8;
  while (at < cells.size() && cells[at].field < field) ++at;
  if (at == cells.size() || cells[at].field != field)
    cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(at), {field});
  return cells[at];
}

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
constexpr std::uint32_t event_field_count = 13;

}  // namespace

inline void SeriesHistory::remember(Cell& cell, Rule rule, std::int64_t value) {
  if (rule >= Rule::add && rule != Rule::copy_new && rule != Rule::copy_old && is_large(value))
    recent_[recent_count_++ % recent_size] = value;
  in_change_.emplace_back(cell.value, value);
  cell.step = cell.value != 0 ? minus(value, cell.value) : 0;
  cell.value = value;
}

SeriesHistory::Cells& SeriesHistory::last_event(const Event& event) {
  Cells& cells = events_[std::uint64_t{index_of(event.unit)} << 16 | static_cast<std::uint16_t>(event.type)];
  if (cells.empty()) cells.reserve(event_field_count);
  while (cells.size() < event_field_count) cells.push_back({static_cast<std::uint32_t>(cells.size() + 1)});
  return cells;
}

void SeriesEncoder::split(Stream which, std::uint64_t value) {
  std::string& rest = streams_[static_cast<std::size_t>(which) + 1].bytes;
  unsigned more = 0;
  for (; value >= top_values; value >>= 8, ++more) rest.push_back(static_cast<char>(value));
  stream(which).bytes.push_back(static_cast<char>(more * top_values + value));
}

std::uint64_t SeriesDecoder::joined(Stream which) {
  const std::uint64_t top = stream(which).fixed(1);
  const auto more = static_cast<std::size_t>(std::min<std::uint64_t>(top / top_values, 8));
  const std::uint64_t rest = streams_[static_cast<std::size_t>(which) + 1].fixed(more);
  return more == 8 ? rest : rest | top % top_values << (8 * more);
}

std::pair<Rule, std::int64_t> SeriesEncoder::predict(const Cell& cell, std::int64_t value, bool in_state) {
  const std::int64_t change = minus(value, cell.value);
  const std::int64_t correction = minus(change, cell.step);
  const bool steps = cell.value != 0 && cell.step != 0;
  const bool like_tick = in_state && value >= tick_ - 2 && value <= tick_ + std::min<std::int64_t>(2000, tick_ + 100);
  if (cell.value != 0 && is_near(change, 1) && !(like_tick && value <= tick_ + 2)) return {Rule::add, change};
  if (is_near(value, 16)) return {Rule::constant, value};
  if (like_tick) return {Rule::tick, value - tick_};
  if (steps && is_near(correction, 1)) return {Rule::step, correction};

  const int corrected = steps ? bits_in(correction) : 65;
  const int added = cell.value != 0 ? bits_in(change) : 65;
  const int cheapest = std::min({corrected, added, bits_in(value)});
  if (is_large(value)) {
    for (std::size_t back = 1; back <= std::min<std::size_t>(in_change_.size(), 16); ++back) {
      const auto [was, is] = in_change_[in_change_.size() - back];
      if (is == value || was == value)
        return {is == value ? Rule::copy_new : Rule::copy_old, static_cast<std::int64_t>(back)};
    }
    if (recent_[(last_copied_ + 1) % recent_size] == value) {
      ++last_copied_;
      return {Rule::next_recent, 0};
    }
    const std::uint32_t place = places_[place_of(value)];
    const std::uint32_t distance = (recent_count_ - place) % recent_size;
    if (recent_[place % recent_size] == value && cheapest > (distance < 64 ? 6 : 12)) {
      split(Stream::distances, distance);
      last_copied_ = place;
      return {Rule::recent, 0};
    }
  }
  if (cheapest == corrected) {
    split(Stream::corrections, zigzag(correction));
    return {Rule::step_by, 0};
  }
  split(Stream::values, zigzag(cheapest == added ? change : value));
  return {cheapest == added ? Rule::add_value : Rule::value, 0};
}

std::int64_t SeriesDecoder::value_of(const Cell& cell, const Prediction& prediction) {
  const std::int64_t parameter = prediction.parameter;
  const auto earlier = [&] { return in_change_[in_change_.size() - static_cast<std::size_t>(parameter)]; };
  switch (prediction.rule) {
    case Rule::constant: return parameter;
    case Rule::tick: return plus(tick_, parameter);
    case Rule::add: return plus(cell.value, parameter);
    case Rule::step: return plus(cell.value, plus(cell.step, parameter));
    case Rule::copy_new: return earlier().second;
    case Rule::copy_old: return earlier().first;
    case Rule::recent:
      last_copied_ = recent_count_ - static_cast<std::uint32_t>(joined(Stream::distances));
      return recent_[last_copied_ % recent_size];
    case Rule::next_recent: return recent_[++last_copied_ % recent_size];
    case Rule::step_by: return plus(cell.value, plus(cell.step, unzigzag(joined(Stream::corrections))));
    case Rule::add_value: return plus(cell.value, unzigzag(joined(Stream::values)));
    case Rule::value: break;
  }
  return unzigzag(joined(Stream::values));
}

RIPOSTE_FLATTEN void SeriesEncoder::encode(Cells& cells, std::span<const StoredField> fields, const NameTable* names) {
  in_change_.clear();
  std::size_t at = 0;
  std::uint32_t last = 0;
  for (const auto& [field, value] : fields) {
    assert(field > last);
    Cell& cell = cell_for(cells, at, field);
    const bool named = names != nullptr && (*names)[field].role == NameTable::Role::reference;
    const auto [rule, parameter] =
        named || value == 0 ? std::pair{Rule::constant, value} : predict(cell, value, names != nullptr);
    shape_.natural(field - std::exchange(last, field));
    shape_.natural(static_cast<std::uint8_t>(rule));
    if (rule <= Rule::copy_old) shape_.integer(parameter);
    const std::uint32_t place = recent_count_;
    remember(cell, rule, value);
    if (recent_count_ != place) places_[place_of(value)] = place;
  }
  shape_.natural(0);
}

RIPOSTE_FLATTEN void SeriesDecoder::decode(Cells& cells, const Shape& shape, StoredFields* fields) {
  const std::uint64_t cost = fields != nullptr ? shape.predictions.size() + 1 : values_in_event;
  if (values_left_ < cost) return fail("it expands to more than its size allows");
  values_left_ -= cost;
  in_change_.clear();
  std::size_t at = 0;
  for (const Prediction& prediction : shape.predictions) {
    Cell& cell = cell_for(cells, at, prediction.field);
    remember(cell, prediction.rule, value_of(cell, prediction));
    if (fields != nullptr) fields->push_back({cell.field, cell.value});
  }
}

std::uint32_t SeriesEncoder::number_shape(Shapes& shapes, Stream spelled_in) {
  const auto [shape, added] = shapes.try_emplace(shape_.bytes, static_cast<std::uint32_t>(shapes.size() + 1));
  if (added) stream(spelled_in).bytes += shape_.bytes;
  shape_.bytes.clear();
  return shape->second;
}

void SeriesDecoder::read_shapes(ByteReader& in, std::vector<Shape>& shapes, std::size_t head_size) {
  while (!in.rest().empty()) {
    Shape& shape = shapes.emplace_back(Shape{std::vector<std::uint32_t>(head_size), {}});
    for (std::uint32_t& number : shape.head) number = in.natural32();
    const std::uint32_t most = head_size == event_head_size ? event_field_count : UINT32_MAX;
    std::uint32_t field = 0;
    while (const std::uint64_t step = in.natural(most - field)) {
      const auto rule = static_cast<Rule>(in.natural(static_cast<std::uint8_t>(Rule::value)));
      const std::int64_t parameter = rule <= Rule::copy_old ? in.integer() : 0;
      const bool copies = rule == Rule::copy_new || rule == Rule::copy_old;
      if (copies && (parameter < 1 || parameter > std::ssize(shape.predictions))) in.fail("it copies from nowhere");
      shape.predictions.push_back({field += static_cast<std::uint32_t>(step), rule, parameter});
    }
  }
}

void SeriesEncoder::encode(const StoredEvent& stored, std::uint32_t first_of_record) {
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
  for (const std::uint32_t number : std::array<std::uint32_t, event_head_size>{
           static_cast<std::uint32_t>(event.type), static_cast<std::uint32_t>(event.reason), stored.what, stored.by,
           stored.origin, event.rule.file, event.rule.line, event.rule.column, static_cast<std::uint32_t>(unit),
           static_cast<std::uint32_t>(other), close}) {
    shape_.natural(number);
  }

  Cells& cells = last_event(event);
  members_.clear();
  if (other == Party::told && cells[0].value != event.other.value) members_.push_back({1, event.other.value});
  std::uint32_t index = 0;
  each_varying(varying, [&](auto member) {
    const auto value = static_cast<std::int64_t>(member);
    if (cells[++index].value != value) members_.push_back({index + 1, value});
  });
  assert(index + 1 == event_field_count);
  encode(cells, members_, nullptr);
  const std::size_t known = event_shapes_.size();
  const std::uint32_t shape = number_shape(event_shapes_, Stream::event_shapes);
  stream(Stream::events).natural(shape > known ? 0 : shape);
}

void SeriesDecoder::decode(StoredEvent& stored) {
  std::size_t number = stream(Stream::events).natural32();
  if (number == 0) number = ++event_shapes_used_;
  if (number > event_shapes_.size()) return fail("it uses a shape that it never gave");
  const Shape& shape = event_shapes_[number - 1];
  const auto party = [&](EventHead which) {
    const auto how = static_cast<Party>(shape.head[which]);
    return how == Party::last_unit ? last_unit_ : how == Party::last_other ? last_other_ : UnitId{};
  };
  Event& event = stored.event;
  event.type = static_cast<EventType>(shape.head[head_type]);
  event.reason = static_cast<Reason>(shape.head[head_reason]);
  event.rule = {shape.head[head_line], static_cast<std::uint16_t>(shape.head[head_column]),
                static_cast<std::uint16_t>(shape.head[head_file])};
  event.unit = party(head_unit);
  event.other = party(head_other);
  stored.what = shape.head[head_what];
  stored.by = shape.head[head_by];
  stored.origin = shape.head[head_origin];
  ByteReader& units = stream(Stream::event_units);
  if (static_cast<Party>(shape.head[head_unit]) == Party::told) {
    const auto code = static_cast<std::uint32_t>(units.natural(most_units * 2 - 1));
    UnitId& known = units_[code / 2];
    if (code % 2 != 0) known = make_unit_id(code / 2, static_cast<std::uint32_t>(units.natural(last_generation)));
    event.unit = known;
  }
  const std::uint32_t back = shape.head[head_cause] == closest_causes ? units.natural32() : shape.head[head_cause];

  Cells& cells = last_event(event);
  decode(cells, shape, nullptr);
  if (static_cast<Party>(shape.head[head_other]) == Party::told)
    event.other.value = static_cast<std::uint32_t>(cells[0].value);
  std::size_t index = 0;
  each_varying(stored, [&]<class T>(T& member) { member = static_cast<T>(cells[++index].value); });
  ++event_count_;
  if (back != 0) stored.cause = event_count_ - back;
  if (std::max(stored.cause, stored.obstacle) >= event_count_) fail("an event comes before its cause");
  last_unit_ = event.unit;
  if (event.other) last_other_ = event.other;
}

void SeriesEncoder::add(Tick tick, const Changes& changes, std::span<const StoredEvent> events,
                        const NameTable& names) {
  tick_ = tick.value;
  std::uint32_t begin = 0;
  auto found = tracks_.begin();
  for (const Changes::Subject& subject : changes.subjects) {
    for (int tries = 0; tries < 4 && found != tracks_.end() && found->first < subject.key; ++tries) ++found;
    found = tracks_.try_emplace(found, subject.key);
    Track& track = found->second;
    if (subject.cleared) track.cells.clear();
    shape_.natural((record_ - std::exchange(track.last_record, record_)) * 2 + (subject.cleared ? 1 : 0));
    encode(track.cells, std::span(changes.fields).subspan(begin, subject.end - begin), &names);
    track.shapes.natural(number_shape(change_shapes_, Stream::change_shapes));
    begin = subject.end;
  }
  stream(Stream::records).natural(events.size());
  const std::uint32_t first = event_count_;
  for (const StoredEvent& event : events) encode(event, first);
  ++record_;
}

void SeriesDecoder::next(Tick tick, Changes& changes, std::vector<StoredEvent>& events, const NameTable& names) {
  assert(record_ < due_.size());
  tick_ = tick.value;
  changes.clear();
  events.clear();
  auto found = tracks.begin();
  for (const auto [key, number] : due_[record_++]) {
    const Shape& shape = change_shapes_[number];
    const bool cleared = shape.head[0] % 2 != 0;
    // The subjects come in order, and the next is seldom far.
    for (int tries = 0; tries < 4 && found != tracks.end() && found->first < key; ++tries) ++found;
    found = tracks.try_emplace(found, key);
    if (cleared) found->second.cells.clear();
    found->second.stored.reset();
    decode(found->second.cells, shape, &changes.fields);
    changes.close(key, cleared);
    if (found->second.cells.empty()) found = tracks.erase(found);
  }
  for (const auto& [field, value] : changes.fields) {
    if (!names.allows(field, value)) fail("it uses a name that it never gave");
  }
  for (std::uint32_t left = stream(Stream::records).natural32(); left > 0 && problem().empty(); --left)
    decode(events.emplace_back());
}

std::span<ByteWriter> SeriesEncoder::finish_chunk() {
  // One subject's shapes stay together, since they tend to repeat.
  ByteWriter& out = stream(Stream::changes);
  SubjectKey last = 0;
  for (auto it = tracks_.begin(); it != tracks_.end();) {
    Track& track = it->second;
    if (!track.shapes.bytes.empty()) {
      out.natural(it->first - std::exchange(last, it->first));
      out.bytes += track.shapes.bytes;
      out.natural(0);
    }
    track.shapes.bytes.clear();
    track.last_record = 0;
    it = track.cells.empty() ? tracks_.erase(it) : std::next(it);
  }
  record_ = 0;
  return streams_;
}

void SeriesDecoder::begin_chunk(std::string_view bytes, std::uint32_t records, std::uint64_t most_values) {
  ByteReader all(bytes);
  streams_.clear();
  while (streams_.size() < stream_count) streams_.emplace_back(all.text());
  if (!all.finish()) fail(all.problem());
  values_left_ = most_values;
  record_ = 0;
  due_.resize(records);
  for (std::vector<Due>& due : due_) due.clear();
  read_shapes(stream(Stream::change_shapes), change_shapes_, 1);
  read_shapes(stream(Stream::event_shapes), event_shapes_, event_head_size);

  ByteReader& in = stream(Stream::changes);
  for (SubjectKey key = 0; !in.rest().empty();) {
    key += in.natural();
    std::uint64_t record = 0;
    while (const std::uint64_t number = in.natural(change_shapes_.size())) {
      record += change_shapes_[static_cast<std::size_t>(number - 1)].head[0] / 2;
      if (record >= records) return in.fail("a change is past its chunk's end");
      due_[static_cast<std::size_t>(record)].push_back({key, static_cast<std::uint32_t>(number - 1)});
    }
  }
}

std::string_view SeriesDecoder::problem() const {
  const auto failed = std::find_if(streams_.begin(), streams_.end(), [](const ByteReader& it) { return it.failed(); });
  return failed != streams_.end() ? std::string_view(failed->problem()) : "";
}

}  // namespace riposte::detail
