#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "sim/visit.hpp"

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

/// None for a free row.
UnitId unit_in_row(const Sim& sim, std::uint32_t index) {
  const bool live = index < sim.arena.header().slots && sim.arena.table()[index].live != 0;
  return live ? make_unit_id(index, sim.arena.table()[index].generation) : UnitId{};
}

}  // namespace

std::optional<Difference> first_difference(const Sim& left, const Sim& right) {
  for (std::uint32_t index = 0; index < std::max(left.arena.header().slots, right.arena.header().slots); ++index) {
    ListedFields ours(left.rules);
    ListedFields theirs(right.rules);
    visit_row(ours, left, index);
    visit_row(theirs, right, index);
    const UnitId id = std::max(unit_in_row(left, index), unit_in_row(right, index));
    if (auto difference = compare(id, ours, theirs)) return difference;
  }
  ListedFields ours(left.rules);
  ListedFields theirs(right.rules);
  visit_world_fields(ours, left);
  visit_world_fields(theirs, right);
  return compare({}, ours, theirs);
}

}  // namespace riposte::detail
