#include "rules/registry.hpp"
#include "states/notices.hpp"
#include "states/signal.hpp"
#include "states/stack.hpp"

namespace riposte::detail {
namespace {

std::size_t stack_bytes(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  return RelativeList<Entry>::bytes_for(static_cast<std::size_t>(type.max_states));
}

void stack_fields(Fields& f, std::string_view /*name*/, const RuleSet& /*rules*/, const UnitTypeDef& type,
                  std::span<std::byte> bytes) {
  std::size_t bases = 0;
  RelativeList<Entry>(bytes).visit(f, "stack", [&](Entry& entry) {
    entry.fields(f);
    if (!entry.state) f.reject("an entry has no state");
    if ((entry.owner.kind == OwnerKind::base) != (entry.state == type.base)) f.reject("an entry is wrongly the base");
    if (entry.owner.kind == OwnerKind::base && entry.suspended == 0) ++bases;
  });
  if (bases != 1) f.reject("a stack does not have one active base state");
}

void rebuild_flags(Sim& sim, Unit unit) {
  unit->flags = unit.type().flags;
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0) unit->flags |= sim.rules[entry.state].flags;
  }
}

void signal_activation(Sim& sim, Unit unit, const EntryNotice& notice) {
  if (notice.change != EntryChange::activated && notice.change != EntryChange::deactivated) return;
  const SignalId signal =
      notice.change == EntryChange::activated ? signals::state_activated : signals::state_deactivated;
  Context context = Context::of(unit, notice.owner.def);
  context.what = notice.state;
  raise_signal(sim, unit, signal, context);
}

}  // namespace

void install_states(Registry& registry) {
  registry.unit_parts.push_back({"stack", Entry::slot, &stack_bytes, &stack_fields});
  registry.scratch.push_back({Notices::slot, [](const RuleSet&, const WorldOptions&) -> std::shared_ptr<void> {
                                return std::make_shared<Notices>();
                              }});
  registry.on(Moment::loaded, &rebuild_flags);
  registry.state_listeners.push_back(&signal_activation);
}

}  // namespace riposte::detail
