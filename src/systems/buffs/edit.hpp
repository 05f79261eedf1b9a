#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/buffer.hpp"
#include "systems/buffs/attribute_values.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {

/// An instance that has ended, and whose hooks have yet to run.
struct EndedBuff {
  BuffSlot slot;
  Context context;
  std::array<Number, most_buff_variables> variables;
  EventKey event;
  Reason reason;
};

struct EndedBuffs {
  EndedBuffs(const RuleSet& rules, const WorldOptions& /*options*/)
      : stack(rules.shared<BuffRules>().most_buffs * (Nested::most_depth + 2)) {}
  Buffer<EndedBuff> stack;   ///< those of each open edit, innermost last
  std::uint32_t muting = 0;  ///< how many open edits have changed what immunities mute
};

/// One change to a unit's buffs and their entries. At `commit`, attributes are computed once, the stack is judged
/// once, and then the hooks of what ended run, oldest first. Run no effects while it is open.
class BuffEdit {
 public:
  BuffEdit(Sim& sim, Unit unit);
  BuffEdit(const BuffEdit&) = delete;
  BuffEdit& operator=(const BuffEdit&) = delete;
  ~BuffEdit() { assert(committed_ && "an edit of buffs was not committed"); }

  /// Every edit must end with this, once.
  void commit();

  [[nodiscard]] const BuffList& list() const { return list_; }
  [[nodiscard]] StackEdit& stack() { return stack_; }

  /// Says that an instance of the buff came, or changed its stacks or values.
  void changed(const BuffDef& def);
  /// `by` and `other` are what and who ended it.
  void end(BuffSlot& slot, Reason reason, Ref by = {}, UnitId other = {}, Where rule = {});
  /// Takes stacks away, and ends the instance when none would be left.
  void drop_stacks(BuffSlot& slot, std::int32_t count, Reason reason, Ref by = {}, UnitId other = {});
  void set_dormant(BuffSlot& slot, bool dormant, const Verdict& why);
  /// Has `commit` work out again which instances an immunity leaves dormant.
  void review_immunities() { mutes_stale_ = true; }
  /// Makes each instance dormant or awake, as its entry now stands.
  void follow_entries();

  /// Ends, oldest first, each instance for which `chosen(slot)` is true.
  template <class Chosen>
  void end_if(Chosen chosen, Reason reason, Ref by = {}, UnitId other = {}, Where rule = {}) {
    for (BuffSlot* slot = list_.first(); slot != nullptr;) {
      BuffSlot* const next = list_.after(*slot);
      if (chosen(*slot)) end(*slot, reason, by, other, rule);
      slot = next;
    }
  }

 private:
  void apply_mutes();

  Sim& sim_;
  Unit unit_;
  BuffList list_;
  StackEdit stack_;
  std::size_t first_ended_;
  std::uint64_t stale_attributes_ = 0;
  bool committed_ = false;
  bool mutes_stale_ = false;
  bool side_stale_ = false;
  bool lapsed_ = false;
  bool signals_stale_ = false;
  Resources resources_ = Resources::follow;
};

/// An edit that only ends instances.
template <class Chosen>
void end_buffs(Sim& sim, Unit unit, Chosen chosen, Reason reason, Ref by = {}, UnitId other = {}, Where rule = {}) {
  BuffEdit edit(sim, unit);
  edit.end_if(chosen, reason, by, other, rule);
  edit.commit();
}

/// The `OwnerHook` of buffs.
void hear_entry(Sim& sim, Unit unit, const EntryNotice& notice);

}  // namespace riposte::detail
