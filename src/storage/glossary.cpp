#include "storage/glossary.hpp"

#include "core/random.hpp"
#include "schema/rule_set.hpp"

namespace riposte::detail {
namespace {

constexpr std::uint32_t most_words = 1U << 22;
constexpr int most_word_depth = 64;

std::uint64_t word_hash(Glossary::Role role, std::uint32_t parent, std::int32_t index, std::string_view name) {
  const std::uint64_t place = std::uint64_t{parent} << 32 | static_cast<std::uint32_t>(index);
  return mix(mix(hash_name(name), place), static_cast<std::uint8_t>(role));
}

}  // namespace

std::uint32_t Glossary::find(Role role, std::uint32_t parent, std::int32_t index, std::string_view name) const {
  if (parent == absent) return absent;
  const auto found = ids_.find(word_hash(role, parent, index, name));
  return found == ids_.end() ? absent : found->second;
}

std::uint32_t Glossary::add(Role role, std::uint32_t parent, std::int32_t index, std::string_view name) {
  const std::uint64_t hash = word_hash(role, parent, index, name);
  if (const auto found = ids_.find(hash); found != ids_.end()) return found->second;
  words_.push_back({role, parent, index, std::string(name)});
  return ids_[hash] = static_cast<std::uint32_t>(words_.size() - 1);
}

std::uint32_t Glossary::add(const RuleSet& rules, Ref definition) {
  if (!rules.holds(definition)) return 0;
  return add(Role::definition, 0, static_cast<std::int32_t>(definition.kind), rules.name(definition));
}

std::uint32_t Glossary::add(const Glossary& other, std::uint32_t id) {
  const Word& word = other[id];
  return word.role == Role::unused ? 0 : add(word.role, add(other, word.parent), word.index, word.name);
}

Ref Glossary::definition(const RuleSet& rules, std::uint64_t id) const {
  const Word& word = (*this)[id];
  if (word.role != Role::definition || static_cast<std::size_t>(word.index) >= kind_count) return {};
  return rules.find(static_cast<Kind>(word.index), word.name);
}

std::string Glossary::path(std::uint32_t id) const {
  const Word& word = (*this)[id];
  if (word.role == Role::unused) return {};
  std::string text = path(word.parent);
  if (!text.empty() && !word.name.empty()) text += '.';
  text += word.name;
  if (word.index >= 0) text += "[" + std::to_string(word.index) + "]";
  return text;
}

std::string Glossary::spell(std::uint32_t field, std::int64_t value) const {
  const Role role = (*this)[field].role;
  if (role == Role::reference) return value == 0 ? "none" : (*this)[static_cast<std::uint64_t>(value)].name;
  return role == Role::number ? to_string(Number::from_raw(value)) : std::to_string(value);
}

void Glossary::write(ByteWriter& out, const std::vector<std::uint32_t>& ids) const {
  out.natural(ids.size());
  for (const std::uint32_t id : ids) {
    const Word& word = words_[id];
    out.natural(id);
    out.natural(static_cast<std::uint8_t>(word.role));
    out.natural(word.parent);
    out.natural(static_cast<std::uint32_t>(word.index + 1));
    out.text(word.name);
  }
}

std::vector<std::uint32_t> Glossary::read(ByteReader& in) {
  std::vector<std::uint32_t> added;
  for (std::size_t left = in.count(); left > 0 && !in.failed(); --left) {
    const auto id = static_cast<std::uint32_t>(in.natural(most_words));
    Word word;
    word.role = static_cast<Role>(in.natural(static_cast<std::uint8_t>(Role::definition)));
    word.parent = in.natural32();
    word.index = static_cast<std::int32_t>(in.natural(INT32_MAX)) - 1;
    word.name = in.text();
    if (in.failed() || (*this)[id] == word) continue;

    int depth = 0;
    for (std::uint32_t up = word.parent; up != 0; up = (*this)[up].parent) ++depth;
    const bool placed = word.parent < id && (word.parent == 0 || (*this)[word.parent].role == Role::group);
    if (!placed || depth > most_word_depth || word.role == Role::unused || (*this)[id].role != Role::unused ||
        !ids_.emplace(word_hash(word.role, word.parent, word.index, word.name), id).second) {
      in.fail("its list of names contradicts itself");
      break;
    }
    if (id >= words_.size()) words_.resize(id + 1);
    words_[id] = std::move(word);
    added.push_back(id);
  }
  return added;
}

void Glossary::forget(const std::vector<std::uint32_t>& ids) {
  for (const std::uint32_t id : ids) {
    Word& word = words_[id];
    ids_.erase(word_hash(word.role, word.parent, word.index, word.name));
    word = {};
  }
}

void NewWords::use(std::uint32_t id) {
  if (id >= known_.size()) known_.resize(id + 1);
  if (id == 0 || known_[id]) return;
  known_[id] = true;
  use(glossary_[id].parent);
  ids.push_back(id);
}

void NewWords::use(std::uint32_t field, std::int64_t value) {
  use(field);
  if (glossary_[field].role == Glossary::Role::reference) use(static_cast<std::uint32_t>(value));
}

}  // namespace riposte::detail
