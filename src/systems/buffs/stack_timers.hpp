#pragma once

#include <cstdint>

#include "sim/sim.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {

// The deadlines of a `stacking="timed"` instance. Its own `ends_at` is that of its last stacks, and each timer says how
// much earlier some others go. So whatever moves `ends_at`, such as a pause, moves them all.

/// Those in use come first: by instance, and then soonest first.
struct StackTimer {
  std::uint32_t serial;  ///< of the instance
  std::int32_t lead;     ///< ticks before its `ends_at`
  std::int32_t stacks;

  constexpr void fields(FieldRows& f) {
    f("serial", serial).within(1, UINT32_MAX);
    f("lead", lead).within(1, INT32_MAX);
    f("stacks", stacks).within(1, most_stacks);
  }
};

/// Adds stacks that go at `deadline`, and moves `ends_at` if that is later. Past `limit` they replace the soonest.
void add_timed_stacks(Sim& sim, Unit unit, BuffSlot& slot, std::int32_t count, std::int32_t limit, Tick deadline);
/// Takes the stacks that would go first off the timers. It leaves `slot.stacks` to the caller.
void forget_soonest_stacks(Unit unit, const BuffSlot& slot, std::int32_t count);
/// Of those that go before `ends_at`.
[[nodiscard]] std::int32_t stacks_due(ConstUnit unit, const BuffSlot& slot, Tick now);
/// When the next stack goes.
[[nodiscard]] Tick next_stack_deadline(ConstUnit unit, const BuffSlot& slot);

void install_stack_timers(Registry& registry);

}  // namespace riposte::detail
