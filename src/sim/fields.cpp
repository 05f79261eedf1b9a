#include "sim/fields.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <vector>

#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

/// What the unit table says of one row.
struct RowHead {
  std::uint32_t generation;
  UnitTypeId type;  ///< none for a free row
  std::uint16_t unused;
  constexpr void fields(FieldRows& f) {
    f("generation", generation).within(0, last_generation);
    f("type", type);
    f.derived(unused);
  }
};

RowHead visit_head(FieldVisitor& f, UnitSlot slot) {
  RowHead head{slot.generation, slot.live != 0 ? slot.type : UnitTypeId{}, 0};
  f.rows(head);
  return head;
}

/// A part's row, for where the part lies.
Field placed(Field row, std::size_t offset, std::size_t size) {
  row.offset = static_cast<std::uint32_t>(offset);
  if (row.type == Field::Type::array) row.count = static_cast<std::uint32_t>(size / row.size);
  if (row.type == Field::Type::custom) row.size = static_cast<std::uint32_t>(size);
  return row;
}

/// Mixes each field that is not zero with the hash of its path.
class ChecksumWalker final : public TableWalker<ChecksumWalker> {
 public:
  static constexpr bool skips_zeros = true;
  explicit ChecksumWalker(const RuleSet& rule_set) : TableWalker(rule_set) {}

  void enter(const FieldName& name, std::int32_t index) override {
    if (++depth_ < paths_.size()) path_ = paths_[depth_] = mix(path_ + static_cast<std::uint32_t>(index), name.hash);
  }
  void leave() override { path_ = paths_[std::min(--depth_, paths_.size() - 1)]; }
  RIPOSTE_INLINE void scalar(const Field& row, const std::byte* at) {
    auto value = static_cast<std::uint64_t>(read_integer(row, at));
    if (value == 0) return;
    if (row.type == Field::Type::reference) {
      const Ref ref = read_reference(row, at);
      if (!rules.holds(ref)) return;
      value = rules.at(ref).name_hash + static_cast<std::uint16_t>(ref.kind);
    }
    sum = mix(sum, mix(path_ + row.name.hash, value));
  }

  std::uint64_t sum = 0;

 private:
  std::array<std::uint64_t, 16> paths_{};
  std::uint64_t path_ = 0;
  std::size_t depth_ = 0;
};

/// Lists every field as a path and a text.
class TextWalker final : public TableWalker<TextWalker> {
 public:
  explicit TextWalker(const RuleSet& rule_set) : TableWalker(rule_set) {}

  void enter(const FieldName& name, std::int32_t index) override {
    paths_.push_back(path_to(name.text) + (index < 0 ? "" : "[" + std::to_string(index) + "]"));
  }
  void leave() override { paths_.pop_back(); }
  void scalar(const Field& row, const std::byte* at) {
    const std::int64_t value = read_integer(row, at);
    std::string text = row.type == Field::Type::number ? to_string(Number::from_raw(value)) : std::to_string(value);
    if (row.type == Field::Type::reference) text = value != 0 ? rules.name(read_reference(row, at)) : "none";
    lines.emplace_back(path_to(row.name.text), std::move(text));
  }

  std::vector<std::pair<std::string, std::string>> lines;

 private:
  [[nodiscard]] std::string path_to(std::string_view name) const {
    return paths_.back() + (paths_.back().empty() || name.empty() ? "" : ".") + std::string(name);
  }
  std::vector<std::string> paths_{""};
};

/// Compares what `visit(FieldVisitor&, const Sim&)` finds in two worlds.
template <class Visit>
std::optional<Difference> compare(UnitId unit, const Sim& left, const Sim& right, Visit visit) {
  TextWalker ours(left.rules);
  TextWalker theirs(right.rules);
  visit(ours, left);
  visit(theirs, right);
  std::map<std::string, std::string> unmatched(theirs.lines.begin(), theirs.lines.end());
  for (const auto& [field, text] : ours.lines) {
    const auto other = unmatched.find(field);
    if (other == unmatched.end()) return Difference{unit, field, text, "absent"};
    if (other->second != text) return Difference{unit, field, text, other->second};
    unmatched.erase(other);
  }
  for (const auto& [field, text] : theirs.lines) {
    if (unmatched.contains(field)) return Difference{unit, field, "absent", text};
  }
  return {};
}

/// None for a free row.
UnitId unit_in_row(const Sim& sim, std::uint32_t index) {
  const bool live = index < sim.arena.header().slots && sim.arena.table()[index].live != 0;
  return live ? make_unit_id(index, sim.arena.table()[index].generation) : UnitId{};
}

}  // namespace

