#include "systems/actions/cancel.hpp"

#include <algorithm>
#include <tuple>

#include "sim/evaluate.hpp"
#include "systems/actions/frames.hpp"
#include "systems/actions/play.hpp"

namespace riposte::detail {
namespace {

/// A tag that counts now.
struct ShownTag {
  std::int32_t priority = 0;
  Ticks buffer{};
};

CancelSwitch::Setting tag_setting(const Sim& sim, ConstUnit unit, SymbolId tag) {
  const CancelSwitch* found = tag_switch(sim.rules, unit, tag);
  if (found == nullptr || local_time(unit, sim.now()) >= found->until) return CancelSwitch::Setting::as_written;
  return found->setting;
}

/// An opened tag counts on the frames for which the action declares it, or on all if it declares it for none.
template <class Visit>
void each_shown_tag(const Sim& sim, ConstUnit unit, const Stance& stance, SymbolId tag, const Visit& visit) {
  const CancelSwitch::Setting setting = tag_setting(sim, unit, tag);
  if (setting == CancelSwitch::Setting::closed) return;
  const bool opened = setting == CancelSwitch::Setting::open;
  if (stance.action == nullptr) {
    if (opened || listed(actor_of(unit.type()).idle_tags, tag)) visit(ShownTag{});
    return;
  }
  bool declared = false;
  for (const CancelTagDef& def : stance.action->tags) {
    if (def.tag != tag) continue;
    declared = true;
    if (!(def.active || opened) || !def.frames.meets(stance.from, stance.to)) continue;
    if (!def.condition.given || holds(sim, def.condition, action_call(unit, *stance.action)))
      visit(ShownTag{def.priority, def.buffer});
  }
  if (opened && !declared) visit(ShownTag{});
}

bool route_is_open(const RuleSet& rules, ConstUnit unit, const CancelDef& cancel) {
  if (!cancel.route) return true;
  const CancelSwitch::Setting setting = route_switch(rules, unit, cancel.route)->setting;
  return setting == CancelSwitch::Setting::as_written ? !cancel.locked : setting == CancelSwitch::Setting::open;
}

const std::vector<CommandDef>& commands_of(const RuleSet& rules, const ActionDef& action, const KnownAction* known) {
  return known != nullptr && known->commands ? rules[known->commands].commands : action.commands;
}

/// Calls `visit` with each way in which a known action that `wanted` accepts could cancel the stance.
template <class Wanted, class Visit>
void each_cancel(const Sim& sim, ConstUnit unit, const Stance& stance, const Wanted& wanted, const Visit& visit) {
  const std::vector<ActionId>& repertoire = actor_of(unit.type()).repertoire;
  const std::span<const KnownAction> known = unit.part<KnownAction>();
  for (std::size_t i = 0; i < known.size(); ++i) {
    const ActionDef& action = sim.rules[repertoire[i]];
    if (known[i].known == 0 || !wanted(action)) continue;
    for (const CancelDef& cancel : action.cancels) {
      if (!route_is_open(sim.rules, unit, cancel)) continue;
      for (const SymbolId tag : cancel.tags) {
        each_shown_tag(sim, unit, stance, tag, [&](const ShownTag& shown) {
          const std::int64_t priority = std::int64_t{action.priority} + cancel.priority + shown.priority;
          visit(Candidate{&action, &cancel, priority, cancel.frame, {}}, known[i], shown.buffer);
        });
      }
    }
  }
}

void offer_candidate(const Sim& sim, ConstUnit unit, const Candidate& candidate, Candidate& best) {
  if (!candidate.beats(best)) return;
  const Call call{Context::of(unit, candidate.action->ref)};
  if (holds(sim, candidate.action->condition, call) && holds(sim, candidate.cancel->condition, call) &&
      check_action(sim, unit, ActionId::of(candidate.action->ref)).accepted()) {
    best = candidate;
  }
}

const CancelSwitch* cancel_switch_at(ConstUnit unit, std::size_t index) {
  const std::span<const CancelSwitch> switches = unit.part<CancelSwitch>();
  return index < switches.size() ? &switches[index] : nullptr;
}

}  // namespace

Stance stance_of(const RuleSet& rules, ConstUnit unit) {
  const ActionDef* action = action_of(rules, unit);
  if (action == nullptr) return {};
  const Playing& playing = *playing_of(unit);
  return {action, playing.first_swept(*action), playing.at.frame};
}

bool Candidate::beats(const Candidate& other) const {
  if (!*this || !other) return action != nullptr;
  const auto order = [](const Candidate& c) {
    return std::make_tuple(-c.priority, c.input.strays - c.input.keys, c.input.strays, c.action->rank, c.frame,
                           c.cancel - c.action->cancels.data());
  };
  return order(*this) < order(other);
}

Candidate choose_by_command(const Sim& sim, ConstUnit unit, const Stance& stance) {
  Candidate best;
  if (!input_pending(sim, unit)) return best;
  const bool sustained = stance.action != nullptr && is_sustained(sim.rules, unit, *stance.action);
  const auto try_commands = [&](const Candidate& way, const std::vector<CommandDef>& commands, Ticks buffer) {
    for (const CommandDef& command : commands) {
      const auto match = match_command(sim, unit, command, buffer.value != 0 ? buffer : command.buffer);
      if (!match) continue;
      Candidate candidate = way;
      candidate.input = *match;
      candidate.priority -= std::int64_t{command.stray_penalty} * match->strays;
      // Keys that are only held would restart their action on every tick, or flip between two.
      const bool only_held = match->last.value < 0;
      if (only_held && (way.action == stance.action || (sustained && candidate.priority <= stance.action->priority)))
        continue;
      offer_candidate(sim, unit, candidate, best);
    }
  };
  each_cancel(
      sim, unit, stance, [](const ActionDef&) { return true; },
      [&](const Candidate& way, const KnownAction& known, Ticks buffer) {
        try_commands(way, way.cancel->commands, buffer);
        if (way.cancel->commands.empty() || way.cancel->adds_commands)
          try_commands(way, commands_of(sim.rules, *way.action, &known), buffer);
      });
  return best;
}

Candidate choose_by_name(const Sim& sim, ConstUnit unit, SymbolId name) {
  Candidate best;
  each_cancel(
      sim, unit, stance_of(sim.rules, unit), [&](const ActionDef& action) { return action.shared_name == name; },
      [&](const Candidate& way, const KnownAction&, Ticks) { offer_candidate(sim, unit, way, best); });
  return best;
}

bool is_sustained(const RuleSet& rules, ConstUnit unit, const ActionDef& action) {
  if (!action.sustained) return false;
  const auto& commands = commands_of(rules, action, known_action(unit, ActionId::of(action.ref)));
  return std::any_of(commands.begin(), commands.end(), [&](const CommandDef& command) {
    return !command.held.empty() && keys_held(rules, unit, command);
  });
}

bool shows_tag(const Sim& sim, ConstUnit unit, SymbolId tag) {
  bool shown = false;
  each_shown_tag(sim, unit, stance_of(sim.rules, unit), tag, [&](const ShownTag&) { shown = true; });
  return shown;
}

const KnownAction* known_action(ConstUnit unit, ActionId action) {
  const std::span<const KnownAction> known = unit.part<KnownAction>();
  const std::size_t place = place_in(actor_of(unit.type()).repertoire, action);
  return place < known.size() ? &known[place] : nullptr;
}

const CancelSwitch* tag_switch(const RuleSet& rules, ConstUnit unit, SymbolId tag) {
  const std::vector<SymbolId>& tags = rules.shared<ActionTables>().switched_tags;
  const std::size_t place = place_in(tags, tag);
  return place < tags.size() ? cancel_switch_at(unit, place) : nullptr;
}

const CancelSwitch* route_switch(const RuleSet& rules, ConstUnit unit, SymbolId route) {
  const ActionTables& tables = rules.shared<ActionTables>();
  return cancel_switch_at(unit, tables.switched_tags.size() + place_in(tables.routes, route));
}

void reset_tag_switches(const RuleSet& rules, Unit unit, bool keep_timed) {
  const std::span<CancelSwitch> switches = unit.part<CancelSwitch>();
  if (switches.empty()) return;
  for (CancelSwitch& tag : switches.first(rules.shared<ActionTables>().switched_tags.size())) {
    if (!keep_timed || tag.until == never) tag = {};
  }
}

}  // namespace riposte::detail
