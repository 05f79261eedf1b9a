#include "sim/sim.hpp"

#include <algorithm>
#include <cstring>

#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

WorldOptions within_limits(WorldOptions options) {
  constexpr std::uint32_t most_pooled = 1U << 20;
  constexpr std::uint32_t most_queued = 1U << 24;
  options.max_units = std::min(options.max_units, most_units);
  options.max_projectiles = std::min(options.max_projectiles, most_pooled);
  options.max_zones = std::min(options.max_zones, most_pooled);
  if (options.max_queued_effects == 0) options.max_queued_effects = 1024 + 8 * options.max_units;
  options.max_queued_effects = std::min(options.max_queued_effects, most_queued);
  options.max_events = std::min(options.max_events, most_queued);
  return options;
}

}  // namespace

Sim::Sim(const RuleSet& rule_set, const WorldOptions& world_options)
    : rules(rule_set),
      registry(rule_set.registry()),
      options(within_limits(world_options)),
      arena(rules, options),
      log(options.max_events),
      written_(options.max_units),
      awake_(options.max_units / 64 + 1),
      units_(options.max_units) {
  for (const ScratchType& type : registry.scratch_types) scratch_[type.slot] = type.make(rules, options);
}

const std::byte* Sim::copy_to_shadow(ConstUnit unit) {
  const Layout& layout = unit.type().layout;
  std::byte* const shadow = std::exchange(next_shadow_, next_shadow_ + layout.size);
  std::size_t from = sizeof(Schedule);
  for (const Layout::RoomyPart& part : layout.roomy_parts) {
    std::memcpy(shadow + from, unit.block() + from, part.extent.offset + part.bytes_in_use(rules, unit) - from);
    from = part.extent.offset + part.extent.size;
  }
  std::memcpy(shadow + from, unit.block() + from, layout.size - from);
  return shadow;
}

std::span<const UnitId> Sim::units() const {
  if (units_revision_ != revision) {
    units_revision_ = revision;
    units_.clear();
    std::uint32_t index = 0;
    for (const UnitSlot slot : arena.table()) {
      if (slot.live != 0) units_.push(make_unit_id(index, slot.generation));
      ++index;
    }
  }
  return units_.span();
}

void Sim::announce(Moment moment, Unit unit) {
  for (const UnitHook hook : registry.moments[static_cast<std::size_t>(moment)]) hook(*this, unit);
}

void Nested::report_cut(Sim& sim, const Call& call) {
  if (sim.cut_) return;
  sim.cut_ = true;
  sim.emit({.type = EventType::chain_cut,
            .reason = sim.depth_ > most_depth ? Reason::too_deep : Reason::too_much_work,
            .unit = call.context.self,
            .by = call.context.by,
            .rule = call.where});
}

}  // namespace riposte::detail
