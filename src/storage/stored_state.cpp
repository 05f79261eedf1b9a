#include "storage/stored_state.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace riposte::detail {
namespace {

/// Each change is the step to its field's number, and then what to add to the value. A step of 0 ends the list.
StoredFields read_changes(ByteReader& in, const StoredFields& from, const NameTable& names) {
  StoredFields to;
  to.reserve(from.size());
  const StoredField* old = from.data();
  const StoredField* const end = old + from.size();
  std::uint64_t field = 0;
  for (std::uint32_t step = in.natural32(); step != 0; step = in.natural32()) {
    field += step;
    while (old != end && old->field < field) to.push_back(*old++);
    const std::int64_t value = plus(in.integer(), old != end && old->field == field ? (old++)->value : 0);
    if (!names.allows(field, value)) in.fail("it uses a name that it never gave");
    if (value != 0) to.push_back({static_cast<std::uint32_t>(field), value});
  }
  to.insert(to.end(), old, end);
  return to;
}

}  // namespace

void sort_fields(std::span<StoredField> fields) {
  const auto precedes = [](const StoredField& a, const StoredField& b) { return a.field < b.field; };
  if (!std::is_sorted(fields.begin(), fields.end(), precedes))
    std::sort(fields.data(), fields.data() + fields.size(), precedes);
}

const StoredField* find_field(const StoredFields& fields, std::uint32_t field) {
  const StoredField* const end = fields.data() + fields.size();
  const StoredField* const found =
      std::partition_point(fields.data(), end, [&](const StoredField& it) { return it.field < field; });
  return found != end && found->field == field ? found : nullptr;
}

SharedFields FieldWriter::take() {
  sort_fields(fields);
  SharedFields taken = std::make_shared<const StoredFields>(fields);
  fields.clear();
  return taken;
}

void FieldWriter::enter(const FieldName& name, std::int32_t index) {
  group_ = names_.add(NameTable::Role::group, group_, index, name);
}

void FieldWriter::scalar(const Field& row, const std::byte* at) {
  std::int64_t value = read_integer(row, at);
  if (value != 0 && row.type == Field::Type::reference) value = names_.add(rules, read_reference(row, at));
  if (value == 0) return;
  fields.push_back({names_.add(role_of(row), group_, -1, row.name), value});
  const std::uintptr_t offset =
      reinterpret_cast<std::uintptr_t>(at) - reinterpret_cast<std::uintptr_t>(item_bytes_.data());
  if (row.type == Field::Type::number && offset < item_bytes_.size())
    item_numbers_.emplace_back(offset / 8, fields.back().field);
}

bool FieldWriter::knows_item(std::uint64_t identity, std::span<const std::byte> bytes) {
  if (earlier == nullptr) return false;
  item_identity_ = identity;
  item_bytes_ = bytes;
  const std::vector<StoredItems::Item>& known = earlier->items;
  const auto in_list = [&](std::size_t at) { return at < known.size() && names_[known[at].list].parent == group_; };
  if (std::exchange(list_group_, group_) != group_) {
    for (next_earlier_ = 0; next_earlier_ < known.size() && !in_list(next_earlier_);) ++next_earlier_;
  }
  // Lists keep their order, so those before it have left.
  while (in_list(next_earlier_) && known[next_earlier_].identity != identity) ++next_earlier_;
  if (!in_list(next_earlier_)) return false;
  const StoredItems::Item& old = known[next_earlier_++];
  if (old.word_count * 8 != bytes.size()) return false;

  const std::size_t begin = items->fields.size();
  const std::span<const StoredField> old_fields = earlier->of(old);
  items->fields.insert(items->fields.end(), old_fields.begin(), old_fields.end());
  const std::uint16_t* const places = &earlier->places[old.first_word];
  const std::uint64_t* const was = &earlier->words[old.first_word];
  const auto* const is = reinterpret_cast<const std::uint64_t*>(bytes.data());
  for (std::size_t word = 0; word < old.word_count; ++word) {
    std::uint64_t value = 0;
    std::memcpy(&value, is + word, 8);
    if (value == was[word]) continue;
    if (value == 0 || places[word] == StoredItems::no_field) return items->fields.resize(begin), false;
    items->fields[begin + places[word]].value = static_cast<std::int64_t>(value);
  }
  items->items.push_back({old.list, 0, identity, begin, items->fields.size(), items->words.size(), old.word_count});
  items->words.insert(items->words.end(), is, is + old.word_count);
  items->places.insert(items->places.end(), places, places + old.word_count);
  item_identity_ = 0;
  item_bytes_ = {};
  return true;
}

void FieldWriter::begin_item(const FieldName& name, std::int32_t index) {
  const bool apart = items != nullptr && item_depth_++ == 0;
  enter(name, apart ? 0 : index);
  if (!apart) return;
  items->items.push_back({group_, 0, std::exchange(item_identity_, 0), items->fields.size(), 0, items->words.size(),
                          item_bytes_.size() / 8});
  item_start_ = fields.size();
}

bool FieldWriter::end_item() {
  leave();
  if (items == nullptr || --item_depth_ != 0) return true;
  const std::span<StoredField> own = std::span(fields).subspan(item_start_);
  sort_fields(own);
  StoredItems::Item& item = items->items.back();
  items->fields.insert(items->fields.end(), own.begin(), own.end());
  item.end = items->fields.size();
  const auto* const words = reinterpret_cast<const std::uint64_t*>(std::exchange(item_bytes_, {}).data());
  items->words.insert(items->words.end(), words, words + item.word_count);
  items->places.resize(items->words.size(), StoredItems::no_field);
  for (const auto& [word, field] : item_numbers_) {
    const auto is_before = [name = field](const StoredField& it) { return it.field < name; };
    items->places[item.first_word + word] = static_cast<std::uint16_t>(std::min<std::ptrdiff_t>(
        std::partition_point(own.begin(), own.end(), is_before) - own.begin(), StoredItems::no_field));
  }
  item_numbers_.clear();
  fields.resize(item_start_);
  return true;
}

void read_delta(ByteReader& in, StoredState& state, const NameTable& names) {
  const StoredFields nothing;
  for (std::uint64_t tag = in.natural(); tag != end_of_delta && !in.failed(); tag = in.natural()) {
    if (tag / 2 > static_cast<std::uint64_t>(Subject::Sort::world)) return in.fail("it holds an unknown sort of thing");
    const Subject subject{static_cast<Subject::Sort>(tag / 2), in.natural()};
    if (tag % 2 != 0) {
      state.erase(subject);
    } else {
      SharedFields& fields = state[subject];
      fields = std::make_shared<const StoredFields>(read_changes(in, fields ? *fields : nothing, names));
    }
  }
}

StoredState state_of(const Sim& sim, NameTable& names) {
  StoredState state;
  FieldWriter f(sim.rules, names);
  for (std::uint32_t index = 0; index < sim.arena.header().slots; ++index) {
    visit_row(f, sim, index);
    state.emplace_hint(state.end(), Subject{Subject::Sort::row, index}, f.take());
  }
  visit_world_fields(f, sim);
  state[{Subject::Sort::world}] = f.take();
  return state;
}

}  // namespace riposte::detail
