#include "net/event_batches.hpp"

#include <cstring>
#include <type_traits>

#include "core/ids.hpp"
#include "core/random.hpp"
#include "net/sight.hpp"
#include "net/value_lists.hpp"
#include "sim/event_log.hpp"
#include "sim/event_table.hpp"

namespace riposte::detail {
namespace {

static_assert(std::has_unique_object_representations_v<EventShape>);

/// `EventShape::ways` has two bits for each. 0 always means that the member is zero, or for the key the likeliest.
enum Member : std::uint8_t {
  unit_member,       ///< 1 the last `unit`, 2 the last `other`, 3 told
  other_member,      ///< the same
  count_member,      ///< 1 the last, 2 told
  amount_member,     ///< 1 a whole number, 2 any
  position_member,   ///< 1 the last, 2 told on the ground, 3 told
  direction_member,  ///< the same
  cause_member,      ///< 1 the event before, 2 an earlier one of the batch, 3 told
  obstacle_member,   ///< 1 told
  key_member,        ///< 1 a repeat of the likeliest, 2 told
};
constexpr std::uint32_t most_repeats = 16;

/// The last members of a batch that were not zero.
struct LastMembers {
  UnitId unit;
  UnitId other;
  std::int32_t count = 0;
  Vec3 position;
  Vec3 direction;

