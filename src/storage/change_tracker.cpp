#include "storage/change_tracker.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>
#include <tuple>
#include <utility>

namespace riposte::detail {
namespace {

/// The schedule, which comes first, changes on most ticks and is not stored.
constexpr std::size_t first_word = sizeof(Schedule) / 8;

RIPOSTE_INLINE std::uint64_t word_at(const std::byte* block, std::size_t word) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, block + word * 8, 8);
  return bits;
}

RIPOSTE_FLATTEN void add_changes(std::span<const StoredField> from, std::span<const StoredField> to, Changes& changes) {
  each_change(from, to, [&](std::uint32_t field, std::int64_t, std::int64_t is) {
    changes.fields.push_back({field, is});
  });
}

/// Adds how what the writer has listed differs from `known`, which then holds it.
RIPOSTE_NOINLINE void take_changes(FieldWriter& f, StoredFields& known, Changes& changes) {
  sort_fields(f.fields);
  add_changes(known, f.fields, changes);
  known = f.fields;
  f.fields.clear();
}

RIPOSTE_NOINLINE void take_list(FieldWriter& f, const Field& row, std::byte* block, StoredFields& known,
                                Changes& changes) {
  f.visit({&row, 1}, block);
  take_changes(f, known, changes);
}

}  // namespace

class ChangeTracker::Planner final : public TableWalker<Planner> {
 public:
  RIPOSTE_NOINLINE Planner(const RuleSet& rule_set, const Layout& layout, NameTable& names)
      : TableWalker(rule_set), names_(names), block_(layout.size) {
    static_assert(UnitParts::size + 2 <= 64);
    plan.words.resize(layout.size / 8);
    for (std::size_t i = 0; i < layout.fields.size(); ++i) {
      const Field& row = layout.fields[i];
      if (is_fixed(row)) {
        visit({&row, 1}, block_.data());
        continue;
      }
      const std::size_t end = end_of(row);
      // The row of values is told where the block starts, but reads nothing in its header.
      for (std::size_t word = std::max<std::size_t>(row.offset, sizeof(UnitHeader)) / 8; word * 8 < end; ++word)
        plan.words[word].lists |= std::uint64_t{1} << i;
    }
    const auto add_unshadowed = [&](std::size_t offset, std::size_t size) {
      for (std::size_t word = offset / 8; size != 0 && word * 8 < offset + size; ++word)
        plan.unshadowed.push_back(static_cast<std::uint32_t>(word));
    };
    const auto* const header = reinterpret_cast<const UnitHeader*>(block_.data());
    add_unshadowed(static_cast<std::size_t>(reinterpret_cast<const std::byte*>(&header->position) - block_.data()),
                   sizeof(Vec3));
    for (const std::size_t slot : unshadowed_parts) add_unshadowed(layout.parts[slot].offset, layout.parts[slot].size);
    std::sort(plan.fields.begin(), plan.fields.end(),
              [](const FixedField& a, const FixedField& b) { return a.row.offset < b.row.offset; });
    for (std::uint32_t i = 0; i < plan.fields.size(); ++i) {
      Word& word = plan.words[plan.fields[i].row.offset / 8];
      if (std::exchange(word.end_field, i + 1) == 0) word.first_field = i;
    }
  }

  void enter(const FieldName& name, std::int32_t index) override {
    group_ = names_.add(NameTable::Role::group, group_, index, name);
  }
  void leave() override { group_ = names_[group_].parent; }
  void scalar(const Field& row, const std::byte* at) {
    const auto offset = static_cast<std::uint32_t>(at - block_.data());
    assert(offset % 8 + row.size <= 8);
    plan.fields.push_back(
        {{.type = row.type, .is_signed = row.is_signed, .kind = row.kind, .offset = offset, .size = row.size},
         names_.add(role_of(row), group_, -1, row.name)});
  }

  Plan plan;

 private:
  NameTable& names_;
  std::vector<std::byte> block_;
  std::uint32_t group_ = 0;
};

RIPOSTE_FLATTEN void ChangeTracker::scan(const Sim& sim, NameTable& names, Changes& changes) {
  changes.clear();
  FieldWriter f(sim.rules, names);
  found_.clear();
  f.items = &found_;
  f.earlier = &items_;
  visit_world_fields(f, sim);
  f.items = nullptr;
  f.earlier = nullptr;
  take_changes(f, world_, changes);
  changes.close(0);
  plans_.resize(sim.rules.count(Kind::unit_type) + 1);
  rows_.resize(std::max<std::size_t>(rows_.size(), sim.arena.header().slots));
  for (std::uint32_t index = 0, end = static_cast<std::uint32_t>(rows_.size()); index < end; ++index)
    scan_row(f, names, sim, index, changes);
  scan_items(changes);
  scanned_at_ = sim.mark();
}

