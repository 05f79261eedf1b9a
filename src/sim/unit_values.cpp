// The values of a unit whose type does not give every attribute a place. See `Layout::places`.

#include <algorithm>
#include <array>

#include "sim/unit.hpp"

namespace riposte::detail {
namespace {

/// The attribute's own, or else the first that is free, or else the end.
template <class Shared>
auto find_shared(std::span<Shared> all, AttributeId attribute) {
  return std::find_if(all.begin(), all.end(), [attribute](const SharedValue& each) {
    return each.attribute == attribute.value || each.attribute == 0;
  });
}

AttributeId attribute_of(const Field& row) {
  return {static_cast<std::uint16_t>((row.offset - sizeof(UnitHeader)) / sizeof(Number) + 1)};
}

void visit_all_values(FieldVisitor& f, std::span<std::byte> bytes) {
  const UnitTypeDef& type = f.rules[reinterpret_cast<const UnitHeader*>(bytes.data())->type];
  f.enter("values", -1);
  visit_attributes(f, *type.layout.attribute_fields, {bytes.data(), &type});
  f.leave();
}

}  // namespace

Number ConstUnit::value_out_of_order(AttributeId attribute) const {
  if (const std::uint16_t place = type_->layout.places[index_of(attribute)]; place != Layout::no_place)
    return places()[place];
  const auto found = find_shared(shared_values(), attribute);
  return found != shared_values().end() ? found->value : Number{};
}

bool Unit::set_value_out_of_order(AttributeId attribute, Number value) const {
  if (const std::uint16_t place = type().layout.places[index_of(attribute)]; place != Layout::no_place) {
    writable(places())[place] = value;
    return true;
  }
  const std::span<SharedValue> all = writable(shared_values());
  const auto found = find_shared(all, attribute);
  if (found == all.end()) return value.raw == 0;
  if (value.raw != 0) {
    *found = {value, attribute.value};
  } else if (found->attribute != 0) {
    *std::copy(found + 1, all.end(), found) = {};
  }
  return true;
}

void visit_attributes(FieldVisitor& f, std::span<const Field> rows, ConstUnit unit) {
  const Unit loaded(const_cast<std::byte*>(unit.block()), &unit.type());  // only a visit that loads writes
  if (unit.type().layout.places.empty()) return f.visit(rows, loaded.block());
  for (Field row : rows) {
    const AttributeId attribute = attribute_of(row);
    Number value = unit.value(attribute);
    row.offset = 0;
    f.visit({&row, 1}, &value);
    // Under the same rules there is room for all. After a patch, the attributes are computed again.
    if (f.loading) loaded.set_value(attribute, value);
  }
}

Field values_row(const Layout& layout, const FieldTable& table) {
  Field row = layout.places.empty() ? Field{.name = "values", .type = Field::Type::nested, .table = &table}
                                    : custom_part(visit_all_values);
  row.visibility = Visibility::onlookers;
  row.size = layout.values_end;
  return row;
}

}  // namespace riposte::detail
