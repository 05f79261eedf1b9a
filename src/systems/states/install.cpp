#include "schema/registry.hpp"
#include "sim/fields.hpp"
#include "sim/signals.hpp"
#include "systems/states/notices.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

std::size_t stack_bytes(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  return sizeof(StateBits) + RelativeList<Entry>::bytes_for(static_cast<std::size_t>(type.max_states));
}

void visit_stack(FieldVisitor& f, std::span<std::byte> bytes) {
  const auto shown = [&](const Entry& entry) { return !entry.owner.def || !f.rules.at(entry.owner.def).hidden; };
  std::size_t bases = 0;
  visit_list(f, "stack", RelativeList<Entry>(bytes.subspan(sizeof(StateBits))), shown, [&](Entry& entry) {
    f.rows(entry);
    if (!entry.state) return f.reject("an entry has no state");
    if (f.loading) *reinterpret_cast<StateBits*>(bytes.data()) |= f.rules[entry.state].bit | not_calm;
    const bool base = entry.owner.kind == OwnerKind::base;
    if (base != (entry.state == f.type->base)) return f.reject("an entry is wrongly the base");
    if (base && entry.suspended == 0) ++bases;
  });
  if (bases != 1) f.reject("a stack does not have one active base state");
}

void gather_state_interests(RuleSet& rules) {
  std::vector<ChangeSet>& wanted = rules.shared<Interests>().changes;
  wanted.resize(rules.count(Kind::state) + 1);
  for (const StateId state : rules.all<StateId>()) {
    for (const StateListener& listener : rules.registry().state_listeners)
      wanted[state.value] |= listener.wants_of_state(rules, rules[state]);
  }
  std::vector<ChangeSet>& on_type = rules.shared<Interests>().changes_on_type;
  on_type.resize(rules.count(Kind::unit_type) + 1);
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    for (const StateListener& listener : rules.registry().state_listeners) {
      if (rules[type].layout.parts[listener.part].size != 0) on_type[type.value] |= listener.unit_changes;
    }
  }
}

void signal_activation(Sim& sim, Unit unit, const EntryNotice& notice) {
  if (notice.change != EntryChange::activated && notice.change != EntryChange::deactivated) return;
  const SignalId signal =
      notice.change == EntryChange::activated ? signals::state_activated : signals::state_deactivated;
  Context context = Context::of(unit, notice.owner.def);
  context.what = notice.state;
  context.origin = {};  // `flags` means those of the state alone
  raise_signal(sim, unit, signal, context);
}

}  // namespace

void install_states(Registry& registry) {
  registry.definition<Kind::state>("State");
  install_state_elements(registry);
  registry.advice.push_back(&advise_on_conflicts);
  registry.unit_parts.push_back(
      {"stack", UnitParts::slot<Entry>, &stack_bytes, custom_part(visit_stack, Visibility::onlookers),
       [](const RuleSet&, ConstUnit unit) { return sizeof(StateBits) + stack_of(unit).bytes_in_use(); }});
  registry.scratch<Notices>();
  registry.on(Moment::loaded, [](Sim& sim, Unit unit) { refresh_flags(sim.rules, unit); });
  // A new unit's stack is judged only once the other systems have filled in their parts.
  registry.on(Moment::create, &add_base_state);
  registry.on(Moment::spawn, &judge_stack);
  registry.state_listeners.push_back({&signal_activation, [](const RuleSet& rules, const StateDef&) -> ChangeSet {
                                        const bool named = rules[signals::state_activated].used ||
                                                           rules[signals::state_deactivated].used;
                                        return named ? changes(EntryChange::activated, EntryChange::deactivated) : 0;
                                      }});
  registry.finish_last.push_back(&relate_states);
  registry.finish_last.push_back(&gather_state_interests);
}

}  // namespace riposte::detail