RIPOSTE_INLINE void ChangeTracker::scan_row(FieldWriter& f, NameTable& names, const Sim& sim, std::uint32_t index,
                                            Changes& changes) {
  Row& row = rows_[index];
  const UnitSlot slot = index < sim.arena.header().slots ? sim.arena.table()[index] : UnitSlot{};
  const UnitTypeDef* const type = slot.live != 0 ? &sim.arena.at(slot).type() : nullptr;
  const bool fresh = type != row.type || slot.generation != row.generation;
  if (!fresh && type == nullptr) return;
  const bool cleared = fresh && row.generation != 0;
  const std::size_t first = changes.fields.size();
  Plan& plan = plans_[type != nullptr ? slot.type.value : 0];
  if (fresh) {
    row.generation = slot.generation;
    row.type = type;
    row.block.assign(type != nullptr ? type->layout.size / 8 : 0, 0);
    row.lists.resize(type != nullptr ? type->layout.fields.size() : 0);
    for (StoredFields& list : row.lists) list.clear();
    visit_row_head(f, slot);
    changes.fields.insert(changes.fields.end(), f.fields.begin(), f.fields.end());
    f.fields.clear();
    if (plan.words.size() != row.block.size()) plan = Planner(sim.rules, type->layout, names).plan;
  }
  if (type != nullptr) {
    std::byte* const block = sim.arena.data() + std::size_t{slot.offset} * 8;
    std::uint64_t* const copy = row.block.data();
    std::uint64_t lists = 0;
    const auto take_word = [&](std::size_t word) {
      const std::uint64_t changed = word_at(block, word) ^ copy[word];
      copy[word] ^= changed;
      const Word& held = plan.words[word];
      lists |= held.lists;
      for (std::uint32_t i = held.first_field; i < held.end_field; ++i) {
        const auto& [field, name] = plan.fields[i];
        if (field.size != 8 &&
            read_integer(field, reinterpret_cast<const std::byte*>(&changed) + field.offset % 8) == 0)
          continue;
        const std::byte* const at = block + field.offset;
        changes.fields.push_back({name, field.type == Field::Type::reference
                                            ? names.add(sim.rules, read_reference(field, at))
                                            : read_integer(field, at)});
      }
    };
    const std::size_t end = row.block.size();
    const auto differs = [&](std::size_t from, std::size_t to) {
      return std::memcmp(block + from * 8, copy + from, (to - from) * 8) != 0;
    };
    for (const std::uint32_t word : plan.unshadowed) {
      if (word_at(block, word) != copy[word]) take_word(word);
    }
    constexpr std::size_t run = 16;
    const bool written = fresh || sim.may_have_changed(index, scanned_at_);
    for (std::size_t from = written && differs(first_word, end) ? first_word : end; from < end; from += run) {
      const std::size_t to = std::min(from + run, end);
      for (std::size_t word = differs(from, to) ? from : to; word < to; ++word) {
        if (word_at(block, word) != copy[word]) take_word(word);
      }
    }
    assert(!differs(first_word, end));
    f.type = type;
    for (; lists != 0; lists &= lists - 1) {
      const auto list = static_cast<std::size_t>(std::countr_zero(lists));
      take_list(f, type->layout.fields[list], block, row.lists[list], changes);
    }
  }
  if (changes.fields.size() == first && !cleared) return;
  sort_fields(std::span(changes.fields).subspan(first));
  changes.close(index + 1, cleared);
}

RIPOSTE_NOINLINE void ChangeTracker::scan_items(Changes& changes) {
  // Lists keep their order: items leave from anywhere, and come at the end.
  const auto by_list = [](const auto& a, const auto& b) {
    return std::tie(a.list, a.begin) < std::tie(b.list, b.begin);
  };
  if (!std::is_sorted(found_.items.begin(), found_.items.end(), by_list))
    std::stable_sort(found_.items.begin(), found_.items.end(), by_list);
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
  const auto has_next = [&] {
    while (track != tracks.end() && track->second.cells.empty()) ++track;
    return track != tracks.end();
  };
  for (const StoredItems::Item& item : items_.items) {
    if (!has_next()) return false;
    std::span<const StoredField> rest = items_.of(item);
    for (const SeriesHistory::Cell& cell : (track++)->second.cells) {
      if (cell.value == 0) continue;
      if (rest.empty() || rest.front() != StoredField{cell.field, cell.value}) return false;
      rest = rest.subspan(1);
    }
    if (!rest.empty()) return false;
  }
  return !has_next();
}

}  // namespace riposte::detail
