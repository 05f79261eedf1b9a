#include "soak/invariants.hpp"

#include <algorithm>

#include "schema/expressions/code.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/items/inventory.hpp"
#include "systems/space/body_check.hpp"
#include "systems/states/entry.hpp"

namespace riposte::test {
namespace {

std::string broken_stack(const detail::RuleSet& rules, detail::ConstUnit unit) {
  detail::FlagSet shown = unit.type().flags;
  const detail::StateDef* above = nullptr;
  for (const detail::Entry& entry : stack_of(unit)) {
    const detail::StateDef& def = rules[entry.state];
    bool blocked = false;
    for (const detail::Entry& other : stack_of(unit)) {
      const detail::StateDef& rival = rules[other.state];
      blocked = blocked || (other.suspended == 0 && rival.force > def.force && rival.flags.any(def.conflicts));
    }
    blocked = blocked && entry.state != unit.type().base;
    if (blocked && entry.suspended == 0) return def.name + " is active and blocked";
    if (!blocked && entry.suspended != 0 && (entry.marks & detail::Entry::held) == 0) {
      return def.name + " is suspended and free";
    }
    if (above != nullptr && above->priority < def.priority) return def.name + " is out of order";
    if (unit->alive == 0 && entry.owner.kind == detail::OwnerKind::skill) return def.name + " is held by a dead caster";
    if (entry.suspended == 0) shown |= def.flags;
    above = &def;
  }
  return shown.all(unit->flags) && unit->flags.all(shown) ? "" : "its flags are not those of its active entries";
}

/// Each passive of an item belongs to one active copy, and no two copies have one serial.
std::string broken_items(const detail::RuleSet& rules, detail::ConstUnit unit) {
  const std::span<const detail::ItemCopy> slots = unit.part<detail::ItemCopy>();
  for (const detail::ItemCopy& copy : slots) {
    if (!copy.item) continue;
    if (copy.count == 0 || (copy.uses == 0 && terms_of(rules, copy.item).runs_out())) return "it holds a spent copy";
    if (copy_numbered(unit, copy.serial) != &copy) return "two of its copies have one serial";
  }
  for (const detail::BuffSlot& instance : detail::ConstBuffList(rules, unit)) {
    const auto holds_it = [&](const detail::ItemCopy& copy) {
      return is_active(unit, copy) && std::count(copy.passives.begin(), copy.passives.end(), instance.serial) == 1;
    };
    if (instance.is(detail::BuffSlot::of_item) && std::count_if(slots.begin(), slots.end(), holds_it) != 1)
      return rules[instance.buff].name + " outlives its item";
  }
  return {};
}

/// Rules may give a built-in resource bounds of their own, and then `min` wins. Computed ones are not checked.
bool out_of_bounds(const detail::AttributeDef& def, Number value, detail::ConstUnit unit, AttributeId usual_max) {
  const bool usual = def.max.code.size() == 1 && def.max.code[0].a == usual_max.value &&
                     static_cast<detail::Op>(def.max.code[0].op) == detail::Op::attribute;
  if (!def.min.is_constant() || !(usual || def.max.is_constant())) return false;
  const Number max = usual ? unit.value(usual_max) : def.max.constant;
  return value < def.min.constant || value > std::max(max, def.min.constant);
}

}  // namespace

std::string broken_invariant(const World& world) {
  const detail::Sim& sim = detail::Access::sim(world);
  for (const UnitId id : world.units()) {
    const detail::ConstUnit unit = sim.find(id);
    std::string problem = broken_stack(sim.rules, unit);
    if (problem.empty()) problem = broken_items(sim.rules, unit);
    const Number health = unit.value(detail::attributes::health);
    const Number mana = unit.value(detail::attributes::mana);
    if (out_of_bounds(sim.rules[detail::attributes::health], health, unit, detail::attributes::max_health)) {
      problem = "health is " + to_string(health);
    }
    if (out_of_bounds(sim.rules[detail::attributes::mana], mana, unit, detail::attributes::max_mana)) {
      problem = "mana is " + to_string(mana);
    }
    if (unit->alive == 0 && health.raw > 0) problem = "it is dead and has health";
    if (!problem.empty()) return "unit " + std::to_string(detail::index_of(id)) + ": " + problem;
  }
  if (const auto found = detail::find_misplaced_unit(sim)) {
    return "unit " + std::to_string(detail::index_of(found->unit)) + ": it stands in " +
           (found->body ? "unit " + std::to_string(detail::index_of(found->body))
                        : std::string(sim.rules.name(found->wall)));
  }
  return {};
}

std::string difference_between(const World& left, const World& right) {
  if (left.checksum() == right.checksum()) return {};
  const auto found = detail::first_difference(detail::Access::sim(left), detail::Access::sim(right));
  if (!found) return "the checksums differ, and no field does";
  return "unit " + std::to_string(detail::index_of(found->unit)) + ": " + found->field + " is " + found->left +
         " and " + found->right;
}

void EnterExitLedger::reset(const World& world) {
  entered_.clear();
  for (const UnitId id : world.units()) entered_[id] = world.unit(id)->current();
}

std::string EnterExitLedger::check(const World& world) {
  if (world.dropped_events() != 0) {
    reset(world);
    return {};
  }
  for (const Event& event : world.events()) {
    if (event.type == EventType::unit_spawned) entered_[event.unit] = {};
    if (event.type != EventType::state_entered && event.type != EventType::state_exited) continue;
    StateId& open = entered_[event.unit];
    const bool enters = event.type == EventType::state_entered;
    if (open != (enters ? StateId{} : StateId::of(event.what))) {
      return std::string(world.rules().name(event.what)) + " is entered or exited out of turn";
    }
    open = enters ? StateId::of(event.what) : StateId{};
  }
  for (auto row = entered_.begin(); row != entered_.end();) {
    const std::optional<UnitView> unit = world.unit(row->first);
    if (unit && unit->current() != row->second) return "the current state is not the one that was entered";
    row = unit ? std::next(row) : entered_.erase(row);
  }
  return {};
}

}  // namespace riposte::test
