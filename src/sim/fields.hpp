#pragma once

// Walking the field tables of a whole world.

#include <cassert>
#include <cstring>
#include <optional>
#include <string>

#include "core/relative_list.hpp"
#include "riposte/fields.hpp"
#include "schema/field_table.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

inline constexpr std::size_t most_block_bytes = std::size_t{256} * 1024;

/// The value of an integer, number or guard row.
[[nodiscard]] RIPOSTE_INLINE std::int64_t read_integer(const Field& row, const std::byte* at) {
  const auto read = [at](auto value) {
    std::memcpy(&value, at, sizeof value);
    return std::int64_t{value};
  };
  if (row.size == 8) return read(std::int64_t{});
  if (row.size == 4) return row.is_signed ? read(std::int32_t{}) : read(std::uint32_t{});
  if (row.size == 2) return row.is_signed ? read(std::int16_t{}) : read(std::uint16_t{});
  return row.is_signed ? read(std::int8_t{}) : read(std::uint8_t{});
}
void write_integer(const Field& row, std::byte* at, std::int64_t value);

[[nodiscard]] RIPOSTE_INLINE Ref read_reference(const Field& row, const std::byte* at) {
  if (row.kind == Kind::none) return *reinterpret_cast<const Ref*>(at);
  const std::uint16_t value = *reinterpret_cast<const std::uint16_t*>(at);
  return value == 0 ? Ref{} : Ref{row.kind, value};
}
void write_reference(const Field& row, std::byte* at, Ref value);

[[nodiscard]] RIPOSTE_INLINE bool all_zero(const std::byte* at, std::size_t size) {
  const std::byte* const end = at + size;
  for (std::uint64_t word = 0; end - at >= 8; at += 8) {
    std::memcpy(&word, at, 8);
    if (word != 0) return false;
  }
  return std::all_of(at, end, [](std::byte byte) { return byte == std::byte{}; });
}

/// A visitor that follows the structure of tables, and leaves each integer, number and reference to
/// `Derived::scalar(const Field&, std::byte*)`. One that ignores zeros can set `skips_zeros`, and is spared structs
/// that hold nothing else.
template <class Derived>
class TableWalker : public FieldVisitor {
 public:
  static constexpr bool skips_zeros = false;

  void visit(std::span<const Field> rows, void* object) final {
    using enum Field::Type;
    Derived& self = static_cast<Derived&>(*this);
    for (const Field *row = rows.data(), *const end = row + rows.size(); row != end; ++row) {
      if (row->visibility > audience) continue;
      std::byte* const at = static_cast<std::byte*>(object) + row->offset;
      if (row->type <= reference) {
        self.scalar(*row, at);
      } else if (row->type == nested) {
        if (Derived::skips_zeros && all_zero(at, row->size)) continue;
        if (!row->name.text.empty()) self.enter(row->name, -1);
        visit(*row->table, at);
        if (!row->name.text.empty()) self.leave();
      } else if (row->type == array) {
        for (std::uint32_t i = 0; i < row->count; ++i) {
          if (Derived::skips_zeros && all_zero(at + std::size_t{i} * row->size, row->size)) continue;
          self.enter(row->name, static_cast<std::int32_t>(i));
          visit(*row->table, at + std::size_t{i} * row->size);
          self.leave();
        }
      } else if (row->type == guard || (row->type == onlooker_guard && audience == Visibility::onlookers)) {
        if (const std::int64_t value = read_integer(*row, at); value < row->least || value > row->most)
          row += row->count;
      } else if (row->type == custom || (row->type == check && loading)) {
        row->call(*this, {at, row->size});
      }
    }
  }

 protected:
  using FieldVisitor::FieldVisitor;
  ~TableWalker() = default;
  void begin_item(const FieldName& name, std::int32_t index) override {
    static_cast<Derived&>(*this).enter(name, index);
  }
  bool end_item() override {
    static_cast<Derived&>(*this).leave();
    return true;
  }
};

/// Hands a visitor to a host's `fields` function. That is ordinary code and not a table, so it runs on each visit.
class HostFields final : public Fields {
 public:
  explicit HostFields(FieldVisitor& visitor) : f_(visitor) {}
  [[nodiscard]] bool loading() const override { return f_.loading; }
  void reject(std::string_view why) override { f_.reject(why); }
  void enter(std::string_view name, std::int32_t index) override { f_.enter(FieldName(name), index); }
  void leave() override { f_.leave(); }

