#pragma once

#include <array>
#include <vector>

#include "schema/registry.hpp"
#include "sim/sim.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {

/// Whether a listener asks for this change of any entry on the unit, as it now is.
[[nodiscard]] bool has_unit_listener(const Sim& sim, ConstUnit unit, EntryChange change);

/// False when no listener has asked for the change.
[[nodiscard]] RIPOSTE_INLINE bool has_listener(const Sim& sim, ConstUnit unit, StateId state, EntryChange change) {
  return (sim.interests.changes[state.value] & changes(change)) != 0 || !sim.shortcuts ||
         ((sim.interests.changes_on_type[unit->type.value] & changes(change)) != 0 &&
          has_unit_listener(sim, unit, change));
}

/// What happened to entries, kept until the stack has settled so that nobody sees it half judged.
class Notices {
 public:
  Notices(const RuleSet& rules, const WorldOptions& /*options*/);

  /// The listeners that ask for a change on some units only.
  [[nodiscard]] const std::vector<StateListener>& unit_listeners(EntryChange change) const {
    return unit_listeners_[static_cast<std::size_t>(change)];
  }
  /// Queues the notice for its owner, for the listeners, or for both.
  void post(Sim& sim, const EntryNotice& notice, bool to_owner, bool to_listeners);
  /// Owners hear at once. Listeners hear in order, from the outermost call, which keeps enter and exit in pairs.
  void tell(Sim& sim, Unit unit) {
    if (owners_.size() + listeners_.size() != 0) drain(sim, unit);
  }

 private:
  class Ring {
   public:
    static constexpr std::size_t capacity = 16384;
    [[nodiscard]] std::size_t size() const { return end_ - begin_; }
    void push(const EntryNotice& notice) {
      if (size() < capacity) items_[end_++ % capacity] = notice;
    }
    EntryNotice pop() {
      const EntryNotice notice = items_[begin_++ % capacity];
      if (begin_ == end_) begin_ = end_ = 0;
      return notice;
    }

   private:
    Buffer<EntryNotice> items_{capacity};
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
  };

  void drain(Sim& sim, Unit unit);
  void tell_owners(Sim& sim);

  Ring owners_;
  Ring listeners_;
  std::array<std::vector<StateListener>, static_cast<std::size_t>(EntryChange::removed) + 1> unit_listeners_;
  bool telling_listeners_ = false;
};

}  // namespace riposte::detail
