#include "cli/shared/causes.hpp"

#include <unordered_set>

#include "sim/event_table.hpp"

namespace riposte::cli {

EventKey Obstacles::follow(const Event& event) {
  if (event.type == EventType::state_added || event.type == EventType::buff_applied) {
    arrivals_[{event.unit, event.what}] = event.key;
  }
  if (event.obstacle) return event.obstacle;
  const bool blames = detail::reason_row(event.reason).has(detail::ReasonTrait::blames_holding) ||
                      event.type == EventType::buff_dormant;
  const auto found = blames ? arrivals_.find({event.unit, event.by}) : arrivals_.end();
  return found == arrivals_.end() ? EventKey{} : found->second;
}

void Causes::add(std::span<const Event> events) {
  for (const Event& event : events) {
    by_key_.emplace(event.key.value, events_.size());
    events_.emplace_back(event).obstacle = obstacles_.follow(event);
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
