#pragma once

#include <algorithm>
#include <cstdint>
#include <list>
#include <unordered_map>
#include <vector>

namespace riposte::bench {

/// The usual object-oriented stack of states, to compare with: a list on the heap in priority order, and a dictionary
/// from a set of flags to the entries that have it. It is given every advantage that keeps the design: ids for names,
/// shared definitions, no hooks, and dictionary rows that keep their memory. It only refuses and cancels.
class HeapStack {
 public:
  struct State {
    std::uint16_t id;
    std::uint64_t flags;
    std::uint64_t conflicts;
    std::int32_t priority;
  };

  bool push(const State& state) {
    if (blocked(state)) return false;
    if (find(state) != entries_.end()) return true;
    const auto below = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const State* each) { return each->priority <= state.priority; });
    auto entry = entries_.insert(below, &state);
    by_flags_[state.flags].push_back(entry);
    for (++entry; entry != entries_.end();) {
      const State& other = **entry++;
      if ((other.conflicts & state.flags) != 0 && other.priority < state.priority) remove(other);
    }
    return true;
  }

  void remove(const State& state) {
    const auto entry = find(state);
    if (entry == entries_.end()) return;
    std::erase(by_flags_[state.flags], entry);
    entries_.erase(entry);
  }

  [[nodiscard]] bool has(std::uint64_t flags) const {
    return std::any_of(by_flags_.begin(), by_flags_.end(),
                       [flags](const auto& row) { return (row.first & flags) != 0 && !row.second.empty(); });
  }
  [[nodiscard]] std::uint16_t current() const { return entries_.front()->id; }

 private:
  using Entries = std::list<const State*>;

  Entries::iterator find(const State& state) {
    const auto row = by_flags_.find(state.flags);
    if (row == by_flags_.end()) return entries_.end();
    const auto found =
        std::find_if(row->second.begin(), row->second.end(), [&](Entries::iterator each) { return *each == &state; });
    return found == row->second.end() ? entries_.end() : *found;
  }
  [[nodiscard]] bool blocked(const State& state) const {
    return std::any_of(entries_.begin(), entries_.end(), [&](const State* each) {
      return (each->flags & state.conflicts) != 0 && each->priority > state.priority;
    });
  }

  Entries entries_;
  std::unordered_map<std::uint64_t, std::vector<Entries::iterator>> by_flags_;
};

}  // namespace riposte::bench