  void note(const Event& event) {
    if (event.unit) unit = event.unit;
    if (event.other) other = event.other;
    if (event.count != 0) count = event.count;
    if (event.position != Vec3{}) position = event.position;
    if (event.direction != Vec3{}) direction = event.direction;
  }
};

EventKey likeliest_key(const Event& event) {
  const EventKey start = start_key(event.type, event.tick, event.unit, event.other, event.what, event.count);
  if (event_row(event.type).has(EventTrait::starts)) return start;
  return {mix(start.value, std::uint64_t{static_cast<std::uint16_t>(event.by.kind)} << 16 | event.by.value) | 1U};
}

void write_shape(ByteWriter& out, const EventShape& shape) {
  for (const std::int64_t number : std::initializer_list<std::int64_t>{
           static_cast<std::uint16_t>(shape.type), static_cast<std::uint16_t>(shape.reason),
           ListWriter::code_of(shape.what), ListWriter::code_of(shape.by), shape.rule.line, shape.rule.column,
           shape.rule.file, ListWriter::code_of(shape.origin), shape.ways}) {
    out.natural(static_cast<std::uint64_t>(number));
  }
}

EventShape read_shape(ByteReader& in) {
  const auto short_number = [&] { return static_cast<std::uint16_t>(in.natural(UINT16_MAX)); };
  return {static_cast<EventType>(short_number()),
          static_cast<Reason>(short_number()),
          ListWriter::ref_of(in.natural()),
          ListWriter::ref_of(in.natural()),
          {in.natural32(), short_number(), short_number()},
          ListWriter::ref_of(in.natural()),
          in.natural32()};
}

}  // namespace

std::uint32_t EventShapeNumbers::number_of(const EventShape& shape) {
  std::array<std::uint64_t, (sizeof shape + 7) / 8> words{};
  std::memcpy(words.data(), &shape, sizeof shape);
  std::uint64_t hash = 0;
  for (const std::uint64_t word : words) hash = (hash + word) * 0x9e3779b97f4a7c15U ^ hash >> 29;
  auto at = static_cast<std::size_t>(hash >> 40) % (4 * most_event_shapes);
  for (; slots_[at] != 0; at = (at + 1) % (4 * most_event_shapes)) {
    if (std::memcmp(&shapes_[slots_[at]], &shape, sizeof shape) == 0) return slots_[at];
  }
  if (count_ + 1U == most_event_shapes) return 0;
  shapes_[++count_] = shape;
  return slots_[at] = count_;
}

RIPOSTE_FLATTEN void write_event_batch(ByteWriter& out, std::span<const Event> events, EventShapeNumbers& numbers,
                                       SpelledShapes& spelled) {
  out.natural(events.size());
  LastMembers last;
  for (std::size_t index = 0; index < events.size(); ++index) {
    const Event& event = events[index];
    // Naming every member makes a new one fail the build here.
    const auto& [type, reason, unit, other, what, by, count, amount, position, direction, rule, obstacle, cause, key,
                 tick, origin] = event;
    const auto way_of_unit = [&](UnitId id) { return !id ? 0U : id == last.unit ? 1U : id == last.other ? 2U : 3U; };
    const auto way_of_vector = [](Vec3 it, Vec3 before) {
      return it == Vec3{} ? 0U : it == before ? 1U : it.z.raw == 0 ? 2U : 3U;
    };
    const std::size_t back = distance_to_cause(events.first(index), cause);
    const EventKey likeliest = likeliest_key(event);
    std::uint32_t repeat = 0;
    while (repeat < most_repeats && repeat_key(likeliest, repeat) != key) ++repeat;
    const std::array<std::uint32_t, key_member + 1> way{way_of_unit(unit),
                                                        way_of_unit(other),
                                                        count == 0            ? 0U
                                                        : count == last.count ? 1U
                                                                              : 2U,
                                                        amount.raw == 0                   ? 0U
                                                        : amount.raw % Number::scale == 0 ? 1U
                                                                                          : 2U,
                                                        way_of_vector(position, last.position),
                                                        way_of_vector(direction, last.direction),
                                                        !cause      ? 0U
                                                        : back == 1 ? 1U
                                                        : back != 0 ? 2U
                                                                    : 3U,
                                                        obstacle ? 1U : 0U,
                                                        repeat == 0             ? 0U
                                                        : repeat < most_repeats ? 1U
                                                                                : 2U};
    EventShape shape{type, reason, what, by, rule, origin};
    for (std::size_t member = 0; member < way.size(); ++member) shape.ways |= way[member] << 2 * member;

    const std::uint32_t number = numbers.number_of(shape);
    const bool spells = number == 0 || spelled.first[number] >= spelled.received_end;
    if (spells) out.natural(0);
    out.natural(number);
    if (spells) write_shape(out, shape);
    spelled.first[number] = std::min(spelled.first[number], tick);
    for (const auto& [member, id] : {std::pair{unit_member, unit}, {other_member, other}}) {
      if (way[member] != 3) continue;
      // Most units are of one of the first few generations of their row.
      out.natural(index_of(id) * 32 + std::min(generation_of(id), 31U));
      if (generation_of(id) >= 31) out.natural(generation_of(id));
    }
    if (way[count_member] == 2) out.integer(count);
    if (way[amount_member] != 0) out.integer(way[amount_member] == 1 ? amount.raw / Number::scale : amount.raw);
    for (const auto& [member, vector] : {std::pair{position_member, &position}, {direction_member, &direction}}) {
      if (way[member] < 2) continue;
      out.integer(vector->x.raw);
      out.integer(vector->y.raw);
      if (way[member] == 3) out.integer(vector->z.raw);
    }
    if (way[cause_member] == 2) out.natural(back);
    if (way[cause_member] == 3) out.fixed(cause.value, 8);
    if (obstacle) out.fixed(obstacle.value, 8);
    if (way[key_member] == 1) out.natural(repeat);
    if (way[key_member] == 2) out.fixed(key.value, 8);
    last.note(event);
  }
}

void EventBatchReader::read(ByteReader& in, Tick tick, std::vector<Event>& into) {
  const std::size_t first = into.size();
  LastMembers last;
  for (std::size_t left = in.count(); left > 0 && !in.failed(); --left) {
    auto number = static_cast<std::uint32_t>(in.natural(most_event_shapes - 1));
    const bool spells = number == 0;
    if (spells) number = static_cast<std::uint32_t>(in.natural(most_event_shapes - 1));
    if (!spells && (number >= known_.size() || !known_[number].first))
      return in.fail("an event has a shape that it never gave");
    const EventShape shape = spells ? spelled_.emplace_back(number, read_shape(in)).second : known_[number].second;
    const auto way = [&](Member member) { return shape.ways >> 2 * member & 3U; };
    const auto unit = [&](Member member) {
      if (way(member) != 3) return way(member) == 0 ? UnitId{} : way(member) == 1 ? last.unit : last.other;
      const auto code = static_cast<std::uint32_t>(in.natural(std::uint64_t{most_units} * 32 - 1));
      return make_unit_id(code / 32,
                          code % 32 < 31 ? code % 32 : static_cast<std::uint32_t>(in.natural(last_generation)));
    };
    const auto vector = [&](Member member, Vec3 before) {
      if (way(member) < 2) return way(member) == 0 ? Vec3{} : before;
      return Vec3{Number::from_raw(in.integer()), Number::from_raw(in.integer()),
                  Number::from_raw(way(member) == 3 ? in.integer() : 0)};
    };
    Event event{.type = shape.type, .reason = shape.reason, .what = shape.what, .by = shape.by, .rule = shape.rule};
    event.tick = tick;
    event.origin = shape.origin;
    event.unit = unit(unit_member);
    event.other = unit(other_member);
    if (way(count_member) != 0)
      event.count = way(count_member) == 1 ? last.count : static_cast<std::int32_t>(in.integer());
    if (way(amount_member) != 0) {
      const auto told = static_cast<std::uint64_t>(in.integer());
      event.amount.raw = static_cast<std::int64_t>(way(amount_member) == 1 ? told * Number::scale : told);
    }
    event.position = vector(position_member, last.position);
    event.direction = vector(direction_member, last.direction);
    if (way(cause_member) == 3) {
      event.cause.value = in.fixed(8);
    } else if (way(cause_member) != 0) {
      const std::uint64_t back = way(cause_member) == 1 ? 1 : in.natural();
      if (back == 0 || back > into.size() - first) return in.fail("an event comes before its cause");
      event.cause = into[into.size() - static_cast<std::size_t>(back)].key;
    }
    if (way(obstacle_member) != 0) event.obstacle.value = in.fixed(8);
    event.key = way(key_member) >= 2 ? EventKey{in.fixed(8)}
                                     : repeat_key(likeliest_key(event), way(key_member) == 1 ? in.natural32() : 0);
    last.note(into.emplace_back(event));
  }
}

void EventBatchReader::finish(bool keep) {
  for (const auto& [number, shape] : spelled_) {
    if (keep && number >= known_.size()) known_.resize(number + 1);
    if (keep) known_[number] = {true, shape};
  }
  spelled_.clear();
}

}  // namespace riposte::detail
