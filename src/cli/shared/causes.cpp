#include "cli/shared/causes.hpp"

#include <unordered_set>

namespace riposte::cli {

void Causes::add(std::span<const Event> events) {
  for (const Event& event : events) {
    by_key_.emplace(event.key.value, events_.size());
    events_.push_back(event);
  }
}

const Event* Causes::find(EventKey key) const {
  const auto found = key ? by_key_.find(key.value) : by_key_.end();
  return found == by_key_.end() ? nullptr : &events_[found->second];
}

std::vector<const Event*> Causes::chain(const Event& event) const {
  std::vector<const Event*> links;
  std::unordered_set<const Event*> seen;
  for (const Event* link = &event; link != nullptr && seen.insert(link).second; link = find(link->cause)) {
    links.push_back(link);
  }
  return links;
}

Where rule_of(const Rules& rules, const Event& event) {
  if (event.rule.line != 0) return event.rule;
  const Where subject = event.what.kind == Kind::symbol ? Where{} : rules.where(event.what);
  return subject.line != 0 ? subject : rules.where(event.by);
}

}  // namespace riposte::cli
