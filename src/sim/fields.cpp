#include "sim/fields.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "schema/registry.hpp"

namespace riposte::detail {

/// A unit type's table, with the fields that lie at fixed offsets worked out beforehand.
struct ChecksumPlan {
  struct Term {
    std::uint64_t weight;
    std::uint32_t offset;
    Kind kind;  ///< of a reference
  };
  /// By the logarithm of the field's size; and then the references.
  std::array<std::vector<Term>, 5> terms;
  /// The rows that are not fixed. The first sort change only when the unit is taken for writing.
  FieldTable lists;
  FieldTable unshadowed;
};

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

/// Follows the hash of the path to a field, from which the field gets its weight in a checksum.
template <class Derived>
class WeightWalker : public TableWalker<Derived> {
 public:
  explicit WeightWalker(const RuleSet& rule_set) : TableWalker<Derived>(rule_set) {}

  void enter(const FieldName& name, std::int32_t index) final {
    if (++depth_ < paths_.size()) path_ = paths_[depth_] = mix(path_ + static_cast<std::uint32_t>(index), name.hash);
  }
  void leave() final { path_ = paths_[std::min(--depth_, paths_.size() - 1)]; }

 protected:
  ~WeightWalker() = default;
  /// Odd, so that no change to one field can leave a sum as it was.
  [[nodiscard]] std::uint64_t weight_of(const Field& row) const { return mix(path_, row.name.hash) | 1U; }

 private:
  std::array<std::uint64_t, 16> paths_{};
  std::uint64_t path_ = 0;
  std::size_t depth_ = 0;
};

template <class Bits>
RIPOSTE_INLINE std::uint64_t bits_at(const std::byte* at) {
  Bits bits = 0;
  std::memcpy(&bits, at, sizeof bits);
  return bits;
}

/// A definition counts by its name, since its id depends on the others.
RIPOSTE_INLINE std::uint64_t summand_of(const RuleSet& rules, Ref ref) {
  return rules.holds(ref) ? rules.at(ref).name_hash + static_cast<std::uint16_t>(ref.kind) : 0;
}

/// Adds up each field's bits times its weight.
class ChecksumWalker final : public WeightWalker<ChecksumWalker> {
 public:
  static constexpr bool skips_zeros = true;
  using WeightWalker::WeightWalker;

  RIPOSTE_INLINE void scalar(const Field& row, const std::byte* at) {
    std::uint64_t bits = row.size == 8   ? bits_at<std::uint64_t>(at)
                         : row.size == 4 ? bits_at<std::uint32_t>(at)
                         : row.size == 2 ? bits_at<std::uint16_t>(at)
                                         : bits_at<std::uint8_t>(at);
    if (bits == 0) return;
    if (row.type == Field::Type::reference) bits = summand_of(rules, read_reference(row, at));
    sum += bits * weight_of(row);
  }

  /// Part of the sum that a visit of the unit's table would give.
  RIPOSTE_INLINE std::uint64_t sum_fixed(Unit unit) {
    const ChecksumPlan& plan = *unit.type().layout.checksum_plan;
    const std::byte* const block = unit.block();
    sum = sum_terms<std::uint8_t>(plan.terms[0], block) + sum_terms<std::uint16_t>(plan.terms[1], block) +
          sum_terms<std::uint32_t>(plan.terms[2], block) + sum_terms<std::uint64_t>(plan.terms[3], block);
    for (const ChecksumPlan::Term& term : plan.terms[4]) {
      const std::byte* const at = block + term.offset;
      const Ref ref = term.kind == Kind::none ? *reinterpret_cast<const Ref*>(at)
                                              : Ref{term.kind, static_cast<std::uint16_t>(bits_at<std::uint16_t>(at))};
      if (ref) sum += summand_of(rules, ref) * term.weight;
    }
    type = &unit.type();
    visit(plan.unshadowed, unit.block());
    return sum;
  }
  /// The rest of it.
  std::uint64_t sum_lists(Unit unit) {
    sum = 0;
    type = &unit.type();
    visit(type->layout.checksum_plan->lists, unit.block());
    return sum;
  }

  std::uint64_t sum = 0;

 private:
  template <class Bits>
  RIPOSTE_INLINE static std::uint64_t sum_terms(std::span<const ChecksumPlan::Term> terms, const std::byte* block) {
    std::uint64_t total = 0;
    const auto product = [&](std::size_t i) { return bits_at<Bits>(block + terms[i].offset) * terms[i].weight; };
    std::size_t i = 0;
    for (; i + 4 <= terms.size(); i += 4) total += product(i) + product(i + 1) + product(i + 2) + product(i + 3);
    for (; i < terms.size(); ++i) total += product(i);
    return total;
  }
};

class ChecksumPlanner final : public WeightWalker<ChecksumPlanner> {
 public:
  ChecksumPlanner(const RuleSet& rule_set, const Layout& layout) : WeightWalker(rule_set), block_(layout.size) {
    for (const Field& row : layout.fields) {
      const auto is_it = [&](std::size_t slot) {
        return layout.parts[slot].size != 0 && layout.parts[slot].offset == row.offset;
      };
      if (is_fixed(row)) {
        visit({&row, 1}, block_.data());
      } else {
        (std::any_of(unshadowed_parts.begin(), unshadowed_parts.end(), is_it) ? plan.unshadowed : plan.lists)
            .push_back(row);
      }
    }
  }

  void scalar(const Field& row, const std::byte* at) {
    const auto list = static_cast<std::size_t>(row.type == Field::Type::reference ? 4 : std::countr_zero(row.size));
    plan.terms.at(list).push_back({weight_of(row), static_cast<std::uint32_t>(at - block_.data()), row.kind});
  }

  ChecksumPlan plan;

 private:
  std::vector<std::byte> block_;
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

bool is_fixed(const Field& row) {
  if (row.type == Field::Type::guard || row.type == Field::Type::custom) return false;
  return row.table == nullptr || std::all_of(row.table->begin(), row.table->end(), is_fixed);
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
    // A type that is too large has been refused, and is not wholly laid out.
    if (layout.size <= most_block_bytes)
      layout.checksum_plan = std::make_shared<const ChecksumPlan>(ChecksumPlanner(rules, layout).plan);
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
  visit_world_fields(walker, sim);
  std::uint64_t checksum = mix(sim.arena.header().slots, walker.sum);
  const WriteMark since = std::exchange(sim.summed_at, sim.mark());
  for (std::uint32_t row = 0; row < sim.arena.header().slots; ++row) {
    const UnitSlot slot = sim.arena.table()[row];
    std::uint64_t sum = 0;
    if (slot.live != 0) {
      const Unit unit = sim.arena.at(slot);
      if (sim.may_have_changed(row, since)) sim.list_sums[row] = walker.sum_lists(unit);
      assert(sim.list_sums[row] == walker.sum_lists(unit));
      sum = unit.type().name_hash + walker.sum_fixed(unit) + sim.list_sums[row];
    }
    checksum = mix(checksum + slot.generation, sum);
  }
  return checksum;
}

std::uint64_t checksum_of(const Sim& sim, ConstUnit unit) {
  const Unit visited(const_cast<std::byte*>(unit.block()), &unit.type());  // only a visit that loads writes
  ChecksumWalker walker(sim.rules);
  const std::uint64_t fixed = walker.sum_fixed(visited);
  return fixed + walker.sum_lists(visited);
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
