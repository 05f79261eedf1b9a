#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "schema/field_table.hpp"
#include "schema/rule_set.hpp"
#include "storage/bytes.hpp"

namespace riposte::detail {

/// Numbers the names of fields and definitions, so that a file spells each once. 0 is the root of all
/// paths, and no definition. A reader holds only the names that it was told.
class NameTable {
 public:
  enum class Role : std::uint8_t { unused, group, integer, number, reference, definition };
  struct Name {
    Role role = Role::unused;
    std::uint32_t parent = 0;  ///< less than its own number
    std::int32_t index = -1;   ///< in a list, or the `Kind` of a definition
    std::string text;
    bool operator==(const Name&) const = default;
  };
  static constexpr std::uint32_t absent = UINT32_MAX;

  /// These two work from the hash that the field table holds, and read the text only to add it.
  [[nodiscard]] std::uint32_t find(Role role, std::uint32_t parent, std::int32_t index, const FieldName& name) const {
    return slots_[slot_of_key(key_of(role, parent, index, name.hash))].id;
  }
  std::uint32_t add(Role role, std::uint32_t parent, std::int32_t index, const FieldName& name) {
    const std::uint32_t id = find(role, parent, index, name);
    return id != absent
               ? id
               : insert(static_cast<std::uint32_t>(names_.size()), {role, parent, index, std::string(name.text)});
  }
  /// 0 for none.
  std::uint32_t add(const RuleSet& rules, Ref definition);
  /// The same name as another table's.
  std::uint32_t add(const NameTable& other, std::uint32_t id);
  /// Unused for a number that it does not know.
  [[nodiscard]] const Name& operator[](std::uint64_t id) const {
    return names_[id < names_.size() ? static_cast<std::size_t>(id) : 0];
  }
  /// None when the rules have no such definition. Each name is looked up once.
  [[nodiscard]] Ref definition(const RuleSet& rules, std::uint64_t id) const;
  /// Whether the number is a field's, and the value one that it can have.
  [[nodiscard]] bool allows(std::uint64_t field, std::int64_t value) const {
    const Role role = (*this)[field].role;
    if (role != Role::reference) return role == Role::integer || role == Role::number;
    return value == 0 || (*this)[static_cast<std::uint64_t>(value)].role == Role::definition;
  }
  /// Whether the name is that group, or lies inside it.
  [[nodiscard]] bool is_within(std::uint32_t id, std::uint32_t group) const {
    while (id > group) id = (*this)[id].parent;
    return id == group;
  }
  /// The name of the same thing in another item of a list, for a name that lies inside `item`.
  std::uint32_t at_index(std::uint32_t id, std::uint32_t item, std::int32_t index);
  /// One more than the highest number.
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(names_.size()); }
  /// Such as `stack[0].endsAt`.
  [[nodiscard]] std::string path(std::uint32_t id) const;
  /// A value of that field, as a person would write it.
  [[nodiscard]] std::string spell(std::uint32_t field, std::int64_t value) const;

  /// Parents must come first.
  void write(ByteWriter& out, const std::vector<std::uint32_t>& ids) const;
  void read(ByteReader& in);

 private:
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t id = absent;
  };
  static std::uint64_t key_of(Role role, std::uint32_t parent, std::int32_t index, std::uint64_t hash) {
    return mix(hash + static_cast<std::uint8_t>(role), std::uint64_t{parent} << 32 | static_cast<std::uint32_t>(index));
  }
  /// The slot that has the key, or the free one where it belongs.
  [[nodiscard]] std::size_t slot_of_key(std::uint64_t key) const {
    auto at = static_cast<std::size_t>(key & (slots_.size() - 1));
    while (slots_[at].key != key && slots_[at].id != absent) at = (at + 1) & (slots_.size() - 1);
    return at;
  }
  std::uint32_t insert(std::uint32_t id, Name name);
  void index(std::uint32_t id);
  void reindex();

  std::vector<Name> names_{1};
  std::vector<Slot> slots_{256};                              ///< open addressing, at most half full
  mutable std::vector<std::pair<Ref, std::uint64_t>> found_;  ///< by number: a definition, and the hash of its name
};

}  // namespace riposte::detail