void write_integer(const Field& row, std::byte* at, std::int64_t value) {
  const auto write = [at](auto narrow) { std::memcpy(at, &narrow, sizeof narrow); };
  if (row.size == 8) write(value);
  if (row.size == 4) write(static_cast<std::uint32_t>(value));
  if (row.size == 2) write(static_cast<std::uint16_t>(value));
  if (row.size == 1) write(static_cast<std::uint8_t>(value));
}

void write_reference(const Field& row, std::byte* at, Ref value) {
  assert(!value || row.kind == Kind::none || row.kind == value.kind);
  std::memcpy(at, row.kind == Kind::none ? static_cast<const void*>(&value) : &value.value, row.size);
}

void HostFields::definition(std::string_view name, Ref& ref, Kind kind) {
  if (kind == Kind::none) return f_(FieldName(name), ref);
  const Field row{.name = FieldName(name), .type = Field::Type::reference, .kind = kind, .size = sizeof ref.value};
  f_.visit({&row, 1}, &ref.value);
  ref.kind = ref ? kind : Kind::none;
}

FieldTable attribute_fields(const RuleSet& rules, std::span<const AttributeId> attributes) {
  FieldTable table;
  for (const AttributeId attribute : attributes) {
    table.push_back(placed(field_of<Number>(FieldName(rules.name(attribute))),
                           sizeof(UnitHeader) + index_of(attribute) * sizeof(Number), sizeof(Number)));
  }
  return table;
}

void compile_unit_fields(RuleSet& rules) {
  const auto values = std::make_shared<FieldTable>(attribute_fields(rules, rules.all<AttributeId>()));
  for (const AttributeId shown : {attributes::health, attributes::max_health}) {
    if (rules.holds(shown)) (*values)[index_of(shown)].visibility = Visibility::onlookers;
  }
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    Layout& layout = rules.edit(id).layout;
    layout.attribute_fields = values;
    layout.fields = {part_of<UnitHeader>(""), values_row(layout, *values)};
    for (const UnitPart& part : rules.registry().unit_parts) {
      const Layout::Extent extent = layout.parts[part.slot];
      if (extent.size != 0) layout.fields.push_back(placed(part.fields, extent.offset, extent.size));
    }
  }
}

void visit_unit(FieldVisitor& f, Unit unit) {
  f.type = &unit.type();
  f.visit(unit.type().layout.fields, unit.block());
}

void visit_row_head(FieldVisitor& f, UnitSlot slot) { visit_head(f, slot); }

void visit_row(FieldVisitor& f, const Sim& sim, std::uint32_t index) {
  const UnitSlot slot = index < sim.arena.header().slots ? sim.arena.table()[index] : UnitSlot{};
  const RowHead head = visit_head(f, slot);
  if (!f.loading) return head.type ? visit_unit(f, sim.arena.at(slot)) : void();
  assert(index < sim.arena.max_units());
  Arena& arena = const_cast<Sim&>(sim).arena;
  arena.retire(index, head.generation);
  if (head.type && head.generation == 0) return f.reject("it has no generation");
  if (head.type) visit_unit(f, arena.place(make_unit_id(index, head.generation), head.type));
}

void visit_world_fields(FieldVisitor& f, const Sim& sim) {
  f.rows(sim.arena.header());
  for (const WorldPart& part : sim.registry.world_parts) {
    const std::span<std::byte> bytes = sim.arena.part(part.slot);
    const Field row = placed(part.fields, 0, bytes.size());
    if (!bytes.empty()) f.visit({&row, 1}, bytes.data());
  }
}

void visit_world(FieldVisitor& f, const Sim& sim) {
  visit_world_fields(f, sim);
  const std::size_t rows = f.length("slots", sim.arena.header().slots, sim.arena.max_units());
  for (std::uint32_t index = 0; index < rows; ++index) f.item("units", index, [&] { visit_row(f, sim, index); });
}

void finish_loading(Sim& sim, Unit unit) {
  unit->schedule.reset(true);
  ++sim.revision;
  sim.announce(Moment::loaded, unit);
}

std::uint64_t checksum_of(const Sim& sim) {
  ChecksumWalker walker(sim.rules);
  visit_world(walker, sim);
  return walker.sum;
}

std::uint64_t checksum_of(const Sim& sim, ConstUnit unit) {
  ChecksumWalker walker(sim.rules);
  visit_unit(walker, sim.arena.find(unit.id()));  // only a visit that loads writes
  return walker.sum;
}

std::optional<Difference> first_difference(const Sim& left, const Sim& right) {
  for (std::uint32_t index = 0; index < std::max(left.arena.header().slots, right.arena.header().slots); ++index) {
    const UnitId id = std::max(unit_in_row(left, index), unit_in_row(right, index));
    const auto row = [index](FieldVisitor& f, const Sim& sim) { visit_row(f, sim, index); };
    if (auto difference = compare(id, left, right, row)) return difference;
  }
  return compare({}, left, right, visit_world_fields);
}

}  // namespace riposte::detail
