#include "schema/registry.hpp"
#include "sim/signals.hpp"
#include "systems/states/notices.hpp"
#include "systems/states/stack.hpp"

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

void gather_state_interests(RuleSet& rules) {
  std::vector<ChangeSet>& wanted = rules.shared<Interests>().changes;
  wanted.resize(rules.count(Kind::state) + 1);
  for (const StateId state : rules.all<StateId>()) {
    for (const StateListener& listener : rules.registry().state_listeners)
      wanted[state.value] |= listener.wants_of_state(rules, rules[state]);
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

void Entry::fields(Fields& f) {
  f("state", state);
  f.bounded("suspended", suspended, 0, 1);
  f.bounded("marks", marks, 0, activated | entered | held);
  f.bounded("ownerKind", owner.kind, 0, owner_kind_count - 1);
  f.bounded("debuff", owner.debuff, 0, 1);
  f("ownerPart", owner.part);
  f("owner", owner.def);
  f("ownerInstance", owner.instance);
  f("addedAt", added_at);
  f("endsAt", ends_at);
  f("pausedAt", paused_at);
}

void install_states(Registry& registry) {
  registry.definition<Kind::state>("State");
  install_state_elements(registry);
  registry.unit_parts.push_back({"stack", UnitParts::slot<Entry>, &stack_bytes, &stack_fields});
  registry.scratch<Notices>();
  registry.on(Moment::loaded, &rebuild_flags);
  // A new unit's stack is judged only once the other systems have filled in their parts.
  registry.on(Moment::create, &add_base_state);
  registry.on(Moment::spawn, &judge_stack);
  registry.state_listeners.push_back({&signal_activation, [](const RuleSet& rules, const StateDef&) -> ChangeSet {
                                        const bool named = rules[signals::state_activated].used ||
                                                           rules[signals::state_deactivated].used;
                                        return named ? changes(EntryChange::activated, EntryChange::deactivated) : 0;
                                      }});
  registry.finish_last.push_back(&gather_state_interests);
}

}  // namespace riposte::detail
