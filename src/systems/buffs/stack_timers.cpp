#include "systems/buffs/stack_timers.hpp"

#include <algorithm>
#include <tuple>

#include "schema/registry.hpp"
#include "sim/fields.hpp"

namespace riposte::detail {
namespace {

auto timers_in_use(UnitHandle auto unit) {
  const auto all = unit.template part<StackTimer>();
  const auto end = std::partition_point(all.begin(), all.end(), [](const StackTimer& it) { return it.serial != 0; });
  return all.first(static_cast<std::size_t>(end - all.begin()));
}

auto timers_of(UnitHandle auto unit, const BuffSlot& slot) {
  const auto used = timers_in_use(unit);
  const auto first =
      std::partition_point(used.begin(), used.end(), [&](const StackTimer& it) { return it.serial < slot.serial; });
  const auto last =
      std::partition_point(first, used.end(), [&](const StackTimer& it) { return it.serial == slot.serial; });
  return used.subspan(static_cast<std::size_t>(first - used.begin()), static_cast<std::size_t>(last - first));
}

void remove_empty_timers(std::span<StackTimer> used) {
  std::fill(std::remove_if(used.begin(), used.end(), [](const StackTimer& it) { return it.stacks == 0; }), used.end(),
            StackTimer{});
}

bool timer_precedes(const StackTimer& a, const StackTimer& b) {
  return a.serial != b.serial ? a.serial < b.serial : a.lead > b.lead;
}

/// With no room for a timer, the stacks stay as long as the instance.
void add_timer(Sim& sim, Unit unit, const BuffSlot& slot, StackTimer timer) {
  if (timer.stacks <= 0 || timer.lead <= 0) return;
  const std::span<StackTimer> used = timers_in_use(unit);
  StackTimer* const end = used.data() + used.size();
  StackTimer* const place = std::lower_bound(used.data(), end, timer, timer_precedes);
  if (place != end && !timer_precedes(timer, *place)) {
    place->stacks = std::min(place->stacks + timer.stacks, most_stacks);
  } else if (used.size() == unit.part<StackTimer>().size()) {
    sim.emit({.type = EventType::pool_full, .reason = Reason::full, .unit = unit.id(), .what = slot.buff});
  } else {
    std::copy_backward(place, end, end + 1);
    *place = timer;
  }
}

/// Stored timers may be of an instance that the rules have lost.
void tidy_loaded_timers(Sim& sim, Unit unit) {
  const std::span<StackTimer> used = timers_in_use(unit);
  for (StackTimer& timer : used) {
    const BuffSlot* slot = ConstBuffList(sim.rules, unit).find(timer.serial);
    if (slot == nullptr || !sim.rules[slot->buff].timed) timer.stacks = 0;
  }
  std::sort(used.begin(), used.end(), [](const StackTimer& a, const StackTimer& b) {
    return std::tie(a.serial, b.lead, a.stacks) < std::tie(b.serial, a.lead, b.stacks);
  });
  remove_empty_timers(used);
}

}  // namespace

void add_timed_stacks(Sim& sim, Unit unit, BuffSlot& slot, std::int32_t count, std::int32_t limit, Tick deadline) {
  const std::int32_t total = std::min(slot.stacks + count, std::max<std::int32_t>(limit, slot.stacks));
  forget_soonest_stacks(unit, slot, slot.stacks + count - total);
  if (deadline > slot.ends_at) {
    const std::int32_t later = (deadline - slot.ends_at).value;
    std::int32_t last_stacks = total - count;
    for (StackTimer& timer : timers_of(unit, slot)) {
      timer.lead = (Tick{timer.lead} + Ticks{later}).value;
      last_stacks -= timer.stacks;
    }
    add_timer(sim, unit, slot, {slot.serial, later, last_stacks});
    slot.ends_at = deadline;
  } else {
    add_timer(sim, unit, slot, {slot.serial, (slot.ends_at - deadline).value, count});
  }
  slot.stacks = static_cast<std::uint16_t>(total);
}

void forget_soonest_stacks(Unit unit, const BuffSlot& slot, std::int32_t count) {
  if (count <= 0) return;
  for (StackTimer& timer : timers_of(unit, slot)) {
    const std::int32_t taken = std::min(timer.stacks, count);
    timer.stacks -= taken;
    count -= taken;
  }
  remove_empty_timers(timers_in_use(unit));
}

std::int32_t stacks_due(ConstUnit unit, const BuffSlot& slot, Tick now) {
  std::int32_t due = 0;
  for (const StackTimer& timer : timers_of(unit, slot)) {
    if (slot.ends_at.value - timer.lead > now.value) break;
    due += timer.stacks;
  }
  return due;
}

Tick next_stack_deadline(ConstUnit unit, const BuffSlot& slot) {
  const std::span<const StackTimer> timers = timers_of(unit, slot);
  return timers.empty() ? slot.ends_at : Tick{std::max(slot.ends_at.value - timers.front().lead, 0)};
}

void install_stack_timers(Registry& registry) {
  registry.unit_parts.push_back({"stackTimers", UnitParts::slot<StackTimer>,
                                 [](const RuleSet&, const UnitTypeDef& type) {
                                   return static_cast<std::size_t>(type.facet<BuffRoom>().stack_timers) *
                                          sizeof(StackTimer);
                                 },
                                 custom_part([](FieldVisitor& f, std::span<std::byte> bytes) {
                                   visit_used<StackTimer>(f, "stackTimerCount", "stackTimers", bytes,
                                                          [](const StackTimer& it) { return it.serial != 0; });
                                 })});
  registry.on(Moment::loaded, &tidy_loaded_timers);
}

}  // namespace riposte::detail
