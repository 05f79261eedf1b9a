#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "schema/registry.hpp"
#include "storage/stored_state.hpp"

namespace riposte::detail {

Numbering numbering_of(const RuleSet& rules) {
  Numbering numbering;
  for (std::uint16_t kind = 0; kind < kind_count; ++kind) {
    std::vector<std::string_view> names;
    rules.list_names(Kind{kind}, names);
    numbering[kind].assign(names.begin(), names.end());
  }
  return numbering;
}

Renumbering Renumbering::by_name(const Numbering& earlier, const RuleSet& rules) {
  Renumbering renumbering;
  for (std::uint16_t kind = 0; kind < kind_count; ++kind) {
    std::vector<std::uint16_t> ids{0};
    bool moved = false;
    for (const std::string& name : earlier[kind]) {
      ids.push_back(rules.find(Kind{kind}, name).value);
      moved = moved || ids.back() != ids.size() - 1;
    }
    if (moved) renumbering.ids[kind] = std::move(ids);
  }
  return renumbering;
}

Ref Renumbering::operator()(Ref ref) const {
  const auto kind = static_cast<std::size_t>(ref.kind);
  if (!ref || kind >= kind_count || ref.value >= ids[kind].size()) return ref;
  return ids[kind][ref.value] != 0 ? Ref{ref.kind, ids[kind][ref.value]} : Ref{};
}

Number Renumbering::operator()(Number variable) const {
  const Ref ref = to_ref(variable);
  return to_number(ref) == variable ? to_number((*this)(ref)) : variable;
}

FieldLoader::FieldLoader(const RuleSet& rule_set, const NameTable& names, const StoredFields& fields)
    : TableWalker(rule_set), names_(names), fields_(fields), used_(fields.size()) {
  loading = true;
}

std::string FieldLoader::finish() {
  std::set<std::uint32_t> reported;
  for (std::size_t i = 0; i < used_.size() && (origin == nullptr || !origin->ignores_strays); ++i) {
    if (used_[i] != 0) continue;
    const std::uint32_t field = fields_[i].field;
    if (losses == nullptr) {
      reject("there is no place for its field " + names_.path(field));
      break;
    }
    // One report serves a whole struct, but each attribute gets its own.
    const std::uint32_t group = names_[field].parent;
    const std::uint32_t told = group == 0 || names_[group].text == "values" ? field : group;
    const std::string path = names_.path(told);
    const auto covers = [&](const MigrationLoss& it) {
      return it.unit == unit && (it.field == path || it.field == path + "." + path);
    };
    if (reported.insert(told).second && std::none_of(losses->losses.begin(), losses->losses.end(), covers))
      losses->add(unit, path, "it is dropped: there is no longer a place for it");
  }
  return problem_;
}

void FieldLoader::reject(std::string_view why) {
  std::string& problem = open_items_.empty() ? problem_ : open_items_.back().problem;
  if (problem.empty()) problem = why;
}

void FieldLoader::enter(const FieldName& name, std::int32_t index) {
  groups_.push_back(names_.find(NameTable::Role::group, groups_.back(), index, name));
}

void FieldLoader::begin_item(const FieldName& name, std::int32_t index) {
  enter(name, index);
  if (losses == nullptr) return;
  const auto unfit = losses->unfit_items.find({unit, groups_.back()});
  open_items_.push_back({losses->losses.size(), unfit != losses->unfit_items.end() ? unfit->second : ""});
}

bool FieldLoader::end_item() {
  const std::uint32_t item = groups_.back();
  leave();
  if (losses == nullptr) return problem_.empty();
  OpenItem open = std::move(open_items_.back());
  open_items_.pop_back();
  if (open.problem.empty()) return true;

  // One report takes the place of those about its fields. The first of them, if a definition is gone, is the reason.
  std::vector<MigrationLoss>& all = losses->losses;
  const bool explained =
      all.size() > open.first_loss && !all[open.first_loss].clamped && !losses->unfit_items.contains({unit, item});
  const std::string message = explained ? all[open.first_loss].message : "it is dropped: " + open.problem;
  all.resize(open.first_loss);
  losses->add(unit, names_.path(item), message);
  for (std::size_t i = 0; i < used_.size(); ++i) {
    if (names_.is_within(fields_[i].field, item)) used_[i] = 1;
  }
  return false;
}

std::string FieldLoader::path_to(const Field& row) const {
  const std::string group = names_.path(groups_.back());
  return fmt::format("{}{}{}", group, group.empty() || row.name.text.empty() ? "" : ".", row.name.text);
}

void FieldLoader::scalar(const Field& row, std::byte* at) {
  const std::uint32_t group = groups_.back();
  const StoredField* const stored =
      group == NameTable::absent ? nullptr : find_field(fields_, names_.find(role_of(row), group, -1, row.name));
  if (stored != nullptr) used_[static_cast<std::size_t>(stored - fields_.data())] = 1;
  const std::int64_t value = stored != nullptr ? stored->value : 0;
  if (row.type == Field::Type::reference) {
    const Ref ref = names_.definition(rules, static_cast<std::uint64_t>(value));
    const bool fits = ref && (row.kind == Kind::none || ref.kind == row.kind);
    write_reference(row, at, fits ? ref : Ref{});
    if (fits || value == 0) return;
    const NameTable::Name& name = names_[static_cast<std::uint64_t>(value)];
    if (losses == nullptr || ref || static_cast<std::size_t>(name.index) >= kind_count)
      return reject(fmt::format("{} names \"{}\", which the rules do not define as such", row.name.text, name.text));
    return losses->add(
        unit, path_to(row),
        fmt::format("it is dropped: the {} \"{}\" is gone", noun_of(static_cast<Kind>(name.index)), name.text));
  }
  const std::int64_t bounded = std::clamp(value, row.least, std::max(row.least, row.most));
  write_integer(row, at, bounded);
  if (value >= row.least && value <= row.most) return;
  if (losses != nullptr)
    return losses->add(unit, path_to(row), fmt::format("it is moved from {} to {}", value, bounded), true);
  reject(fmt::format("{} is {}, and must be from {} to {}", path_to(row), value, row.least, row.most));
}

void FieldLoader::renumber(std::span<Number> variables) {
  for (Number& variable : origin != nullptr ? variables : std::span<Number>{}) {
    const Number was = std::exchange(variable, origin->renumbering(variable));
    if (losses != nullptr && was.raw != 0 && variable.raw == 0)
      losses->add(unit, names_.path(groups_.back()), "a variable is set to 0: the definition that it named is gone");
  }
}

std::string load_state(Sim& sim, const StoredState& state, const NameTable& names, const StateOrigin& origin,
                       const StoredState& loaded, LossList* losses) {
  const bool builds_on =
      !loaded.empty() && std::includes(state.begin(), state.end(), loaded.begin(), loaded.end(), state.value_comp());
  if (!builds_on) sim.arena.clear();
  for (const WorldPart& part : sim.registry.world_parts) {
    const std::span<std::byte> bytes = sim.arena.part(part.slot);
    if (!bytes.empty()) std::memset(bytes.data(), 0, part.live_bytes(sim.rules, bytes));
  }
  ++sim.revision;
  sim.begin_pass();
  std::vector<std::uint32_t> rows;
  for (const auto& [subject, fields] : state) {
    const bool row = subject.sort == Subject::Sort::row;
    if (row && subject.id >= sim.arena.max_units())
      return "it needs room for more than " + std::to_string(sim.arena.max_units()) + " units";
    if (const auto known = loaded.find(subject); row && builds_on && known != loaded.end() && known->second == fields)
      continue;
    FieldLoader f(sim.rules, names, *fields);
    f.origin = &origin;
    f.losses = losses;
    if (row) {
      const StoredField* const generation =
          find_field(*fields, names.find(NameTable::Role::integer, 0, -1, "generation"));
      rows.push_back(static_cast<std::uint32_t>(subject.id));
      f.unit = make_unit_id(
          rows.back(), static_cast<std::uint32_t>(generation != nullptr ? generation->value : 0) & last_generation);
      visit_row(f, sim, rows.back());
    }
    if (subject == Subject{Subject::Sort::world}) visit_world_fields(f, sim);
    const std::string problem = f.finish();
    if (!problem.empty()) return row ? "unit " + std::to_string(subject.id) + ": " + problem : problem;
  }
  for (const std::uint32_t index : rows) {
    if (const UnitSlot slot = sim.arena.table()[index]; slot.live != 0) finish_loading(sim, sim.arena.at(slot));
  }
  sim.log.clear();
  return {};
}

}  // namespace riposte::detail
