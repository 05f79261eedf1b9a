#include "storage/name_table.hpp"

#include <bit>
#include <utility>

#include "core/inlining.hpp"

namespace riposte::detail {

void NameTable::index(std::uint32_t id) {
  const Name& name = names_[id];
  const std::uint64_t key = key_of(name.role, name.parent, name.index, hash_name(name.text));
  if (name.role != Role::unused) slots_[slot_of_key(key)] = {key, id};
}

void NameTable::reindex() {
  slots_.assign(std::bit_ceil(names_.size() * 4), {});
  for (std::uint32_t id = 1; id < names_.size(); ++id) index(id);
}

RIPOSTE_NOINLINE std::uint32_t NameTable::insert(std::uint32_t id, Name name) {
  if (id >= names_.size()) names_.resize(id + 1);
  names_[id] = std::move(name);
  names_.size() * 2 > slots_.size() ? reindex() : index(id);
  return id;
}

std::uint32_t NameTable::add(const RuleSet& rules, Ref definition) {
  if (!rules.holds(definition)) return 0;
  const Definition& def = rules.at(definition);
  return add(Role::definition, 0, static_cast<std::int32_t>(definition.kind), {def.name, def.name_hash});
}

std::uint32_t NameTable::add(const NameTable& other, std::uint32_t id) {
  const Name& name = other[id];
  return name.role == Role::unused ? 0 : add(name.role, add(other, name.parent), name.index, FieldName(name.text));
}

std::uint32_t NameTable::at_index(std::uint32_t id, std::uint32_t item, std::int32_t index) {
  const Name name = (*this)[id];
  if (name.role == Role::unused) return 0;
  if (id == item) return add(name.role, name.parent, index, FieldName(name.text));
  return add(name.role, at_index(name.parent, item, index), name.index, FieldName(name.text));
}

Ref NameTable::definition(const RuleSet& rules, std::uint64_t id) const {
  const Name& name = (*this)[id];
  if (name.role != Role::definition || static_cast<std::size_t>(name.index) >= kind_count) return {};
  found_.resize(names_.size());
  auto& [ref, hash] = found_[static_cast<std::size_t>(id)];
  if (rules.holds(ref) && rules.at(ref).name_hash == hash) return ref;
  hash = hash_name(name.text);
  return ref = rules.find(static_cast<Kind>(name.index), name.text);
}

std::string NameTable::path(std::uint32_t id) const {
  const Name& name = (*this)[id];
  if (name.role == Role::unused) return {};
  std::string text = path(name.parent);
  if (!text.empty() && !name.text.empty()) text += '.';
  text += name.text;
  if (name.index >= 0) text += "[" + std::to_string(name.index) + "]";
  return text;
}

std::string NameTable::spell(std::uint32_t field, std::int64_t value) const {
  const Role role = (*this)[field].role;
  if (role == Role::reference) return value == 0 ? "none" : (*this)[static_cast<std::uint64_t>(value)].text;
  return role == Role::number ? to_string(Number::from_raw(value)) : std::to_string(value);
}

void NameTable::write(ByteWriter& out, const std::vector<std::uint32_t>& ids) const {
  out.natural(ids.size());
  for (const std::uint32_t id : ids) {
    const Name& name = names_[id];
    out.natural(id);
    out.natural(static_cast<std::uint8_t>(name.role));
    out.natural(name.parent);
    out.natural(static_cast<std::uint32_t>(name.index + 1));
    out.text(name.text);
  }
}

void NameTable::read(ByteReader& in) {
  constexpr std::uint32_t most_names = 1U << 22;
  constexpr int most_depth = 64;
  for (std::size_t left = in.count(); left > 0 && !in.failed(); --left) {
    const auto id = static_cast<std::uint32_t>(in.natural(most_names));
    Name name{static_cast<Role>(in.natural(static_cast<std::uint8_t>(Role::definition))), in.natural32(),
              static_cast<std::int32_t>(in.natural(INT32_MAX)) - 1, std::string(in.text())};
    if (in.failed() || (*this)[id] == name) continue;

    int depth = 0;
    for (std::uint32_t up = name.parent; up != 0; up = (*this)[up].parent) ++depth;
    const bool placed = name.parent < id && (name.parent == 0 || (*this)[name.parent].role == Role::group);
    if (!placed || depth > most_depth || name.role == Role::unused || (*this)[id].role != Role::unused ||
        find(name.role, name.parent, name.index, FieldName(name.text)) != absent) {
      in.fail("its list of names contradicts itself");
      break;
    }
    insert(id, std::move(name));
  }
}

}  // namespace riposte::detail
