#include "storage/change_tracker.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace riposte::detail {
namespace {

/// The bytes of a block that a row of its type's table reads.
std::pair<std::size_t, std::size_t> extent_of(const Field& row) {
  // The schedule, which comes first, changes on most ticks and is not stored.
  const std::size_t begin = std::max<std::size_t>(row.offset, sizeof(Schedule));
  return {begin, row.offset + std::size_t{row.size} * (row.type == Field::Type::array ? row.count : 1) - begin};
}

void add_changes(std::span<const StoredField> from, std::span<const StoredField> to, Changes& changes) {
  each_change(from, to, [&](std::uint32_t field, std::int64_t, std::int64_t is) {
    changes.fields.push_back({field, is});
  });
}

/// Adds how what the writer has listed differs from `known`, which then holds it.
void take_changes(FieldWriter& f, StoredFields& known, Changes& changes) {
  sort_fields(f.fields);
  add_changes(known, f.fields, changes);
  known = f.fields;
  f.fields.clear();
}

}  // namespace

void ChangeTracker::scan(const Sim& sim, NameTable& names, Changes& changes) {
  changes.clear();
  FieldWriter f(sim.rules, names);
  found_.items.clear();
  found_.fields.clear();
  f.items = &found_;
  visit_world_fields(f, sim);
  f.items = nullptr;
  take_changes(f, world_, changes);
  changes.close(0);
  rows_.resize(std::max<std::size_t>(rows_.size(), sim.arena.header().slots));
  for (std::uint32_t index = 0; index < rows_.size(); ++index) scan_row(f, sim, index, changes);
  scan_items(changes);
}

void ChangeTracker::scan_row(FieldWriter& f, const Sim& sim, std::uint32_t index, Changes& changes) {
  Row& row = rows_[index];
  const UnitSlot slot = index < sim.arena.header().slots ? sim.arena.table()[index] : UnitSlot{};
  const UnitTypeDef* const type = slot.live != 0 ? &sim.rules[slot.type] : nullptr;
  const bool fresh = type != row.type || slot.generation != row.generation;
  const bool cleared = fresh && row.generation != 0;
  const std::size_t first = changes.fields.size();
  if (fresh) {
    row.generation = slot.generation;
    row.type = type;
    row.block.resize(type != nullptr ? type->layout.size : 0);
    row.parts.resize(type != nullptr ? type->layout.fields.size() + 1 : 1);
    for (StoredFields& part : row.parts) part.clear();
    visit_row_head(f, slot);
    take_changes(f, row.parts.back(), changes);
  }
  if (type != nullptr) {
    std::byte* const block = sim.arena.data() + std::size_t{slot.offset} * 8;
    const std::size_t skipped = sizeof(Schedule);
    if (!fresh && std::memcmp(block + skipped, row.block.data() + skipped, row.block.size() - skipped) == 0) return;
    f.type = type;
    StoredFields* known = row.parts.data();
    for (const Field& part : type->layout.fields) {
      const auto [begin, size] = extent_of(part);
      if (fresh || std::memcmp(block + begin, row.block.data() + begin, size) != 0) {
        std::memcpy(row.block.data() + begin, block + begin, size);
        f.visit({&part, 1}, block);
        take_changes(f, *known, changes);
      }
      ++known;
    }
  }
  sort_fields(std::span(changes.fields).subspan(first));
  changes.close(index + 1, cleared);
}

void ChangeTracker::scan_items(Changes& changes) {
  // Lists keep their order: items leave from anywhere, and come at the end.
  std::stable_sort(found_.items.begin(), found_.items.end(),
                   [](const auto& a, const auto& b) { return a.list < b.list; });
  const auto key = [](const StoredItems::Item& item) { return SubjectKey{item.list} << 32 | item.serial; };
  auto old = items_.items.begin();
  const auto end = items_.items.end();
  for (StoredItems::Item& item : found_.items) {
    for (; old != end && (old->list < item.list || (old->list == item.list && old->identity != item.identity)); ++old)
      changes.close(key(*old), true);
    const bool known = old != end && old->list == item.list;
    item.serial = known ? old->serial : serial_++;
    add_changes(known ? items_.of(*old++) : std::span<const StoredField>{}, found_.of(item), changes);
    changes.close(key(item));
  }
  for (; old != end; ++old) changes.close(key(*old), true);
  std::swap(items_, found_);
}

bool ChangeTracker::has_items(const std::map<SubjectKey, SeriesDecoder::Track>& tracks) const {
  auto track = tracks.lower_bound(first_item_key);
  for (const StoredItems::Item& item : items_.items) {
    if (track == tracks.end()) return false;
    std::span<const StoredField> rest = items_.of(item);
    for (const SeriesHistory::Cell& cell : (track++)->second.cells) {
      if (cell.value == 0) continue;
      if (rest.empty() || rest.front() != StoredField{cell.field, cell.value}) return false;
      rest = rest.subspan(1);
    }
    if (!rest.empty()) return false;
  }
  return track == tracks.end();
}

}  // namespace riposte::detail
