#include "systems/skills/blackboard.hpp"

#include <algorithm>

#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

/// Whether the word is the first half of a name such as `weapon.ammo`.
bool starts_dotted_name(const RuleSet& rules, std::string_view word) {
  const std::string prefix = std::string(word) + '.';
  const std::vector<Property>& properties = rules.registry().properties;
  return word == "point" || std::any_of(properties.begin(), properties.end(),
                                        [&](const Property& property) { return property.name.starts_with(prefix); });
}

}  // namespace

std::uint16_t Blackboard::add(std::string_view name) {
  // Past the limit the load fails, so the index no longer matters.
  if (program_.variables.size() <= tree_limits::variables) program_.variables.emplace_back(name);
  const auto index = static_cast<std::uint16_t>(program_.variables.size() - 1);
  if (!name.empty()) own_.insert_or_assign(std::string(name), index);
  return index;
}

std::optional<std::uint16_t> Blackboard::look_up(std::string_view name, bool create) {
  if (name.starts_with('@')) {
    if (parent_ != nullptr) return parent_->look_up(name, create);
    name.remove_prefix(1);
  }
  mentioned_.emplace(name);
  if (name == "amount") program_.has_amount = true;
  if (const auto found = own_.find(name); found != own_.end()) return found->second;
  if (const auto found = remapped_.find(name); found != remapped_.end()) return parent_->look_up(found->second, create);
  if (autoremap && !name.starts_with('_')) return parent_->look_up(name, create);
  if (create) return add(name);
  if (takes_any_name != nullptr && !starts_dotted_name(*takes_any_name, name)) return 0;
  return {};
}

void Blackboard::list(std::vector<std::string_view>& names) const {
  for (const auto& [name, index] : own_) names.emplace_back(name);
  if (autoremap) parent_->list(names);
}

bool Blackboard::holds_time(std::uint16_t variable) const {
  if (std::find(program_.times.begin(), program_.times.end(), variable) != program_.times.end()) return true;
  // A tree whose callers are unknown is checked again in each of them.
  const Blackboard* root = this;
  while (root->parent_ != nullptr) root = root->parent_;
  return root->takes_any_name != nullptr;
}

}  // namespace riposte::detail
