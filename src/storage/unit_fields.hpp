#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "sim/access.hpp"
#include "storage/migration.hpp"
#include "storage/position_labels.hpp"

namespace riposte::detail {

/// What the rewriting of all units shares.
struct Rearrangement {
  /// The fields of a unit that has just been created under the new rules.
  const StoredFields& fresh_fields(const UnitTypeDef& type, std::int16_t level) {
    SharedFields& fields = fresh[{type.ref.value, level}];
    if (fields) return *fields;
    Sim& sim = Access::sim(scratch);
    sim.arena.clear();
    const Unit unit = sim.arena.allocate(UnitTypeId::of(type.ref));
    unit->level = level;
    unit->alive = 1;
    unit->schedule.reset(false);
    ++sim.revision;
    sim.actor = unit.id();
    sim.announce(Moment::create, unit);
    FieldWriter f(rules, names);
    visit_unit(f, unit);
    return *(fields = f.take());
  }

  NameTable& names;
  const RuleSet& rules;
  const RuleSet* earlier;
  const Renumbering& renumbering;
  LossList& losses;
  World scratch;
  Labels old_motions = earlier != nullptr ? motion_labels(*earlier) : Labels{};
  Labels new_motions = motion_labels(rules);
  std::map<std::pair<std::uint16_t, std::int16_t>, SharedFields> fresh{};
  Repairs repairs{};
};

/// The stored fields of one unit, open for editing. A group is a struct or an item of a list, by its number in the name
/// table; 0 is the unit.
class UnitFields {
 public:
  UnitFields(Rearrangement& all, std::uint32_t row, const StoredFields& fields)
      : all_(all), names_(all.names), rules_(all.rules) {
    for (const auto& [field, value] : fields) fields_[field] = value;
    unit_ = make_unit_id(row, static_cast<std::uint32_t>(get(0, "generation")) & last_generation);
  }

 protected:
  using Role = NameTable::Role;

  std::uint32_t group(const FieldName& name, std::int32_t index = -1, std::uint32_t parent = 0) {
    return names_.add(Role::group, parent, index, name);
  }
  std::uint32_t field(std::uint32_t in, const FieldName& name, Role role = Role::integer) {
    return names_.add(role, in, -1, name);
  }
  std::int64_t& get(std::uint32_t in, const FieldName& name, Role role = Role::integer) {
    return fields_[field(in, name, role)];
  }
  std::string name_in(std::uint32_t in, const FieldName& name) {
    return names_[static_cast<std::uint64_t>(get(in, name, Role::reference))].text;
  }
  /// The items of a list. Each takes a field at least, which bounds a length that is not true.
  std::vector<std::uint32_t> items(const FieldName& name, std::int64_t length) {
    std::vector<std::uint32_t> groups;
    for (std::int32_t i = 0; i < std::min<std::int64_t>(length, std::ssize(fields_)); ++i)
      groups.push_back(group(name, i));
    return groups;
  }
  template <class Def>
  const Def* find(const RuleSet& rules, Kind kind, const std::string& name) {
    const Ref ref = rules.find(kind, name);
    return ref ? static_cast<const Def*>(&rules.at(ref)) : nullptr;
  }

  /// Takes a group's fields out. True when any was not zero.
  bool erase(std::uint32_t from) {
    return std::erase_if(fields_, [&](const auto& it) { return it.second != 0 && names_.is_within(it.first, from); }) !=
           0;
  }
  /// Gives a group the fields that a new unit has there.
  void renew(std::uint32_t into) {
    erase(into);
    const auto level = static_cast<std::int16_t>(std::clamp<std::int64_t>(get(0, "level"), 1, INT16_MAX));
    for (const auto& [id, value] : all_.fresh_fields(*type_, level)) {
      if (names_.is_within(id, into)) fields_[id] = value;
    }
  }
  /// Moves each item of a list to its new position, and drops those whose position is -1.
  void move(const FieldName& name, std::uint32_t parent, const std::vector<std::int32_t>& positions) {
    std::map<std::uint32_t, std::int64_t> moved;
    for (std::size_t from = 0; from < positions.size(); ++from) {
      const std::uint32_t item = group(name, static_cast<std::int32_t>(from), parent);
      for (const auto& [id, value] : fields_) {
        if (positions[from] >= 0 && value != 0 && names_.is_within(id, item))
          moved[names_.at_index(id, item, positions[from])] = value;
      }
      erase(item);
    }
    for (const auto& [id, value] : moved) fields_[id] = value;
  }
  /// The same by labels. It reports what is dropped, and gives the positions that are new.
  std::vector<std::int32_t> match(const FieldName& name, std::uint32_t parent, const Labels& was, const Labels& is) {
    std::vector<std::int32_t> positions;
    for (const std::string& label : was) {
      const std::uint32_t item = group(name, static_cast<std::int32_t>(positions.size()), parent);
      positions.push_back(position_of(is, label));
      // A slot's label is the skill that it starts with, if any, and not the one that it holds.
      const std::string held = name.text == "skills" ? name_in(item, "skill") : label;
      if (positions.back() < 0 && erase(item) && name.text != "gauges")
        all_.losses.add(unit_, names_.path(item), "it is dropped: there is no longer a place for \"" + held + "\"");
    }
    move(name, parent, positions);
    std::vector<std::int32_t> added;
    for (const std::string& label : is) {
      if (position_of(was, label) < 0) added.push_back(position_of(is, label));
    }
    return added;
  }

  Rearrangement& all_;
  NameTable& names_;
  const RuleSet& rules_;
  const UnitTypeDef* type_ = nullptr;  ///< in the new rules; `renew` needs it
  UnitId unit_;
  std::map<std::uint32_t, std::int64_t> fields_;
};

}  // namespace riposte::detail
