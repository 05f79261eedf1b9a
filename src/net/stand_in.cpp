#include "net/stand_in.hpp"

#include <vector>

#include "schema/registry.hpp"
#include "systems/actions/state.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/space/state.hpp"
#include "systems/weapons/state.hpp"

namespace riposte::detail {
namespace {

/// Visits the nodes that pass `shown`, as if there were no others. When loading, each is a zeroed copy for `each` to
/// add.
template <class Node, class Shown, class Each>
void visit_shown(Fields& f, std::string_view name, const RelativeList<Node>& list, Shown shown, Each each) {
  std::vector<Node*> nodes;
  for (Node& node : list) {
    if (shown(node)) nodes.push_back(&node);
  }
  std::size_t count = nodes.size();
  f.enter(name, -1);
  f.bounded("size", count, 0, static_cast<std::int64_t>(list.capacity()));
  f.leave();
  for (std::size_t i = 0; i < count; ++i) {
    Node fresh{};
    f.enter(name, static_cast<std::int32_t>(i));
    each(f.loading() ? fresh : *nodes[i]);
    f.leave();
  }
}

void visit_public_stack(Fields& f, const RuleSet& rules, Unit unit) {
  const RelativeList<Entry> stack = stack_of(unit);
  const auto shown = [&](const Entry& entry) {
    const auto buff = BuffId::of(entry.owner.def);
    return !buff || !rules[buff].hidden;
  };
  if (f.loading()) unit->flags = unit.type().flags;
  bool based = false;
  visit_shown(f, "stack", stack, shown, [&](Entry& entry) {
    f("state", entry.state);
    f.bounded("suspended", entry.suspended, 0, 1);
    f.bounded("ownerKind", entry.owner.kind, 0, owner_kind_count - 1);
    f("owner", entry.owner.def);
    f("addedAt", entry.added_at);
    f("endsAt", entry.ends_at);
    based = based || (entry.state == unit.type().base && entry.suspended == 0);
    if (!f.loading()) return;
    if (!entry.state) return f.reject("an entry has no state");
    Entry& added = *stack.insert(nullptr);
    entry.link = added.link;
    added = entry;
    if (entry.suspended == 0) unit->flags |= rules[entry.state].flags;
  });
  if (!based) f.reject("a stack has no active base state");
}

void visit_public_buffs(Fields& f, const RuleSet& rules, Unit unit) {
  if (unit.bytes<BuffSlot>().empty()) return;
  const BuffList list(rules, unit);
  const auto shown = [&](const BuffSlot& slot) { return !rules[slot.buff].hidden; };
  visit_shown<BuffSlot>(f, "buffs", list, shown, [&](BuffSlot& given) {
    f("buff", given.buff);
    if (f.loading() && (!given.buff || !list.has_room(rules[given.buff], nullptr)))
      return f.reject("a buff does not fit");
    BuffSlot& slot = f.loading() ? list.append(given.buff) : given;
    // The true serial would tell how many hidden buffs came between.
    if (f.loading()) slot.serial = static_cast<std::uint32_t>(list.size());
    f.bounded("stacks", slot.stacks, 1, most_stacks);
    f("source", slot.source);
    f("appliedAt", slot.applied_at);
    f("endsAt", slot.ends_at);
    f.bounded("tie", slot.tie, 0, static_cast<std::int64_t>(Tie::kept));
    f.bounded("marks", slot.marks, 0, BuffSlot::dormant | BuffSlot::muted | BuffSlot::innate);
    const BuffDef& def = rules[slot.buff];
    if (def.step_cell != no_cell) f("decay", list.cells(slot)[def.step_cell]);
    for (const Shield& shield : def.shields)
      f.each("shields" + std::to_string(shield.cell), &list.cells(slot)[shield.cell], 1);
  });
}

void visit_public_weapon(Fields& f, Unit unit) {
  f.enter("weapon", -1);
  for (Hand& hand : unit.part<Hand>()) {
    f.bounded("held", hand.held, 0, static_cast<std::int64_t>(weapons_of(unit.type()).size()) - 1);
    f.bounded("phase", hand.phase, 0, static_cast<std::int64_t>(WeaponPhase::unequipping));
    f("phaseStart", hand.phase_start);
    f.bounded("swing", hand.swing, 0, static_cast<std::int64_t>(Swing::charge));
    if (hand.swing == Swing::none) continue;
    f("swingStart", hand.swing_start);
    f("swingEnd", hand.swing_end);
  }
  for (Handling& handling : unit.part<Handling>()) {
    f("aiming", handling.aiming);
    f("aimSince", handling.aim_since);
    f("aimTicks", handling.aim_ticks);
    f.bounded("motion", handling.motion, 0, static_cast<std::int64_t>(WeaponMotion::reload_end));
    if (handling.motion == WeaponMotion::none) continue;
    f("motionStart", handling.motion_start);
    f("motionEnd", handling.motion_end);
    f("paused", handling.paused);
    f("pausedAt", handling.paused_at);
  }
  f.leave();
}

void visit_public_action(Fields& f, const RuleSet& rules, Unit unit) {
  f.enter("action", -1);
  for (Playing& playing : unit.part<Playing>()) {
    f("action", playing.action);
    if (!playing.action) continue;
    f("startedAt", playing.started_at);
    f.bounded("frame", playing.at.frame, 1, rules[playing.action].length);
    if (f.loading()) playing.swept = 1;
  }
  f.leave();
}

}  // namespace

void visit_public_fields(Fields& f, const RuleSet& rules, Unit unit, std::span<const AttributeId> attributes) {
  f("team", unit->team);
  f("level", unit->level);
  f.bounded("alive", unit->alive, 0, 1);
  f("owner", unit->owner);
  f("number", unit->number);
  f("spawnedAt", unit->spawned_at);
  f("enteredAt", unit->entered_at);
  f("haltedUntil", unit->halted_until);
  f("position", unit->position);
  f("facing", unit->facing);
  f("pitch", unit->pitch);
  f.enter("values", -1);
  for (const AttributeId attribute : attributes) f(rules.name(attribute), unit.value(attribute));
  f.leave();
  visit_public_stack(f, rules, unit);
  visit_public_buffs(f, rules, unit);
  visit_public_weapon(f, unit);
  visit_public_action(f, rules, unit);
}

void visit_public_world(Fields& f, const Sim& sim) {
  for (const WorldPart& part : sim.registry.world_parts) {
    if (part.slot == WorldParts::slot<Projectile> || part.slot == WorldParts::slot<Zone> ||
        sim.arena.part(part.slot).empty())
      continue;
    part.fields(f, part.name, sim.rules, sim.arena.part(part.slot));
  }
}

}  // namespace riposte::detail
