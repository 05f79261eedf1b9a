#include "storage/replay_file.hpp"

#include <algorithm>
#include <cassert>

#include "core/ids.hpp"
#include "storage/codec.hpp"

namespace riposte::detail {
namespace {

Fault malformed(std::string_view problem) { return {"it is malformed: " + std::string(problem)}; }

}  // namespace

Fault ReplayFile::open(std::string_view bytes) {
  if (Fault fault = head.read_header(bytes)) return fault;
  std::string copy;
  if (head.format > 1) {
    copy = bytes;
  } else if (Fault fault = convert_format_1(bytes, copy)) {
    return fault;
  }
  bytes_ = std::make_unique<const std::string>(std::move(copy));
  const ChunkList list(*bytes_);
  recovered = list.recovered;
  return list.fault ? list.fault : index(list.chunks);
}

Fault ReplayFile::index(const std::vector<Chunk>& chunks) {
  for (const Chunk& chunk : chunks) {
    const bool first = &chunk == chunks.data();
    if (first != (chunk.kind == Chunk::Kind::head) || (chunk.kind == Chunk::Kind::more && chunks_.empty()))
      return malformed("its chunks are out of order");
    if (chunk.kind >= Chunk::Kind::full) {
      if (chunk.records == 0 || chunk.steps > chunk.records) return malformed("a chunk's counts do not agree");
      chunks_.push_back({chunk, last});
      last = last + Ticks{static_cast<std::int32_t>(std::min<std::uint32_t>(chunk.steps, INT32_MAX))};
      if (last == never) return malformed("it runs past the last tick");
      continue;
    }
    const std::optional<std::string_view> raw = reader_.expand(chunk);
    if (!raw) return malformed("a chunk cannot be decompressed");
    ByteReader in(*raw);
    first ? head.read(in, format_version) : names.read(in);
    if (first) last = head.first;
    if (!in.finish()) return malformed(in.problem());
  }
  return chunks_.empty() ? malformed("it has no first state") : Fault{};
}

std::optional<RecordKind> ReplayFile::peek() {
  if (!problem_.empty() || !decoder_->problem().empty()) return {};
  if (records_left_ == 0) {
    if (tick_ != (next_chunk_ < chunks_.size() ? chunks_[next_chunk_].start : last))
      problem_ = "a chunk's counts do not agree";
    if (next_chunk_ == chunks_.size() || !problem_.empty()) return {};
    const Chunk& chunk = chunks_[next_chunk_++].chunk;
    const std::optional<std::string_view> raw = reader_.expand(chunk);
    if (!raw) {
      problem_ = "a chunk cannot be decompressed";
      return {};
    }
    if (chunk.kind == Chunk::Kind::full) {
      decoder_ = std::make_unique<SeriesDecoder>(gives_events);
      keys_.clear();
    }
    decoder_->begin_chunk(*raw, chunk.records, chunk.allowance, names);
    records_left_ = chunk.records;
    if (!decoder_->problem().empty()) return {};
  }
  return static_cast<RecordKind>(ByteReader(decoder_->stream(Stream::records).rest()).fixed(1));
}

void ReplayFile::read_record(bool lists_changes) {
  --records_left_;
  ByteReader& in = decoder_->stream(Stream::records);
  record.kind = static_cast<RecordKind>(in.natural(static_cast<std::uint8_t>(RecordKind::repeat)));
  ByteReader list(in.text());
  record.dropped = in.natural32();
  decoder_->next(tick_, lists_changes ? &record.changes : nullptr, stored_events_);
  record.inputs.clear();
  record.events.clear();
  if (gives_events && decoder_->problem().empty()) resolve_events();
  for (std::size_t left = list.rest().empty() ? 0 : list.count(); left > 0 && !list.failed(); --left) {
    if (record.kind == RecordKind::step) record.inputs.push_back(read_input(list, {rules, &names}));
    if (record.kind != RecordKind::step) record.events.push_back(read_event(list, tick_, {rules, &names}));
  }
  if (!list.finish()) problem_ = list.problem();
  if (record.kind == RecordKind::step) tick_ = tick_ + one_tick;
}

void ReplayFile::resolve_events() {
  if (stored_events_.empty()) return;
  if (!log_ || log_->capacity() < stored_events_.size())
    log_.emplace(static_cast<std::uint32_t>(std::max<std::size_t>(stored_events_.size() * 2, 1024)));
  log_->clear();
  for (StoredEvent& stored : stored_events_) {
    Event& event = stored.event;
    event.what = names.definition(*rules, stored.what);
    event.origin = names.definition(*rules, stored.origin);
    event.by = names.definition(*rules, stored.by);
    if (stored.obstacle != 0) event.obstacle = keys_[stored.obstacle - 1];
    keys_.push_back(log_->add(event, tick_, stored.cause != 0 ? keys_[stored.cause - 1] : event.cause));
  }
  record.events.assign(log_->events().begin(), log_->events().end());
}

Fault ReplayFile::problem() {
  if (problem_.empty()) problem_ = decoder_->problem();
  if (problem_.empty()) return {};
  decoder_.reset();
  return malformed(std::exchange(problem_, {}));
}

Fault ReplayFile::seek(Tick tick) {
  assert(head.first <= tick && tick <= last);
  std::size_t full = 0;
  for (std::size_t i = 0; i < chunks_.size() && chunks_[i].start <= tick; ++i) {
    if (chunks_[i].chunk.kind == Chunk::Kind::full) full = i;
  }
  if (!placed() || tick_ >= tick || next_chunk_ <= full) {
    decoder_ = std::make_unique<SeriesDecoder>(gives_events);
    next_chunk_ = full;
    records_left_ = 0;
    tick_ = chunks_[full].start;
  }
  while (tick_ < tick && peek()) read_record(false);
  return problem();
}

Fault ReplayFile::read_changes(bool& changed) {
  for (std::optional<RecordKind> kind = peek(); kind && kind != RecordKind::step; kind = peek()) {
    read_record(false);
    changed = changed || record.kind == RecordKind::change;
  }
  return problem();
}

Fault ReplayFile::read_step() {
  assert(tick_ < last);
  if (peek()) read_record(true);
  return problem();
}

StoredState ReplayFile::state() {
  StoredState state;
  StoredFields world;
  std::uint32_t list = 0;
  std::int32_t index = 0;
  for (auto& [key, track] : decoder_->tracks) {
    if (track.cells.empty()) continue;
    if (key == 0 || key >= first_item_key) {
      index = std::exchange(list, static_cast<std::uint32_t>(key >> 32)) == key >> 32 ? index + 1 : 0;
      for (const SeriesHistory::Cell& cell : track.cells) {
        if (cell.value != 0)
          world.push_back({key == 0 ? cell.field : names.at_index(cell.field, list, index), cell.value});
      }
      continue;
    }
    if (!track.stored) {
      StoredFields fields;
      fields.reserve(track.cells.size());
      for (const SeriesHistory::Cell& cell : track.cells) {
        if (cell.value != 0) fields.push_back({cell.field, cell.value});
      }
      track.stored = std::make_shared<const StoredFields>(std::move(fields));
    }
    if (!track.stored->empty()) state.emplace_hint(state.end(), Subject{Subject::Sort::row, key - 1}, track.stored);
  }
  sort_fields(world);
  state[{Subject::Sort::world}] = std::make_shared<const StoredFields>(std::move(world));
  return state;
}

std::optional<Divergence> ReplayFile::compare(Tick tick, const StoredState& left, const StoredState& right,
                                              const Renumbering& renumbering, bool other_rules) const {
  const StoredFields nothing;
  StoredState all = left;
  all.insert(right.begin(), right.end());
  for (const auto& [subject, either] : all) {
    const StoredFields& ours = left.contains(subject) ? *left.at(subject) : nothing;
    const StoredFields& theirs = right.contains(subject) ? *right.at(subject) : nothing;
    std::optional<Divergence> found;
    each_change(ours, theirs, [&](std::uint32_t field, std::int64_t was, std::int64_t is) {
      if (found || (names[field].role == NameTable::Role::number && renumbering(Number::from_raw(was)).raw == is))
        return;
      // A passive's key comes from its skill's place among the skills, which says nothing of how it plays.
      if (other_rules && names.path(field).starts_with("buffs[") && names.path(field).ends_with(".key")) return;
      found = {tick, {}, {}, names.path(field), names.spell(field, was), names.spell(field, is)};
    });
    if (!found) continue;
    if (subject.sort == Subject::Sort::row) {
      const StoredField* const stored = find_field(*either, names.find(NameTable::Role::integer, 0, -1, "generation"));
      const std::int64_t generation = stored != nullptr ? stored->value : 0;
      found->unit = make_unit_id(static_cast<std::uint32_t>(subject.id), static_cast<std::uint32_t>(generation));
      found->unit_name = unit_name(head.unit_names, found->unit);
    }
    return found;
  }
  return {};
}

}  // namespace riposte::detail
