#pragma once

#include "block/entry.hpp"
#include "block/order_memory.hpp"
#include "block/sim.hpp"

namespace riposte::detail {

[[nodiscard]] bool machines_may_change(const Sim& sim, Unit unit);

/// False when no listener would do anything about the change. A machine may have to start, pause or stop, and an
/// order may be waiting for any entry to go.
[[nodiscard]] RIPOSTE_INLINE bool has_listener(const Sim& sim, Unit unit, StateId state, EntryChange change) {
  if ((sim.audience.changes[state.value] >> static_cast<int>(change) & 1) != 0) return true;
  if (change == EntryChange::entered || change == EntryChange::exited) return false;
  if (change == EntryChange::deactivated && current_order(unit).type != InputType::none) return true;
  return !unit.bytes(MachineMemory::slot).empty() && machines_may_change(sim, unit);
}

/// What happened to entries, kept until the stack has settled so that nobody sees it half judged.
class Notices {
 public:
  static constexpr std::size_t slot = slot_of(System::core, 0);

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
  bool telling_listeners_ = false;
};

}  // namespace riposte::detail
