#pragma once

// A world's state as numbered names and values, which do not depend on the layout of memory.

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sim/fields.hpp"
#include "storage/name_table.hpp"

namespace riposte::detail {

struct StoredField {
  std::uint32_t field;  ///< its number in a name table
  std::int64_t value;   ///< for a reference, the number of the definition's name
  bool operator==(const StoredField&) const = default;
};
/// The fields of one subject that are not zero, in the order of their numbers.
using StoredFields = std::vector<StoredField>;
using SharedFields = std::shared_ptr<const StoredFields>;

struct Subject {
  /// Files hold rows of the unit table and the world. Updates hold the world and the rest.
  enum class Sort : std::uint8_t { row, world, own_unit, other_unit, projectile, zone };
  Sort sort{};
  std::uint64_t id = 0;
  auto operator<=>(const Subject&) const = default;
};
/// A world, or what a client knows of one. Successive states share the fields of subjects that did not change.
using StoredState = std::map<Subject, SharedFields>;

void sort_fields(StoredFields& fields);
/// Null when the field is zero.
[[nodiscard]] const StoredField* find_field(const StoredFields& fields, std::uint32_t field);

/// Calls `visit(field, left value, right value)` for each field on which two lists differ, in order.
template <class Visit>
void each_change(const StoredFields& left, const StoredFields& right, Visit visit) {
  const StoredField* a = left.data();
  const StoredField* b = right.data();
  const StoredField* const a_end = a + left.size();
  const StoredField* const b_end = b + right.size();
  while (a != a_end || b != b_end) {
    const std::uint32_t field = b == b_end || (a != a_end && a->field < b->field) ? a->field : b->field;
    const std::int64_t was = a != a_end && a->field == field ? (a++)->value : 0;
    const std::int64_t is = b != b_end && b->field == field ? (b++)->value : 0;
    if (was != is) visit(field, was, is);
  }
}

/// Lists what it visits.
class FieldWriter final : public TableWalker<FieldWriter> {
 public:
  FieldWriter(const RuleSet& rule_set, NameTable& names) : TableWalker(rule_set), names_(names) {}
  /// All that was visited since the last call.
  [[nodiscard]] SharedFields take();

  void enter(const FieldName& name, std::int32_t index) override;
  void leave() override { group_ = names_[group_].parent; }
  void scalar(const Field& row, const std::byte* at);

 private:
  NameTable& names_;
  std::uint32_t group_ = 0;
  StoredFields fields_;
};

/// For each kind, by the id that a file's rules gave a definition: its id now, or 0. Empty when ids are as they were.
using Renumbering = std::array<std::vector<std::uint16_t>, kind_count>;
/// For the same rules files as release 0.1 numbered them, which was before more names were built in.
[[nodiscard]] Renumbering renumbering_from_format_1(const RuleSet& rules);

/// Fills in what it visits from a list. Values stay within their bounds even when the list is refused.
class FieldLoader final : public TableWalker<FieldLoader> {
 public:
  FieldLoader(const RuleSet& rule_set, const NameTable& names, const StoredFields& fields);
  /// Why the list is refused, which includes a field that was never visited; or empty.
  [[nodiscard]] std::string finish();

  void reject(std::string_view why) override;
  void enter(const FieldName& name, std::int32_t index) override;
  void leave() override { groups_.pop_back(); }
  void scalar(const Field& row, std::byte* at);
  void renumber(std::span<Number> variables) override;

  const Renumbering* renumbering = nullptr;

 private:
  bool end_item() override;

  const NameTable& names_;
  const StoredFields& fields_;
  std::vector<std::uint8_t> used_;
  std::vector<std::uint32_t> groups_{0};
  std::string problem_;
};

/// Writes what turns `from` into `to`.
void write_delta(ByteWriter& out, const StoredState& from, const StoredState& to, UnsentNames& unsent);
/// Applies a delta. After a failure the state is of no use.
void read_delta(ByteReader& in, StoredState& state, const NameTable& names);

/// All of a world's state.
[[nodiscard]] StoredState state_of(const Sim& sim, NameTable& names);
/// Says why it refuses, and then leaves the world in need of a restore or another load.
[[nodiscard]] std::string load_state(Sim& sim, const StoredState& state, const NameTable& names,
                                     const Renumbering* renumbering = nullptr);

}  // namespace riposte::detail
