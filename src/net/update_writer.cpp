#include "net/update_writer.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <type_traits>

#include "core/geometry.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t most_unacknowledged_updates = 128;
/// A backlog of events goes out a little at a time, since losing one part loses a whole update.
constexpr std::size_t most_event_bytes = 4096;
/// In a set of sections: the client lacks the subject itself.
constexpr SectionSet whole_subject = sections::bit(31);

constexpr std::uint32_t all_lost = 65536;
/// Past this share of lost updates, events and courses are sent twice, so that few wait for a repair.
constexpr std::uint32_t some_lost = all_lost / 40;
/// Past this one, events are repeated until they are acknowledged, and no list builds on an earlier update.
constexpr std::uint32_t many_lost = all_lost / 5;

/// Under a budget, urgency is the wait times a weight from 1 to this, times these for what matters most.
constexpr std::int64_t nearest_weight = 16;
constexpr std::uint64_t importance = 4;

}  // namespace

UpdateSource::UpdateSource(const Sim& sim, const Disclosure& disclosure) : scan(sim, disclosure) {
  owed.reserve(expected_places(sim, unit_table) + expected_places(sim, item_table));
  carried.reserve(owed.capacity());
  trial.bytes.reserve(65536);
}

UpdateWriter::UpdateWriter(UpdateSource& source)
    : source_(source), own_(source.scan.sim, source.scan.disclosure), pool_(std::size_t{1} << 19) {
  for (const std::size_t table : {unit_table, item_table})
    told_[table].reserve(expected_places(source.scan.sim, table));
  sent_.reserve(most_unacknowledged_updates);
  batches_.reserve(2048);
  batch_bytes_.bytes.reserve(std::size_t{1} << 19);
}

void UpdateWriter::drop_events_before(Tick tick) {
  while (first_batch_ < batches_.size() && batches_[first_batch_].tick < tick) ++first_batch_;
  if (first_batch_ * 2 < batches_.size() || first_batch_ == 0) return;
  const std::size_t bytes = first_batch_ < batches_.size() ? batches_[first_batch_].at : batch_bytes_.bytes.size();
  batch_bytes_.bytes.erase(0, bytes);
  batches_.erase(batches_.begin(), batches_.begin() + static_cast<std::ptrdiff_t>(std::exchange(first_batch_, 0)));
  for (Batch& batch : batches_) batch.at -= bytes;
}

void UpdateWriter::keep_events(Tick tick, std::span<const Event> events, Ticks history) {
  const Tick oldest = tick + Ticks{1 - history.value};
  if (first_batch_ < batches_.size() && batches_[first_batch_].tick < oldest) {
    // The client will never have the shapes that these spelled.
    for (Tick& first : spelled_.first) first = first >= spelled_.received_end && first < oldest ? never : first;
    drop_events_before(oldest);
  }
  const std::size_t at = batch_bytes_.bytes.size();
  write_event_batch(batch_bytes_, events, source_.shapes, spelled_);
  batches_.push_back({tick, static_cast<std::uint32_t>(batch_bytes_.bytes.size() - at), at});
}

void UpdateWriter::settle_oldest(bool arrived) {
  Sent sent = sent_.front();
  sent_.erase(sent_.begin());
  loss_ = loss_ - loss_ / 32 + (arrived ? 0 : all_lost / 32);
  if (arrived) {
    std::swap(base_, sent);
  } else {
    for (const std::int64_t entry : pool_[sent.carried]) {
      Told& told = told_[static_cast<std::size_t>(entry >> 32 & 1)][static_cast<std::size_t>(entry >> 33)];
      if (told.whole_at <= sent.stamp) told.lost |= static_cast<SectionSet>(entry);
    }
    for (Batch& batch : batches_) batch.sent_at = batch.sent_at == sent.stamp ? 0 : batch.sent_at;
  }
  pool_.release(sent.own);
  pool_.release(sent.carried);
}

void UpdateWriter::acknowledge(const Receipt& receipt) {
  // A client takes no update that is older than one it has taken, so whatever it passed over is lost.
  while (!sent_.empty() && sent_.front().stamp <= receipt.newest) settle_oldest(receipt.has(sent_.front().stamp));
  spelled_.received_end = std::max(spelled_.received_end, receipt.events_end);
  drop_events_before(receipt.events_end);
}

Tick UpdateWriter::events_sent_end() const {
  Tick end = spelled_.received_end;
  for (std::size_t i = first_batch_; i < batches_.size() && batches_[i].sent_at != 0; ++i)
    end = batches_[i].tick + one_tick;
  return end;
}

