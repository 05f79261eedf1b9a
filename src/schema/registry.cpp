#include "schema/registry.hpp"

#include <algorithm>

namespace riposte::detail {
namespace {

template <class Row>
const Row* find_element(const std::vector<Row>& rows, std::string_view element) {
  const auto found = std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.element == element; });
  return found == rows.end() ? nullptr : &*found;
}

}  // namespace

const EffectType* Registry::find_effect(std::string_view element) const { return find_element(effects, element); }
const LeafType* Registry::find_leaf(std::string_view element) const { return find_element(leaves, element); }
const NodeType* Registry::find_node(std::string_view element) const { return find_element(nodes, element); }

}  // namespace riposte::detail
