#include "storage/replay_writer.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/ids.hpp"
#include "storage/codec.hpp"

namespace riposte::detail {
namespace {

/// A crash loses at most one chunk.
constexpr std::int32_t seconds_in_chunk = 4;
constexpr std::uint64_t most_values_in_chunk = 1U << 22;
/// A seek decodes up to this many steps, and a chunk more.
constexpr std::uint32_t steps_between_repeats = 1400;
constexpr std::size_t known_event_count = 1U << 14;

}  // namespace

ReplayWriter::ReplayWriter(const ReplayHead& head, NameTable& names, std::int32_t tick_rate)
    : chunks(head),
      names_(names),
      steps_in_chunk_(static_cast<std::uint32_t>(std::min(seconds_in_chunk * tick_rate, 512))),
      tick_(head.first) {
  ByteWriter out;
  head.write(out);
  chunks.add({Chunk::Kind::head}, {&out, 1});
}

void ReplayWriter::link(EventKey& key, std::uint32_t& number) const {
  const KnownEvent known = known_[key.value / 2 % known_event_count];
  if (!key || known.key != key.value) return;
  number = known.number;
  key = {};
}

void ReplayWriter::note_events(const RuleSet& rules, std::span<const Event> events, std::uint32_t dropped) {
  assert(encoder_ && events_.empty());
  known_.resize(known_event_count);
  std::uint32_t number = encoder_->event_count();
  for (const Event& event : events) {
    StoredEvent& stored = events_.emplace_back(StoredEvent{
        event, names_.add(rules, event.what), names_.add(rules, event.by), names_.add(rules, event.origin)});
    link(stored.event.cause, stored.cause);
    link(stored.event.obstacle, stored.obstacle);
    known_[event.key.value / 2 % known_event_count] = {event.key.value, ++number};
  }
  dropped_ = dropped;
}

void ReplayWriter::add(RecordKind kind, std::string_view list, const Changes& changes) {
  if (!encoder_ || kind == RecordKind::repeat) {
    flush();
    encoder_ = std::make_unique<SeriesEncoder>();
    known_.clear();
    chunk_.kind = Chunk::Kind::full;
    steps_since_full_ = 0;
  }
  ByteWriter& out = encoder_->stream(Stream::records);
  out.natural(static_cast<std::uint8_t>(kind));
  out.text(list);
  out.natural(std::exchange(dropped_, 0));
  encoder_->add(tick_, changes, events_, names_);
  values_ += list.size() + changes.subjects.size() + changes.fields.size() + events_.size() * values_in_event;
  events_.clear();
  ++chunk_.records;
  if (kind == RecordKind::step) {
    tick_ = tick_ + one_tick;
    ++chunk_.steps;
    ++steps_since_full_;
  }
  if (chunk_.steps >= steps_in_chunk_ || values_ >= most_values_in_chunk) flush();
}

bool ReplayWriter::wants_repeat() const { return chunk_.records == 0 && steps_since_full_ >= steps_between_repeats; }

void ReplayWriter::flush() {
  if (chunk_.records == 0) return;
  std::vector<std::uint32_t> ids;
  for (; names_written_ < names_.size(); ++names_written_) {
    if (names_[names_written_].role != NameTable::Role::unused) ids.push_back(names_written_);
  }
  ByteWriter names;
  names_.write(names, ids);
  if (!ids.empty()) chunks.add({Chunk::Kind::names}, {&names, 1});
  const std::span<ByteWriter> streams = encoder_->finish_chunk();
  chunks.add(std::exchange(chunk_, {Chunk::Kind::more}), streams, std::exchange(values_, 0));
  for (ByteWriter& stream : streams) stream.bytes.clear();
}

namespace {

/// Gives the body of a file of format 1, which follows its header and its length.
Fault unseal_format_1(std::string_view& bytes) {
  constexpr std::size_t wrapping = FileHeader::size + 16;
  if (bytes.size() < wrapping) return {"it is truncated: its header is incomplete"};
  const std::uint64_t size = ByteReader(bytes.substr(FileHeader::size)).fixed(8);
  const std::size_t held = bytes.size() - wrapping;
  if (size > held) return {"it is truncated: " + std::to_string(size - held) + " bytes are missing"};
  const std::size_t end = bytes.size() - 8;
  if (size < held || ByteReader(bytes.substr(end)).fixed(8) != hash_text(bytes.substr(0, end)))
    return {"it is corrupt: its checksum does not match"};
  bytes = bytes.substr(FileHeader::size + 8, held);
  return {};
}

/// The changes between two states of a file of format 1.
void list_changes(const StoredState& from, const StoredState& to, Changes& changes) {
  std::map<SubjectKey, std::array<std::span<const StoredField>, 2>> both;
  for (const bool later : {false, true}) {
    for (const auto& [subject, fields] : later ? to : from)
      both[subject.sort == Subject::Sort::row ? subject.id + 1 : 0][later ? 1 : 0] = *fields;
  }
  changes.clear();
  for (const auto& [key, pair] : both) {
    if (pair[0].data() == pair[1].data()) continue;
    each_change(pair[0], pair[1], [&](std::uint32_t field, std::int64_t, std::int64_t is) {
      changes.fields.push_back({field, is});
    });
    changes.close(key);
  }
}

}  // namespace

Fault convert_format_1(std::string_view bytes, std::string& converted) {
  ReplayHead head;
  if (Fault fault = head.read_header(bytes)) return fault;
  if (Fault fault = unseal_format_1(bytes)) return fault;
  ByteReader in(bytes);
  head.read(in, 1);
  NameTable names;
  names.read(in);
  if (!in.rest().starts_with(static_cast<char>(RecordKind::change))) in.fail("it has no first state");

  head.format = format_version;
  ReplayWriter writer(head, names, 30);
  StoredState state;
  Changes changes;
  while (!in.rest().empty()) {
    const auto kind = static_cast<RecordKind>(in.natural(static_cast<std::uint8_t>(RecordKind::step)));
    std::string_view list = in.rest();
    for (std::size_t left = in.count(); left > 0 && !in.failed(); --left)
      kind == RecordKind::step ? void(read_input(in)) : void(read_event(in, {}));
    list.remove_suffix(in.rest().size());
    const StoredState before = state;
    read_delta(in, state, names);
    const auto stray = [](const auto& it) { return it.first.id >= most_units; };
    if (std::any_of(state.begin(), state.end(), stray)) in.fail("it holds an unknown sort of thing");
    if (in.failed()) break;
    list_changes(before, state, changes);
    writer.add(kind, list, changes);
    if (kind != RecordKind::step || !writer.wants_repeat()) continue;
    list_changes({}, state, changes);
    writer.add(RecordKind::repeat, {}, changes);
  }
  if (in.failed()) return {"it is malformed: " + in.problem()};
  writer.flush();
  converted = writer.chunks.out.bytes + writer.chunks.ending();
  return {};
}

}  // namespace riposte::detail