void UpdateWriter::write_events(ByteWriter& out, Stamp stamp, bool sparing) {
  const std::uint32_t copies = loss_ > many_lost ? UINT32_MAX : loss_ > some_lost && !sparing ? 2 : 1;
  const std::size_t start = out.bytes.size();
  for (Batch& batch : std::span(batches_).subspan(first_batch_)) {
    if (batch.sent_at != 0 && batch.copies >= copies) continue;
    if (out.bytes.size() != start && out.bytes.size() - start + batch.size > most_event_bytes) break;
    out.natural(stamp - stamp_of(batch.tick));
    out.bytes.append(batch_bytes_.bytes, batch.at, batch.size);
    batch.sent_at = stamp;
    ++batch.copies;
  }
  out.natural(0);
}

RIPOSTE_INLINE SectionSet UpdateWriter::allowed_of(std::size_t table, const WorldScan::Subject& subject,
                                                   const Sight& sight) const {
  if (subject.serial == 0) return 0;
  if (table == unit_table) {
    const Relation relation = sight.rows[index_of(subject.unit)].relation;
    return relation == Relation::seen ? subject.for_all : relation == Relation::ally ? subject.for_allies : 0;
  }
  const Relation relation = sight.relation(subject.unit);
  if (relation == Relation::own) return 0;
  const Sim& sim = source_.scan.sim;
  constexpr SectionSet all = sections::bit(sections::of_item) - 1;
  constexpr SectionSet but_launch = all & ~sections::bit(sections::launch);
  if (subject.def.kind == Kind::zone)
    return sight.whole || sight.notices(sim, ZonePool(sim)[subject.index]) ? but_launch : 0;
  if (sight.whole) return all;
  return !sight.notices(sim, ProjectilePool(sim)[subject.index]) ? 0 : relation == Relation::hidden ? but_launch : all;
}

RIPOSTE_FLATTEN void UpdateWriter::find_owed(ByteWriter& out, std::size_t table, const Sight& sight, Stamp stamp) {
  const WorldScan& scan = source_.scan;
  const std::span<const WorldScan::Subject> subjects = scan.subjects(table);
  told_[table].resize(subjects.size());
  Told* const all_told = told_[table].data();
  const std::uint32_t number = scan.number();
  const Stamp acknowledged = base_.stamp;
  for (std::uint32_t place = 0, last_vacated = 0; place < subjects.size(); ++place) {
    const WorldScan::Subject& subject = subjects[place];
    Told& told = all_told[place];
    const SectionSet allowed = allowed_of(table, subject, sight);
    const std::uint32_t serial = allowed != 0 ? subject.serial : 0;
    if (serial == told.serial && told.vacated_at <= acknowledged && acknowledged != 0 &&
        (serial == 0 || (allowed == told.allowed && told.lost == 0 && subject.changed_at <= told.scan))) {
      told.scan = number;  // most are as they were
      continue;
    }
    if (serial != told.serial) {
      const auto tag = static_cast<std::uint8_t>(serial != 0 ? told.tag % 127 + 1 : told.tag);
      told = {serial, scan.number() - 1, allowed, whole_subject, stamp, told.serial != 0 ? stamp : told.vacated_at,
              tag};
    }
    if (told.vacated_at > base_.stamp) {
      out.natural(place + 1 - std::exchange(last_vacated, place + 1));
      out.natural(told.serial != 0 ? told.tag : 0);
    }
    if (allowed == 0) continue;
    if (allowed != told.allowed) {
      // Sending a former ally whole makes the client forget what it may no longer know.
      told.lost |= table == unit_table ? whole_subject : allowed & ~told.allowed;
      told.allowed = allowed;
    }
    // Until the client has taken an update, each must do as its first.
    if (base_.stamp == 0) told.lost = whole_subject;
    SectionSet owed = (told.lost & whole_subject) != 0 ? allowed | whole_subject : told.lost & allowed;
    if (subject.changed_at > told.scan) owed |= scan.changed(table, place, allowed, told.scan);
    if (owed != 0) {
      source_.owed.push_back({static_cast<std::uint32_t>(table), place, owed, 0});
    } else {
      told.scan = scan.number();
    }
  }
  out.natural(0);
}

RIPOSTE_FLATTEN void UpdateWriter::write_subject(ByteWriter& out, const UpdateSource::Owed& owed, std::uint32_t step,
                                                 const Sight& sight) {
  WorldScan& scan = source_.scan;
  const WorldScan::Subject& subject = scan.subjects(owed.table)[owed.place];
  const Told& told = told_[owed.table][owed.place];
  const bool whole = (owed.sections & whole_subject) != 0;
  out.natural(step * 2 + (whole ? 1 : 0));
  if (whole) {
    out.natural(told.tag);
    out.natural(static_cast<std::uint64_t>(ListWriter::code_of(subject.def)));
    if (owed.table == unit_table) out.natural(generation_of(subject.unit));
  }
  out.natural(owed.sections & ~whole_subject);
  for (SectionSet left = owed.sections & ~whole_subject; left != 0; left &= left - 1) {
    const auto section = static_cast<std::size_t>(std::countr_zero(left));
    if (owed.table == item_table && section == sections::listed) {
      with_record_type(subject.def.kind, [&]<class Record>(Record*) {
        const SpacePool<Record> pool(scan.sim);
        for (const UnitId unit : SpacePool<Record>::list(pool[subject.index])) {
          if (sight.knows(unit)) out.natural(unit.value);
        }
      });
      out.natural(0);
      continue;
    }
    const bool has_base = !whole && (told.lost & sections::bit(section)) == 0 && loss_ <= many_lost;
    out.bytes += scan.spell(owed.table, owed.place, section, has_base ? told.scan : 0);
  }
}

