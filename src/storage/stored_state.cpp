#include "storage/stored_state.hpp"
#include "schema/registry.hpp"

#include <fmt/core.h>

#include <algorithm>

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
  using Role = NameTable::Role;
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
    const Role role = names[field].role;
    const bool known = role == Role::reference ? value == 0 || names[value].role == Role::definition
                                               : role == Role::integer || role == Role::number;
    if (!known) in.fail("it uses a name that it never gave");
    if (value != 0) to.push_back({static_cast<std::uint32_t>(field), wrapped(value)});
  }
  to.insert(to.end(), old, end);
  return to;
}

NameTable::Role role_of(const Field& row) {
  if (row.type == Field::Type::reference) return NameTable::Role::reference;
  return row.type == Field::Type::number ? NameTable::Role::number : NameTable::Role::integer;
}

}  // namespace

void sort_fields(StoredFields& fields) {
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
  sort_fields(fields_);
  SharedFields taken = std::make_shared<const StoredFields>(fields_);
  fields_.clear();
  return taken;
}

void FieldWriter::enter(const FieldName& name, std::int32_t index) {
  group_ = names_.add(NameTable::Role::group, group_, index, name);
}

void FieldWriter::scalar(const Field& row, const std::byte* at) {
  std::int64_t value = read_integer(row, at);
  if (value != 0 && row.type == Field::Type::reference) value = names_.add(rules, read_reference(row, at));
  if (value != 0) fields_.push_back({names_.add(role_of(row), group_, -1, row.name), value});
}

FieldLoader::FieldLoader(const RuleSet& rule_set, const NameTable& names, const StoredFields& fields)
    : TableWalker(rule_set), names_(names), fields_(fields), used_(fields.size()) {
  loading = true;
}

std::string FieldLoader::finish() {
  const auto unused = static_cast<std::size_t>(std::find(used_.begin(), used_.end(), 0) - used_.begin());
  if (unused < used_.size()) reject("there is no place for its field " + names_.path(fields_[unused].field));
  return problem_;
}

void FieldLoader::reject(std::string_view why) {
  if (problem_.empty()) problem_ = why;
}

void FieldLoader::enter(const FieldName& name, std::int32_t index) {
  groups_.push_back(names_.find(NameTable::Role::group, groups_.back(), index, name));
}

Renumbering renumbering_from_format_1(const RuleSet& rules) {
  Renumbering renumbering;
  for (const auto& [kind, first] : {std::pair{Kind::attribute, 7}, {Kind::button, 3}, {Kind::signal, 16}}) {
    const auto& all = rules.registry().built_ins;
    const auto built_in =
        std::count_if(all.begin(), all.end(), [kind = kind](const BuiltIn& it) { return it.kind == kind; });
    for (std::uint16_t id = 0; built_in > first && id <= rules.count(kind); ++id) {
      if (id <= first || id > built_in) renumbering[static_cast<std::size_t>(kind)].push_back(id);
    }
  }
  return renumbering;
}

void FieldLoader::renumber(std::span<Number> variables) {
  for (Number& variable : renumbering != nullptr ? variables : std::span<Number>{}) {
    const Ref ref = to_ref(variable);
    if (to_number(ref) != variable || static_cast<std::size_t>(ref.kind) >= kind_count) continue;
    const std::vector<std::uint16_t>& ids = (*renumbering)[static_cast<std::size_t>(ref.kind)];
    if (ref && ref.value < ids.size())
      variable = ids[ref.value] != 0 ? to_number(Ref{ref.kind, ids[ref.value]}) : Number{};
  }
}

bool FieldLoader::end_item() {
  leave();
  return problem_.empty();
}

void FieldLoader::scalar(const Field& row, std::byte* at) {
  const StoredField* const stored = find_field(fields_, names_.find(role_of(row), groups_.back(), -1, row.name));
  if (stored != nullptr) used_[static_cast<std::size_t>(stored - fields_.data())] = 1;
  const std::int64_t value = stored != nullptr ? stored->value : 0;
  if (row.type == Field::Type::reference) {
    const Ref ref = names_.definition(rules, static_cast<std::uint64_t>(value));
    const bool fits = ref && (row.kind == Kind::none || ref.kind == row.kind);
    write_reference(row, at, fits ? ref : Ref{});
    if (fits || value == 0) return;
    return reject(fmt::format("{} names \"{}\", which the rules do not define as such", row.name.text,
                              names_.spell(stored->field, value)));
  }
  write_integer(row, at, std::clamp(value, row.least, std::max(row.least, row.most)));
  if (value >= row.least && value <= row.most) return;
  const std::string group = names_.path(groups_.back());
  reject(fmt::format("{}{}{} is {}, and must be from {} to {}", group,
                     group.empty() || row.name.text.empty() ? "" : ".", row.name.text, value, row.least, row.most));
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
    if (tag / 2 > static_cast<std::uint64_t>(Subject::Sort::zone)) return in.fail("it holds an unknown sort of thing");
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

std::string load_state(Sim& sim, const StoredState& state, const NameTable& names, const Renumbering* renumbering) {
  sim.arena.clear();
  ++sim.revision;
  sim.begin_pass();
  for (const auto& [subject, fields] : state) {
    FieldLoader f(sim.rules, names, *fields);
    f.renumbering = renumbering;
    const bool row = subject.sort == Subject::Sort::row;
    if (row && subject.id >= sim.arena.max_units()) {
      return "it needs room for more than " + std::to_string(sim.arena.max_units()) + " units";
    }
    if (row) visit_row(f, sim, static_cast<std::uint32_t>(subject.id));
    if (subject == Subject{Subject::Sort::world}) visit_world_fields(f, sim);
    const std::string problem = f.finish();
    if (!problem.empty()) return row ? "unit " + std::to_string(subject.id) + ": " + problem : problem;
  }
  for (const UnitSlot slot : sim.arena.table()) {
    if (slot.live != 0) finish_loading(sim, sim.arena.at(slot));
  }
  sim.log.clear();
  return {};
}

}  // namespace riposte::detail