 private:
  void integer(std::string_view name, std::int64_t& value, std::int64_t least, std::int64_t most) override {
    f_(FieldName(name), value, least, most);
  }
  void number(std::string_view name, Number& value) override { f_(FieldName(name), value); }
  void definition(std::string_view name, Ref& ref, Kind kind) override;

  FieldVisitor& f_;
};

/// Visits a linked list in order, with `each(Node&)`. Onlookers get the nodes that pass `shown`, as if there were no
/// others.
template <class Node, class Shown, class Each>
void visit_list(FieldVisitor& f, FieldName name, const RelativeList<Node>& list, Shown shown, Each each) {
  const bool all = f.audience != Visibility::onlookers;
  std::size_t count = all ? list.size() : 0;
  for (auto node = list.begin(); !all && node != list.end(); ++node) count += shown(*node) ? 1U : 0U;
  f.enter(name, -1);
  count = f.length("size", count, list.capacity());
  f.leave();
  for (std::size_t index = 0; f.loading && index < count; ++index) {
    Node& node = *list.insert(nullptr);
    if (!f.item(name, index, [&] { each(node); })) list.erase(node);
  }
  if (f.loading) return;
  std::size_t index = 0;
  for (Node& node : list) {
    if (all || shown(node)) f.item(name, index++, [&] { each(node); });
  }
}

/// Visits an array whose items in use, those that pass `used`, come first.
template <class T, class Used>
void visit_used(FieldVisitor& f, FieldName count_name, FieldName name, std::span<std::byte> bytes, Used used) {
  const std::span items(reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T));
  const auto unused = std::find_if_not(items.begin(), items.end(), used);
  const std::size_t count = f.length(count_name, static_cast<std::size_t>(unused - items.begin()), items.size());
  for (std::size_t index = 0, kept = 0; index < count; ++index) {
    if (!f.item(name, index, [&] { f.rows(items[kept++]); })) items[--kept] = {};
  }
}

/// Where the bytes that a row reads end.
[[nodiscard]] inline std::size_t end_of(const Field& row) {
  return row.offset + std::size_t{row.size} * (row.type == Field::Type::array ? row.count : 1);
}
/// Whether all of a row's fields always lie at the same offsets.
[[nodiscard]] bool is_fixed(const Field& row);

/// Gives each unit type its table, once its block is laid out.
void compile_unit_fields(RuleSet& rules);
/// The rows of these attributes, for `visit_attributes`.
[[nodiscard]] FieldTable attribute_fields(const RuleSet& rules, std::span<const AttributeId> attributes);

/// Visits all fields of a unit but its id and type. To load, visit a block fresh from `Arena::place`.
void visit_unit(FieldVisitor& f, Unit unit);
/// Visits a row of the unit table: its generation, and its unit if it has one. A row past the end is a free one. When
/// loading, the index is below `Arena::max_units`.
void visit_row(FieldVisitor& f, const Sim& sim, std::uint32_t index);
/// Only the generation and the type, and not for loading.
void visit_row_head(FieldVisitor& f, UnitSlot slot);
/// Visits the tick, the seed and the world's parts.
void visit_world_fields(FieldVisitor& f, const Sim& sim);
/// Visits the whole state. To load, visit an arena fresh from `Arena::clear`.
void visit_world(FieldVisitor& f, const Sim& sim);
/// Rebuilds what a loaded unit derives. Call it for each, only once the load is known to be good.
void finish_loading(Sim& sim, Unit unit);

/// Fields that are zero count as absent, so a new field does not change a checksum until it is used.
[[nodiscard]] std::uint64_t checksum_of(const Sim& sim);
[[nodiscard]] std::uint64_t checksum_of(const Sim& sim, ConstUnit unit);

struct Difference {
  UnitId unit;        ///< none for a field of the world
  std::string field;  ///< such as `stack[0].endsAt`
  std::string left;
  std::string right;
};
/// The first field, in the order of the tables, on which two worlds differ.
[[nodiscard]] std::optional<Difference> first_difference(const Sim& left, const Sim& right);

}  // namespace riposte::detail
