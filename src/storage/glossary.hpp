#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "storage/bytes.hpp"

namespace riposte::detail {

class RuleSet;

/// Numbers the names of fields and definitions, so that a file or a connection spells each once. 0 is the root of all
/// paths, and no definition. A reader holds only the words that it was told.
class Glossary {
 public:
  enum class Role : std::uint8_t { unused, group, integer, number, reference, definition };
  struct Word {
    Role role = Role::unused;
    std::uint32_t parent = 0;  ///< less than its own number
    std::int32_t index = -1;   ///< in a list, or the `Kind` of a definition
    std::string name;
    bool operator==(const Word&) const = default;
  };
  static constexpr std::uint32_t absent = UINT32_MAX;

  [[nodiscard]] std::uint32_t find(Role role, std::uint32_t parent, std::int32_t index, std::string_view name) const;
  std::uint32_t add(Role role, std::uint32_t parent, std::int32_t index, std::string_view name);
  std::uint32_t add(const RuleSet& rules, Ref definition);
  /// The same word as another glossary's.
  std::uint32_t add(const Glossary& other, std::uint32_t id);
  /// Unused for a number that it does not know.
  [[nodiscard]] const Word& operator[](std::uint64_t id) const {
    return words_[id < words_.size() ? static_cast<std::size_t>(id) : 0];
  }
  /// None when the rules have no such definition.
  [[nodiscard]] Ref definition(const RuleSet& rules, std::uint64_t id) const;
  /// Such as `stack[0].endsAt`.
  [[nodiscard]] std::string path(std::uint32_t id) const;
  /// A value of that field, as a person would write it.
  [[nodiscard]] std::string spell(std::uint32_t field, std::int64_t value) const;

  /// Parents come first.
  void write(ByteWriter& out, const std::vector<std::uint32_t>& ids) const;
  /// Lists the words that were new, for `forget`.
  std::vector<std::uint32_t> read(ByteReader& in);
  void forget(const std::vector<std::uint32_t>& ids);

 private:
  std::vector<Word> words_{1};
  std::unordered_map<std::uint64_t, std::uint32_t> ids_;
};

/// Gathers the words that a message uses and its reader does not know yet.
class NewWords {
 public:
  NewWords(const Glossary& glossary, std::vector<bool> known) : glossary_(glossary), known_(std::move(known)) {}
  void use(std::uint32_t id);
  /// A field, and its value if that is a definition.
  void use(std::uint32_t field, std::int64_t value);

  std::vector<std::uint32_t> ids;

 private:
  const Glossary& glossary_;
  std::vector<bool> known_;
};

}  // namespace riposte::detail
