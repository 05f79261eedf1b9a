#include "sim/stored_effects.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "core/random.hpp"
#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "schema/rule_set.hpp"

namespace riposte::detail {
namespace {

/// Renumbers the outer variables that are named, so that only those need be kept.
class CapturingScope final : public Scope {
 public:
  CapturingScope(Scope* outer, std::vector<std::uint16_t>* captured) : outer_(outer), captured_(captured) {}

  std::optional<std::uint16_t> variable(std::string_view name) override {
    const std::optional<std::uint16_t> outer =
        outer_ != nullptr && captured_ != nullptr ? outer_->variable(name) : std::nullopt;
    if (!outer) return {};
    const auto index =
        static_cast<std::uint16_t>(std::find(captured_->begin(), captured_->end(), *outer) - captured_->begin());
    if (index == captured_->size()) {
      captured_->push_back(*outer);
      names.emplace(name, index);
    }
    return index;
  }
  std::optional<Number> constant(std::string_view name) override {
    return outer_ != nullptr ? outer_->constant(name) : std::nullopt;
  }
  [[nodiscard]] bool holds_time(std::uint16_t variable) const override {
    return outer_->holds_time((*captured_)[variable]);
  }
  void list(std::vector<std::string_view>& into) const override {
    if (outer_ != nullptr && captured_ != nullptr) outer_->list(into);
  }

  std::multimap<std::string, std::size_t> names;  ///< of the captured variables, with their own indices

 private:
  Scope* outer_;
  std::vector<std::uint16_t>* captured_;
};

void give_keys_to_stored_effects(RuleSet& rules) {
  auto& lists = rules.shared<StoredEffectTable>().lists;
  if (lists.empty()) return;
  std::map<const Mentions::Inside*, std::uint64_t> owners;
  for (const auto& [ref, inside] : rules.shared<Mentions>().inside) {
    if (rules.holds(ref)) owners[&inside] = mix(rules.at(ref).name_hash, hash_name(noun_of(ref.kind)));
  }
  std::map<std::uint64_t, std::vector<StoredEffects*>> alike;
  for (const auto& list : lists) alike[mix(owners[list->definition], list->shape)].push_back(list.get());
  for (const auto& [kind, group] : alike) {
    // When one of several like delays is removed, the others' places shift.
    std::uint64_t key = mix(kind, group.front()->captures ? group.size() : 0);
    for (StoredEffects* list : group) list->key = key = mix(key, 1) >> 1 | 1U;
  }
  std::stable_sort(lists.begin(), lists.end(), [](const auto& a, const auto& b) { return a->key < b->key; });
}

}  // namespace

const StoredEffects* StoredEffectTable::find(std::uint64_t key) const {
  const auto found = std::partition_point(lists.begin(), lists.end(), [key](const auto& it) { return it->key < key; });
  return found != lists.end() && (*found)->key == key ? found->get() : nullptr;
}

std::shared_ptr<const StoredEffects> read_stored_effects(Form& f, bool capture) {
  auto list = std::make_shared<StoredEffects>();
  list->where = f.where();
  Scope* const outer = f.scope;
  CapturingScope scope(outer, capture ? &list->captured : nullptr);
  f.scope = &scope;
  f.effects(list->effects);
  f.scope = outer;
  if (!f.reading()) return list;
  if (list->captured.size() > StoredEffects::most_variables) {
    f.error("the effects inside <" + std::string(f.element()) + "> can use at most " +
            std::to_string(StoredEffects::most_variables) + " variables");
  }
  list->captures = capture;
  list->shape = hash_name(f.element());
  list->places.resize(list->captured.size());
  std::size_t place = 0;
  for (const auto& [name, index] : scope.names) {
    list->places[index] = place++;
    list->shape = mix(list->shape, hash_name(name));
  }
  std::set<std::string_view> elements;
  for (const Effect& effect : list->effects) {
    if (capture) elements.insert(effect.type->element);
  }
  for (const std::string_view element : elements) list->shape = mix(list->shape, hash_name(element));
  list->definition = f.rules().shared<Mentions>().filling;
  f.rules().shared<StoredEffectTable>().lists.push_back(list);
  return list;
}

void install_stored_effects(Registry& registry) {
  registry.shared<StoredEffectTable>();
  registry.finish.push_back(&give_keys_to_stored_effects);
}

}  // namespace riposte::detail
