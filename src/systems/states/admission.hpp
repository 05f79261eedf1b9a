#pragma once

// The judging of an arrival, which is most of the work of a push and so is compiled into it.

#include "systems/states/conflict.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {

/// What stands in an arrival's way; nothing if there is no entry.
struct Obstacle {
  const Entry* entry = nullptr;
  bool refuses = false;  ///< by `refusedBy`, which comes before a conflict
};

/// The last quarter of the stack is for debuffs.
[[nodiscard]] inline std::size_t ordinary_room(ConstUnit unit) {
  const auto room = static_cast<std::size_t>(unit.type().max_states);
  return room - room / 4;
}

/// The entries that would be gone once a state had arrived.
struct Leavers {
  const StateDef& arrival;
  const Owner& owner;
  EntryFilter gone;
  bool held;
  [[nodiscard]] RIPOSTE_INLINE bool include(const Entry& entry, const StateDef& def) const {
    return gone(entry) || (!held && replaces(arrival, owner, entry, def));
  }
};

/// Keeps the active entry that stands most in an arrival's way. Among those of one force, the topmost must come first.
class ObstacleSearch {
 public:
  ObstacleSearch(const StateDef& arrival, const Owner& owner) : arrival_(arrival), owner_(owner) {}

  RIPOSTE_INLINE void offer(const Entry& entry, const StateDef& def) {
    const bool refuses = def.flags.any(arrival_.refused_by) && !(&def == &arrival_ && entry.owner == owner_);
    if (!refuses && !blocks(def, arrival_)) return;
    const std::int64_t weight = def.force + (refuses ? std::int64_t{1} << 32 : 0);
    if (weight <= weight_) return;
    weight_ = weight;
    found = {&entry, refuses};
  }

  Obstacle found;

 private:
  const StateDef& arrival_;
  const Owner& owner_;
  std::int64_t weight_ = INT64_MIN;
};

[[nodiscard]] Obstacle obstacle_after_judging(const RuleSet& rules, ConstUnit unit, const StateDef& arrival,
                                              const Owner& owner, EntryFilter gone, bool held);
/// An entry that is there already needs no room.
[[nodiscard]] bool has_room_for(const RuleSet& rules, ConstUnit unit, const StateDef& arrival, const Owner& owner,
                                EntryFilter gone, bool held);

/// Every entry of a calm stack is active, so it needs no judging unless some would leave.
RIPOSTE_INLINE Obstacle obstacle_to(const RuleSet& rules, ConstUnit unit, const Leavers& leavers) {
  const StateDef& arrival = leavers.arrival;
  if ((states_on(unit) & not_calm) != 0 || leavers.gone || !arrival.replaces.empty())
    return obstacle_after_judging(rules, unit, arrival, leavers.owner, leavers.gone, leavers.held);
  ObstacleSearch search(arrival, leavers.owner);
  for (const Entry& entry : stack_of(unit)) {
    if (const StateDef& def = rules[entry.state]; (def.bit & arrival.obstacles) != 0) search.offer(entry, def);
  }
  return search.found;
}

/// `judge_arrival`. The key of the obstacle's event is worked out only if it is wanted.
[[nodiscard]] RIPOSTE_INLINE Admission admission_of(const RuleSet& rules, ConstUnit unit, StateId state,
                                                    const Owner& owner, EntryFilter gone, bool held, bool with_key) {
  if (!state || state == unit.type().base) return {};
  const StateDef& arrival = rules[state];
  const Leavers leavers{arrival, owner, gone, held};
  const Obstacle obstacle = (states_on(unit) & arrival.obstacles) != 0 ? obstacle_to(rules, unit, leavers) : Obstacle{};
  if (obstacle.entry != nullptr && (obstacle.refuses || arrival.on_conflict != OnConflict::wait)) {
    return {{obstacle.refuses ? Reason::refused_by : Reason::blocked, obstacle.entry->state,
             with_key ? cause_of(rules, unit, *obstacle.entry) : EventKey{}, arrival.where}};
  }
  if (stack_of(unit).size() < ordinary_room(unit) || has_room_for(rules, unit, arrival, owner, gone, held))
    return {{}, obstacle.entry != nullptr};
  return {{Reason::full, {}, {}, unit.type().where}};
}

}  // namespace riposte::detail