void UpdateWriter::keep_most_urgent(const Sight& sight, UnitId predicted) {
  using Owed = UpdateSource::Owed;
  const WorldScan& scan = source_.scan;
  std::vector<Owed>& owed = source_.owed;
  const ConstUnit centre = scan.sim.find(sight.owns(predicted) || sight.own.empty() ? predicted : sight.own.front());
  for (Owed& it : owed) {
    const Vec3 offset = centre ? scan.subjects(it.table)[it.place].position - centre->position : Vec3{};
    it.urgency = static_cast<std::uint64_t>(std::max(abs(offset.x), abs(offset.y)).raw);
  }
  // Nearness is a rank and not a distance, so that it needs no scale.
  const auto by_urgency = [](const Owed& a, const Owed& b) {
    return std::tie(a.urgency, a.table, a.place) < std::tie(b.urgency, b.table, b.place);
  };
  std::sort(owed.begin(), owed.end(), by_urgency);
  for (std::size_t rank = 0; rank < owed.size(); ++rank) {
    Owed& it = owed[rank];
    const WorldScan::Subject& subject = scan.subjects(it.table)[it.place];
    bool matters = subject.is_players;
    if (subject.def.kind == Kind::projectile) {
      const ProjectilePool pool(scan.sim);
      const Projectile& projectile = pool[subject.index];
      matters = !projectile.followed || sight.owns(projectile.followed);
    }
    const std::uint64_t nearness = std::max<std::uint64_t>(nearest_weight * 4 / (4 + rank), 1);
    const std::uint64_t waited = scan.number() - told_[it.table][it.place].scan;
    it.urgency = ~(waited * nearness * (matters || subject.def.kind == Kind::zone ? importance : 1));
  }
  std::sort(owed.begin(), owed.end(), by_urgency);
  std::size_t kept = 0;
  for (; kept < owed.size() && credit_ > 0; ++kept) {
    source_.trial.bytes.clear();
    write_subject(source_.trial, owed[kept], owed[kept].place, sight);
    credit_ -= std::ssize(source_.trial.bytes);
  }
  owed.resize(kept);
  for (Owed& it : owed) it.urgency = 0;
  std::sort(owed.begin(), owed.end(), by_urgency);
}

void UpdateWriter::write(ByteWriter& out, UpdateHeader header, const Sight& sight, std::int64_t budget) {
  const WorldScan& scan = source_.scan;
  if (sent_.size() == most_unacknowledged_updates) settle_oldest(false);
  header.tick = scan.sim.now();
  header.base = base_.stamp;
  header.events_begin = first_batch_ < batches_.size() ? batches_[first_batch_].tick : header.tick;
  header.write(out);
  Sent sent{stamp_of(header.tick)};
  const ValueSpan own = own_.state_of(sight);
  write_own_state(out, pool_[base_.own], own, header.tick);
  pool_.assign(sent.own, own);
  write_events(out, sent.stamp, budget != 0);

  source_.owed.clear();
  for (const std::size_t table : {unit_table, item_table}) find_owed(out, table, sight, sent.stamp);
  if (budget != 0) {
    // What cannot wait comes first, but never takes all.
    const std::int64_t earned = std::max(budget - std::ssize(out.bytes) - packet_frame_bytes, budget / 4 + 1);
    credit_ = std::min(credit_ + earned, 4 * budget);
    keep_most_urgent(sight, header.predicted);
  }
  source_.carried.clear();
  auto owed = source_.owed.begin();
  for (const std::size_t table : {unit_table, item_table}) {
    for (std::uint32_t last = 0; owed != source_.owed.end() && owed->table == table; ++owed) {
      write_subject(out, *owed, owed->place + 1 - std::exchange(last, owed->place + 1), sight);
      source_.carried.push_back(std::int64_t{owed->place} << 33 | std::int64_t{owed->table} << 32 | owed->sections);
      Told& told = told_[table][owed->place];
      const bool repeats = loss_ > some_lost && budget == 0;
      told.lost = repeats ? scan.changed(table, owed->place, sections::bit(sections::course), told.scan) : 0;
      told.scan = scan.number();
      if ((owed->sections & whole_subject) != 0) told.whole_at = sent.stamp;
    }
    out.natural(0);
  }
  pool_.assign(sent.carried, source_.carried);
  sent_.push_back(sent);
}

}  // namespace riposte::detail
