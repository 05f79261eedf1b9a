#pragma once

// A world's state as numbered names and values, which do not depend on the layout of memory.

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "riposte/reload.hpp"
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
  enum class Sort : std::uint8_t { row, world };
  Sort sort{};
  std::uint64_t id = 0;
  auto operator<=>(const Subject&) const = default;
};
/// A world. Successive states share the fields of subjects that did not change.
using StoredState = std::map<Subject, SharedFields>;

void sort_fields(std::span<StoredField> fields);
/// Null when the field is zero.
[[nodiscard]] const StoredField* find_field(const StoredFields& fields, std::uint32_t field);

/// Calls `visit(field, left value, right value)` for each field on which two lists differ, in order.
template <class Visit>
void each_change(std::span<const StoredField> left, std::span<const StoredField> right, Visit visit) {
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

[[nodiscard]] inline NameTable::Role role_of(const Field& row) {
  if (row.type == Field::Type::reference) return NameTable::Role::reference;
  return row.type == Field::Type::number ? NameTable::Role::number : NameTable::Role::integer;
}

/// The items of the world's lists, each with the names of its list's item 0.
struct StoredItems {
  struct Item {
    std::uint32_t list;  ///< the name of its item 0
    std::uint32_t serial;
    std::uint64_t identity;
    std::size_t begin;  ///< of its part of `fields`
    std::size_t end;
    std::size_t first_word;  ///< of its part of `words`
    std::size_t word_count;
  };
  static constexpr std::uint16_t no_field = UINT16_MAX;
  std::vector<Item> items;
  StoredFields fields;
  std::vector<std::uint64_t> words;  ///< copies of the items as they lie in the world
  /// For each of `words` that is a `Number` other than 0, its place among its item's fields.
  std::vector<std::uint16_t> places;

  void clear() {
    items.clear();
    fields.clear();
    words.clear();
    places.clear();
  }

  [[nodiscard]] std::span<const StoredField> of(const Item& item) const {
    return std::span(fields).subspan(item.begin, item.end - item.begin);
  }
};

/// Lists what it visits.
class FieldWriter final : public TableWalker<FieldWriter> {
 public:
  static constexpr bool skips_zeros = true;
  FieldWriter(const RuleSet& rule_set, NameTable& names) : TableWalker(rule_set), names_(names) {}
  /// All that was visited since the last call.
  [[nodiscard]] SharedFields take();

  void enter(const FieldName& name, std::int32_t index) override;
  void leave() override { group_ = names_[group_].parent; }
  void scalar(const Field& row, const std::byte* at);
  bool knows_item(std::uint64_t identity, std::span<const std::byte> bytes) override;

  StoredFields fields;           ///< in the order of the visit
  StoredItems* items = nullptr;  ///< when set, the outermost items of lists go here instead
  /// With `items`: those of the last visit. One that differs only in its numbers, as one that flies does, is not
  /// walked.
  const StoredItems* earlier = nullptr;

 private:
  void begin_item(const FieldName& name, std::int32_t index) override;
  bool end_item() override;

  NameTable& names_;
  std::uint32_t group_ = 0;
  std::uint32_t item_depth_ = 0;
  std::size_t item_start_ = 0;
  std::uint64_t item_identity_ = 0;
  std::span<const std::byte> item_bytes_;
  std::vector<std::pair<std::size_t, std::uint32_t>> item_numbers_;  ///< the word and the name of each
  std::uint32_t list_group_ = 0;
  std::size_t next_earlier_ = 0;
};

/// Each kind's names, in the order of their ids.
using Numbering = std::array<std::vector<std::string>, kind_count>;
[[nodiscard]] Numbering numbering_of(const RuleSet& rules);

/// Turns the ids that other rules, or another build, gave definitions into these rules' ids.
struct Renumbering {
  /// For each kind, by the old id: the id now, or 0. Empty when none has moved.
  std::array<std::vector<std::uint16_t>, kind_count> ids;

  static Renumbering by_name(const Numbering& earlier, const RuleSet& rules);
  [[nodiscard]] Ref operator()(Ref ref) const;
  /// A variable has no type, so a whole number that is some definition's old id is taken for that.
  [[nodiscard]] Number operator()(Number variable) const;
};

/// Where a stored state came from.
struct StateOrigin {
  Renumbering renumbering{};
  std::optional<Rules> rules{};  ///< for a migration, when they are known
  bool ignores_strays = false;   ///< a field that has no place is passed over in silence
};

/// Gathers what a migration drops or clamps.
struct LossList {
  std::vector<MigrationLoss>& losses;
  std::map<std::pair<UnitId, std::uint32_t>, std::string> unfit_items{};  ///< by their names, with the reason

  void add(UnitId unit, std::string field, std::string message, bool clamped = false) {
    losses.push_back({unit, std::move(field), std::move(message), clamped});
  }
  /// Has the loader drop an item of a list, and report it.
  void drop_item(UnitId unit, std::uint32_t item, std::string why) { unfit_items[{unit, item}] = std::move(why); }
};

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

  const StateOrigin* origin = nullptr;
  /// When set, what does not fit is reported here and left out, and only what a unit cannot do without is refused.
  LossList* losses = nullptr;
  UnitId unit;  ///< for the losses

 private:
  struct OpenItem {
    std::size_t first_loss;
    std::string problem;
  };
  void begin_item(const FieldName& name, std::int32_t index) override;
  bool end_item() override;
  [[nodiscard]] std::string path_to(const Field& row) const;

  const NameTable& names_;
  const StoredFields& fields_;
  std::vector<std::uint8_t> used_;
  std::vector<std::uint32_t> groups_{0};
  std::vector<OpenItem> open_items_;  ///< only with `losses`
  std::string problem_;
};

/// A record's first byte is its subject's sort, doubled, plus 1 if the subject is gone; or else this.
inline constexpr std::uint64_t end_of_delta = 15;
/// Applies a delta of format 1. After a failure the state is of no use.
void read_delta(ByteReader& in, StoredState& state, const NameTable& names);

/// All of a world's state.
[[nodiscard]] StoredState state_of(const Sim& sim, NameTable& names);
/// Says why it refuses, and then leaves the world in need of a restore or another load. `loaded` is the state that the
/// world was last loaded from, if nothing has changed it since; the units that it shares are not loaded again.
[[nodiscard]] std::string load_state(Sim& sim, const StoredState& state, const NameTable& names,
                                     const StateOrigin& origin = {}, const StoredState& loaded = {},
                                     LossList* losses = nullptr);

}  // namespace riposte::detail
