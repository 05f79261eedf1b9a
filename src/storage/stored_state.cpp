#include "storage/stored_state.hpp"

#include <algorithm>
#include <utility>

namespace riposte::detail {
namespace {

/// A record's first byte is its subject's sort, doubled, plus 1 if the subject is gone.
constexpr std::uint64_t end_of_delta = 15;

void write_subject(ByteWriter& out, Subject subject, bool gone) {
  out.natural(static_cast<std::uint64_t>(subject.sort) * 2 + (gone ? 1 : 0));
  out.natural(subject.id);
}

std::int64_t wrapped(std::uint64_t bits) { return static_cast<std::int64_t>(bits); }
std::uint64_t unwrapped(std::int64_t value) { return static_cast<std::uint64_t>(value); }

/// Each change is the step to its field's number, and then what to add to the value. A step of 0 ends the list.
void write_changes(ByteWriter& out, const StoredFields& from, const StoredFields& to, UnsentNames& unsent) {
  std::uint32_t last = 0;
  each_change(from, to, [&](std::uint32_t field, std::int64_t was, std::int64_t is) {
    unsent.use(field, is);
    out.natural(field - last);
    out.integer(wrapped(unwrapped(is) - unwrapped(was)));
    last = field;
  });
  out.natural(0);
}

StoredFields read_changes(ByteReader& in, const StoredFields& from, const NameTable& names) {
  StoredFields to;
  to.reserve(from.size());
  const StoredField* old = from.data();
  const StoredField* const end = old + from.size();
  std::uint64_t field = 0;
  for (std::uint32_t step = in.natural32(); step != 0; step = in.natural32()) {
    field += step;
    while (old != end && old->field < field) to.push_back(*old++);
    const std::uint64_t value =
        unwrapped(in.integer()) + unwrapped(old != end && old->field == field ? (old++)->value : 0);
    if (!names.allows(field, wrapped(value))) in.fail("it uses a name that it never gave");
    if (value != 0) to.push_back({static_cast<std::uint32_t>(field), wrapped(value)});
  }
  to.insert(to.end(), old, end);
  return to;
}

}  // namespace

void sort_fields(std::span<StoredField> fields) {
  std::sort(fields.data(), fields.data() + fields.size(),
            [](const StoredField& a, const StoredField& b) { return a.field < b.field; });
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
  if (value != 0) fields.push_back({names_.add(role_of(row), group_, -1, row.name), value});
}

void FieldWriter::begin_item(const FieldName& name, std::int32_t index) {
  const bool apart = items != nullptr && item_depth_++ == 0;
  enter(name, apart ? 0 : index);
  if (!apart) return;
  items->items.push_back({group_, 0, std::exchange(item_identity, 0), items->fields.size(), 0});
  item_start_ = fields.size();
}

bool FieldWriter::end_item() {
  leave();
  if (items == nullptr || --item_depth_ != 0) return true;
  const std::span<StoredField> own = std::span(fields).subspan(item_start_);
  sort_fields(own);
  items->fields.insert(items->fields.end(), own.begin(), own.end());
  items->items.back().end = items->fields.size();
  fields.resize(item_start_);
  return true;
}

void write_delta(ByteWriter& out, const StoredState& from, const StoredState& to, UnsentNames& unsent) {
  const StoredFields nothing;
  auto old = from.begin();
  for (const auto& [subject, fields] : to) {
    for (; old != from.end() && old->first < subject; ++old) write_subject(out, old->first, true);
    const StoredFields* was = old != from.end() && old->first == subject ? (old++)->second.get() : nullptr;
    if (was != nullptr && (was == fields.get() || *was == *fields)) continue;
    write_subject(out, subject, false);
    write_changes(out, was != nullptr ? *was : nothing, *fields, unsent);
  }
  for (; old != from.end(); ++old) write_subject(out, old->first, true);
  out.natural(end_of_delta);
}

void read_delta(ByteReader& in, StoredState& state, const NameTable& names) {
  const StoredFields nothing;
  for (std::uint64_t tag = in.natural(); tag != end_of_delta && !in.failed(); tag = in.natural()) {
    if (tag / 2 > static_cast<std::uint64_t>(Subject::Sort::delay)) return in.fail("it holds an unknown sort of thing");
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
