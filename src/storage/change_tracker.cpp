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

RIPOSTE_FLATTEN void add_changes(std::span<const StoredField> from, std::span<const StoredField> to, Changes& changes) {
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

/// The offset of the first eight bytes that differ, from those that hold `from` on; or the size.
std::size_t first_differing_word(const std::byte* block, const std::vector<std::byte>& copy, std::size_t from) {
  std::size_t at = from / 8 * 8;
  while (at + 32 <= copy.size() && std::memcmp(block + at, copy.data() + at, 32) == 0) at += 32;
  while (at < copy.size() && std::memcmp(block + at, copy.data() + at, 8) == 0) at += 8;
  return at;
}

bool is_fixed(const Field& row) {
  if (row.type == Field::Type::guard || row.type == Field::Type::custom) return false;
  return row.table == nullptr || std::all_of(row.table->begin(), row.table->end(), is_fixed);
}

/// Compares two copies of a struct whose rows are all fixed. Only a field that differs needs its name's number.
class FixedComparer {
 public:
  FixedComparer(const RuleSet& rules, NameTable& names, StoredFields& changes)
      : rules_(rules), names_(names), changes_(changes) {}

  RIPOSTE_NOINLINE void compare(std::span<const Field> rows, const std::byte* was, const std::byte* is,
                                std::uint32_t group) {
    for (const Field& row : rows) {
      const std::size_t at = row.offset;
      if (row.type <= Field::Type::reference) {
        if (differ(was + at, is + at, row.size)) add(row, is + at, group);
      } else if (row.type <= Field::Type::array) {
        const bool listed = row.type == Field::Type::array;
        for (std::size_t i = 0, item = at; i < (listed ? row.count : 1); ++i, item += row.size) {
          if (row.name.text.empty()) {
            compare(*row.table, was + item, is + item, group);
          } else if (std::memcmp(was + item, is + item, row.size) != 0) {
            const std::int32_t index = listed ? static_cast<std::int32_t>(i) : -1;
            compare(*row.table, was + item, is + item, names_.add(NameTable::Role::group, group, index, row.name));
          }
        }
      }
    }
  }

 private:
  RIPOSTE_INLINE static bool differ(const std::byte* a, const std::byte* b, std::size_t size) {
    if (size == 8) return std::memcmp(a, b, 8) != 0;
    if (size == 4) return std::memcmp(a, b, 4) != 0;
    return a[0] != b[0] || a[size - 1] != b[size - 1];
  }
  RIPOSTE_FLATTEN void add(const Field& row, const std::byte* at, std::uint32_t group) {
    const std::int64_t value =
        row.type == Field::Type::reference ? names_.add(rules_, read_reference(row, at)) : read_integer(row, at);
    changes_.push_back({names_.add(role_of(row), group, -1, row.name), value});
  }

  const RuleSet& rules_;
  NameTable& names_;
  StoredFields& changes_;
};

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
  for (std::uint32_t index = 0; index < rows_.size(); ++index) scan_row(f, names, sim, index, changes);
  scan_items(changes);
}

void ChangeTracker::scan_row(FieldWriter& f, NameTable& names, const Sim& sim, std::uint32_t index, Changes& changes) {
  Row& row = rows_[index];
  const UnitSlot slot = index < sim.arena.header().slots ? sim.arena.table()[index] : UnitSlot{};
  const UnitTypeDef* const type = slot.live != 0 ? &sim.rules[slot.type] : nullptr;
  const bool fresh = type != row.type || slot.generation != row.generation;
  const bool cleared = fresh && row.generation != 0;
  const std::size_t first = changes.fields.size();
  if (fresh) {
    row.generation = slot.generation;
    row.type = type;
    row.block.assign(type != nullptr ? type->layout.size : 0, {});
    row.fixed.clear();
    for (std::size_t i = 0; type != nullptr && i < type->layout.fields.size(); ++i)
      row.fixed.push_back(is_fixed(type->layout.fields[i]) ? 1 : 0);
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
    FixedComparer comparer(sim.rules, names, changes.fields);
    // The parts lie in order, so one search passes over all that are unchanged.
    std::size_t differs = 0;
    for (std::size_t i = 0; i < row.fixed.size(); ++i) {
      const Field& part = type->layout.fields[i];
      const auto [begin, size] = extent_of(part);
      if (differs < begin) differs = first_differing_word(block, row.block, begin);
      if (!fresh && differs >= begin + size) continue;
      if (row.fixed[i] != 0) {
        comparer.compare({&part, 1}, row.block.data(), block, 0);
      } else {
        f.visit({&part, 1}, block);
        take_changes(f, row.parts[i], changes);
      }
      std::memcpy(row.block.data() + begin, block + begin, size);
      differs = 0;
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
