#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "block/visit.hpp"

namespace riposte::detail {
namespace {

/// Lists every field as a path and a text.
class ListedFields final : public Fields {
 public:
  explicit ListedFields(const RuleSet& rules) : rules_(rules) {}

  void enter(std::string_view name, std::int32_t index) override {
    paths_.push_back(path_to(name) + (index < 0 ? "" : "[" + std::to_string(index) + "]"));
  }
  void leave() override { paths_.pop_back(); }

  std::vector<std::pair<std::string, std::string>> rows;

 private:
  [[nodiscard]] std::string path_to(std::string_view name) const {
    return paths_.back() + (paths_.back().empty() || name.empty() ? "" : ".") + std::string(name);
  }
  void integer(std::string_view name, std::int64_t& value, std::int64_t /*least*/, std::int64_t /*most*/) override {
    rows.emplace_back(path_to(name), std::to_string(value));
  }
  void number(std::string_view name, Number& value) override { rows.emplace_back(path_to(name), to_string(value)); }
  void definition(std::string_view name, Ref& ref, Kind /*kind*/) override {
    rows.emplace_back(path_to(name), ref ? rules_.name(ref) : "none");
  }

  const RuleSet& rules_;
  std::vector<std::string> paths_{""};
};

std::optional<Difference> compare(UnitId unit, const ListedFields& left, const ListedFields& right) {
  std::map<std::string, std::string> unmatched(right.rows.begin(), right.rows.end());
  for (const auto& [field, text] : left.rows) {
    const auto other = unmatched.find(field);
    if (other == unmatched.end()) return Difference{unit, field, text, "absent"};
    if (other->second != text) return Difference{unit, field, text, other->second};
    unmatched.erase(other);
  }
  for (const auto& [field, text] : right.rows) {
    if (unmatched.contains(field)) return Difference{unit, field, "absent", text};
  }
  return {};
}

/// What is in a row of the unit table, and the unit's fields if it has one.
ListedFields list_slot(const Sim& sim, std::uint32_t index, UnitId& id) {
  ListedFields listed(sim.rules);
  const UnitSlot slot = index < sim.arena.header().slots ? sim.arena.table()[index] : UnitSlot{};
  std::uint32_t generation = slot.generation;
  UnitTypeId type = slot.live != 0 ? slot.type : UnitTypeId{};
  listed("type", type);
  listed("generation", generation);
  if (type || !id) id = make_unit_id(index, generation);
  if (type) visit_unit_fields(listed, sim.rules, sim.arena.at(slot));
  return listed;
}

}  // namespace

std::optional<Difference> first_difference(const Sim& left, const Sim& right) {
  for (std::uint32_t index = 0; index < std::max(left.arena.header().slots, right.arena.header().slots); ++index) {
    UnitId id;
    const ListedFields theirs = list_slot(right, index, id);
    const ListedFields ours = list_slot(left, index, id);
    if (auto difference = compare(id, ours, theirs)) return difference;
  }
  ListedFields ours(left.rules);
  ListedFields theirs(right.rules);
  visit_world_fields(ours, left);
  visit_world_fields(theirs, right);
  return compare({}, ours, theirs);
}

}  // namespace riposte::detail
