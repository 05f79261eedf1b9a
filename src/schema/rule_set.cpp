#include "schema/rule_set.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>

#include "core/random.hpp"
#include "core/suggest.hpp"
#include "schema/hit_flags.hpp"
#include "schema/registry.hpp"

namespace riposte::detail {

struct RuleSet::Index {
  std::array<std::unordered_map<std::string_view, std::uint16_t>, kind_count> names;
  std::set<std::pair<Where, std::string>> reported;
  std::size_t suggestions = 0;
};

namespace {

/// What else has the name, or how such a name is declared.
std::string hint_for_unknown(const RuleSet& rules, Kind kind, std::string_view name) {
  for (const Kind other : declared_kinds) {
    if (rules.find(other, name)) return "; only the " + std::string(noun_of(other)) + " has that name";
  }
  for (const NameList& list : rules.registry().name_lists) {
    if (list.kind == kind) return "; declare it in <" + std::string(list.element) + ">";
  }
  return {};
}

}  // namespace

std::string_view noun_of(Kind kind) {
  constexpr std::array<std::string_view, kind_count> nouns = {
      "name",        "flag",        "attribute",  "state", "buff",    "skill",  "unit type", "weapon", "action", "tree",
      "effect list", "damage type", "projectile", "zone",  "machine", "button", "signal",    "symbol", "order"};
  return nouns.at(static_cast<std::size_t>(kind));
}

RuleSet::RuleSet(std::shared_ptr<const Registry> registry)
    : registry_(std::move(registry)), index_(std::make_unique<Index>()) {
  for (const SharedType& type : registry_->shareds) {
    if (!shared_[type.slot]) shared_[type.slot] = type.make();
  }
  for (const BuiltIn& built_in : registry_->built_ins) {
    const Ref ref = declare(built_in.kind, built_in.name, {});
    if (built_in.set_up != nullptr) built_in.set_up(at(ref));
  }
}

RuleSet::~RuleSet() = default;

Ref RuleSet::find(Kind kind, std::string_view name) const {
  if (static_cast<std::size_t>(kind) >= kind_count) return {};
  const auto& names = index_->names[static_cast<std::size_t>(kind)];
  const auto found = names.find(name);
  return found == names.end() ? Ref{} : Ref{kind, found->second};
}

Ref RuleSet::declare(Kind kind, std::string_view name, Where where, std::string_view element) {
  auto& list = definitions_[static_cast<std::size_t>(kind)];
  if (list.size() == 0xffff) return {};
  const auto& types = registry_->definitions;
  const auto type = std::find_if(types.begin(), types.end(), [&](const DefinitionType& row) {
    return row.kind == kind && (element.empty() || row.element == element);
  });
  Definition& definition = *list.emplace_back(type == types.end() ? std::make_shared<Definition>() : type->make());
  definition.ref = {kind, static_cast<std::uint16_t>(list.size())};
  definition.name = name;
  definition.name_hash = hash_name(name);
  definition.where = where;
  for (const FacetType& facet : registry_->facets) {
    if (facet.kind != kind) continue;
    definition.facets.resize(std::max(definition.facets.size(), facet.slot + 1));
    definition.facets[facet.slot] = facet.make();
  }
  index_->names[static_cast<std::size_t>(kind)].emplace(definition.name, definition.ref.value);
  return definition.ref;
}

void RuleSet::rename(Ref definition, std::string name) {
  auto& names = index_->names[static_cast<std::size_t>(definition.kind)];
  Definition& renamed = at(definition);
  names.erase(renamed.name);
  renamed.name = std::move(name);
  renamed.name_hash = hash_name(renamed.name);
  names.emplace(renamed.name, definition.value);
}

Ref RuleSet::use(Kind kind, std::string_view name, std::string& error) {
  Ref ref = find(kind, name);
  if (!ref && kind == Kind::symbol) {
    ref = declare(kind, name, {});
    if (!ref) error = "there are more than 65,535 different symbols";
  } else if (!ref) {
    error = "unknown " + std::string(noun_of(kind)) + " \"" + std::string(name) + "\"";
    // Each suggestion reads every name, so a file full of mistakes would otherwise take quadratic time.
    if (++index_->suggestions <= 200) {
      std::vector<std::string_view> known;
      list_names(kind, known);
      const std::string suggestion = did_you_mean(name, known);
      error += suggestion.empty() ? hint_for_unknown(*this, kind, name) : suggestion;
    }
  }
  if (ref) at(ref).used = true;
  return ref;
}

void RuleSet::error(Where where, std::string message) { report(where, std::move(message), false); }
void RuleSet::warn(Where where, std::string message) { report(where, std::move(message), true); }

void RuleSet::report(Where where, std::string message, bool warning) {
  failed_ = failed_ || !warning;
  if (!index_->reported.emplace(where, message).second) return;
  diagnostics.push_back(
      {where.file < files.size() ? files[where.file] : "", where.line, where.column, std::move(message), warning});
}

void RuleSet::finish() {
  std::vector<Definition*> ranked;
  for (const auto& list : definitions_) {
    for (const auto& definition : list) ranked.push_back(definition.get());
  }
  // UTF-8 sorts by code point when its bytes are compared unsigned, as std::string does.
  std::sort(ranked.begin(), ranked.end(), [](const Definition* a, const Definition* b) {
    return std::tie(a->name, a->ref) < std::tie(b->name, b->ref);
  });
  std::uint32_t rank = 0;
  for (Definition* definition : ranked) definition->rank = ++rank;

  // A stored hit may carry a flag that a patch has since taken off every hit, so spare bits go to the other flags.
  for (const FlagId flag : all<FlagId>()) {
    if (hit_flags.size() < HitFlags::capacity && std::count(hit_flags.begin(), hit_flags.end(), flag) == 0)
      hit_flags.push_back(flag);
  }

  for (const auto* steps : {&registry_->finish, &registry_->finish_last}) {
    for (const auto step : *steps) {
      if (!failed_) step(*this);
    }
  }
}

}  // namespace riposte::detail
