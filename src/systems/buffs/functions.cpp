#include "systems/buffs/install.hpp"

#include <algorithm>

#include "schema/registry.hpp"
#include "sim/sim.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {
namespace {

using Arguments = std::span<const Number>;

/// Folds `each(total, unit, slot)` over the instances of the unit that is the first argument.
template <class Each>
Number fold_instances(const Sim& sim, const Call& call, Arguments arguments, Each each) {
  Number total;
  const ConstUnit unit = sim.seen(to_unit(arguments[0]), call);
  if (!unit) return total;
  for (const BuffSlot& slot : ConstBuffList(sim.rules, unit)) total = each(total, unit, slot);
  return total;
}

bool is_of(const BuffSlot& slot, Number buff) { return Ref(slot.buff) == to_ref(buff); }

Number stacks_function(const Sim& sim, const Call& call, Arguments arguments) {
  return fold_instances(sim, call, arguments, [&](Number total, ConstUnit, const BuffSlot& slot) {
    return total + Number::of(is_of(slot, arguments[1]) ? slot.stacks : 0);
  });
}

Number own_stacks_function(const Sim& sim, const Call& call, Arguments arguments) {
  return fold_instances(sim, call, arguments, [&](Number total, ConstUnit, const BuffSlot& slot) {
    return total + Number::of(is_of(slot, arguments[1]) && slot.source == call.context.source ? slot.stacks : 0);
  });
}

Number remaining_function(const Sim& sim, const Call& call, Arguments arguments) {
  return fold_instances(sim, call, arguments, [&](Number most, ConstUnit unit, const BuffSlot& slot) {
    if (!is_of(slot, arguments[1])) return most;
    const Tick deadline = last_deadline(sim.rules, unit, slot);
    return std::max(
        most, deadline == never ? Number::max() : Number::ratio((deadline - sim.start()).value, sim.rules.tick_rate));
  });
}

Number source_function(const Sim& sim, const Call& call, Arguments arguments) {
  return fold_instances(sim, call, arguments, [&](Number newest, ConstUnit, const BuffSlot& slot) {
    return is_of(slot, arguments[1]) ? to_number(slot.source) : newest;
  });
}

Number variable_function(const Sim& sim, const Call& call, Arguments arguments) {
  return fold_instances(sim, call, arguments, [&](Number total, ConstUnit unit, const BuffSlot& slot) {
    if (!is_of(slot, arguments[1])) return total;
    const std::vector<BuffVariable>& variables = sim.rules[slot.buff].variables;
    for (std::size_t i = 0; i < variables.size(); ++i) {
      if (Ref(variables[i].name) == to_ref(arguments[2])) total += ConstBuffList(sim.rules, unit).cells(slot)[i];
    }
    return total;
  });
}

Number labelled_function(const Sim& sim, const Call& call, Arguments arguments) {
  return fold_instances(sim, call, arguments, [&](Number total, ConstUnit, const BuffSlot& slot) {
    const bool counts =
        !slot.is(BuffSlot::dormant) && sim.rules[slot.buff].labels.has(FlagId::of(to_ref(arguments[1])));
    return total + Number::of(counts ? 1 : 0);
  });
}

Number shield_property(const Sim& sim, const Call&, ConstUnit unit) {
  const ConstBuffList list(sim.rules, unit);
  Number total;
  for (const BuffSlot& slot : list) total += slot.is(BuffSlot::dormant) ? Number{} : shield_left(sim.rules, unit, slot);
  return total;
}

Number unit_function(const Sim&, const Call&, Arguments arguments) { return arguments[0]; }

template <std::uint16_t Mark>
Number mark_function(const Sim&, const Call& call, Arguments) {
  return Number::of((call.signal_marks.value_or(call.context.marks) & Mark) != 0 ? 1 : 0);
}

}  // namespace

void install_buff_functions(Registry& registry) {
  registry.functions.insert(
      registry.functions.end(),
      {{"stacks", "The stacks of all the unit's instances of a buff.", true, {Kind::buff}, stacks_function},
       {"ownStacks", "The same, of those that `source` applied.", true, {Kind::buff}, own_stacks_function},
       {"remaining",
        "The seconds until the unit's last instance of a buff ends.",
        true,
        {Kind::buff},
        remaining_function},
       {"sourceOf", "Who applied the unit's newest instance of a buff.", true, {Kind::buff}, source_function},
       {"variable",
        "A buff's variable, summed over the unit's instances.",
        true,
        {Kind::buff, Kind::symbol},
        variable_function},
       {"labelled", "How many awake buffs with a label the unit has.", true, {Kind::flag}, labelled_function},
       {"unit", "The unit that a resource holds, as in `unit(prey).health`.", false, {Kind::none}, unit_function},
       {"isAttack", "Whether this is part of a basic attack.", false, {}, mark_function<marks::attack>},
       {"isCritical", "Whether this damage is a critical hit.", false, {}, mark_function<marks::critical>},
       {"isPeriodic", "Whether this comes from a pulse.", false, {}, mark_function<marks::periodic>},
       {"isReflected", "Whether this comes from a reflection.", false, {}, mark_function<marks::reflected>},
       {"isTriggered", "Whether this comes from a trigger.", false, {}, mark_function<marks::triggered>}});
  registry.properties.push_back({"shield", "What the unit's shields can still absorb.", shield_property});
}

}  // namespace riposte::detail
