#include "systems/skills/casting.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/signals.hpp"
#include "systems/buffs/attribute_values.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/skills/cooldowns.hpp"
#include "systems/skills/costs.hpp"
#include "systems/skills/demands.hpp"
#include "systems/skills/runner.hpp"
#include "systems/skills/values.hpp"
#include "systems/space/targeting.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

/// How many casts that start during a unit's turn also tick in it. The rest wait a tick, so casts that start each
/// other cannot hang a step.
constexpr std::uint32_t chained_casts = 32;

Event cast_event(EventType type, ConstUnit unit, const CastRecord& cast, const Call& call, Where rule) {
  Event event{type};
  event.unit = unit.id();
  event.other = cast.target;
  event.what = cast.skill;
  event.position = call.context.point;
  event.rule = rule;
  return event;
}

/// The variables of a copy's passive, which its tree has too. The tree works on its own, as they are each time it runs.
class SharedVariables {
 public:
  SharedVariables(Sim& sim, Unit unit, CastRecord& cast) : sim_(sim), unit_(unit), cast_(cast) {
    const SkillDef& item = sim.rules[cast.skill];
    own_ = TreeMemory(item.program, cast).variables().subspan(item.values.size(), item.program.shared_variables);
    const std::span<Number> stored = of_passive();
    std::copy(stored.begin(), stored.end(), own_.begin());
    std::copy(own_.begin(), own_.end(), before_.begin());
  }
  /// Only what the tree changed, since a trigger may have changed the others meanwhile.
  void write_back() const {
    const std::span<Number> stored = of_passive();
    bool changed = false;
    for (std::size_t i = 0; i < stored.size(); ++i) {
      changed = changed || own_[i] != before_[i];
      if (own_[i] != before_[i]) stored[i] = own_[i];
    }
    if (changed) refresh_attributes(sim_, unit_);
  }

 private:
  /// Empty once the copy has gone.
  [[nodiscard]] std::span<Number> of_passive() const {
    const BuffList list(sim_.rules, unit_);
    const BuffSlot* held = list.find(sim_.registry.items.passive_of(unit_, cast_.copy));
    return held != nullptr && held->buff == sim_.rules[cast_.skill].passive ? list.variables(*held)
                                                                            : std::span<Number>{};
  }

  Sim& sim_;
  Unit unit_;
  const CastRecord& cast_;
  std::span<Number> own_;
  std::array<Number, most_buff_variables> before_{};
};

/// Runs `body` on the cast's runner, which the outermost of nested calls then settles. The cast may be gone afterwards.
template <class Body>
RIPOSTE_INLINE void with_runner(Sim& sim, Unit unit, CastRecord& cast, Body body) {
  const SkillDef& skill = sim.rules[cast.skill];
  const bool outermost = !cast.is(CastRecord::busy);
  cast.set(CastRecord::busy);
  TreeRunner runner(sim, unit, skill.program, cast);
  if (outermost && cast.copy != 0 && skill.program.shared_variables != 0) {
    const SharedVariables shared(sim, unit, cast);
    body(runner);
    shared.write_back();
  } else {
    body(runner);
  }
  if (!outermost) return;
  if (cast.is(CastRecord::disturbed)) runner.settle();
  const CastList casts(sim.rules, unit);
  if (cast.is(CastRecord::ended)) {
    if (skill.state) release_state(sim, unit, owner_of(cast, 0));
    if (skill.cooldown_start == SkillDef::CooldownStart::end) retime_cooldowns(sim, unit);
    casts.header().unswept = 1;
  }
  cast.clear(CastRecord::busy);
  if (casts.header().unswept != 0) casts.sweep();
}

void aim_cast(const TreeProgram& program, CastRecord& cast, const CastAiming& aiming) {
  cast.target = aiming.target;
  if (!program.has_point) return;
  TreeMemory(program, cast).point() = aiming.point;
  cast.clear(CastRecord::has_point | CastRecord::relative);
  if (aiming.has_point) cast.set(CastRecord::has_point);
  if (aiming.relative) cast.set(CastRecord::relative);
}

EventKey announce_start(Sim& sim, Unit unit, CastRecord& cast, Where rule) {
  cast.started_at = sim.now();
  unit.wake(Stage::skills);
  const Call call = call_of(sim.rules[cast.skill].program, unit, cast);
  return sim.emit(cast_event(EventType::cast_started, unit, cast, call, rule));
}

EventKey announce_end(Sim& sim, Unit unit, CastRecord& cast, const Call& call, EventType type, Reason reason, Ref by) {
  cast.set(CastRecord::ended | CastRecord::disturbed);
  Event event = cast_event(type, unit, cast, call, sim.rules[cast.skill].where);
  event.reason = reason;
  event.by = by;
  event.obstacle = cause_of_state(sim, unit, by);
  return sim.emit(event);
}

/// Whether it is yet to commit, and would end if it lost its target.
bool watches_target(const SkillDef& skill, const CastRecord& cast) {
  return skill.needs_target && cast.target && !cast.is(CastRecord::committed | CastRecord::unpaid);
}

/// False when the cast has ended for want of its target.
bool keep_target(Sim& sim, Unit unit, CastRecord& cast) {
  const SkillDef& skill = sim.rules[cast.skill];
  const CastDemands& demands = skill.demands;
  const Call call = call_of(skill.program, unit, cast);
  const ConstUnit target = sim.seen(cast.target);
  if (!passes(sim, call, demands.filter, target)) {
    const EventKey cause = cause_of_loss(sim, cast.target);
    const Because because(sim, cause ? cause : sim.cause);
    end_cast(sim, unit, cast, Reason::target_lost, excluding_flag(sim, call, demands.filter, target));
    return false;
  }
  if (!demands.range.given ||
      in_reach(unit->position, target,
               buffered_range(sim, range_of(sim, unit, skill, demands, call), skill.range_buffer, call)))
    return true;
  end_cast(sim, unit, cast, Reason::out_of_range);
  return false;
}

/// Tells of a tree that has failed: where, and with the last refusal that its tick brought, if there was one.
EventKey announce_failure(Sim& sim, Unit unit, CastRecord& cast, const TreeRunner& runner, std::size_t first_event) {
  cast.set(CastRecord::ended | CastRecord::disturbed);
  Event event = cast_event(EventType::cast_finished, unit, cast, runner.call(), runner.call().where);
  event.reason = Reason::failed;
  event.by = runner.refusal().by;
  for (const Event& earlier : sim.log.events().subspan(first_event)) {
    const bool refusal = earlier.type == EventType::state_refused || earlier.type == EventType::motion_refused ||
                         earlier.type == EventType::action_refused;
    if (!refusal || earlier.unit != unit.id()) continue;
    event.by = earlier.by;
    event.obstacle = earlier.obstacle;
    event.cause = earlier.key;
  }
  return sim.emit(event);
}

void tick_cast(Sim& sim, Unit unit, CastRecord& cast) {
  const Because because(sim, sim.log.enabled() ? key_of(unit.id(), cast) : EventKey{});
  const SkillDef& skill = sim.rules[cast.skill];
  if (watches_target(skill, cast) && !keep_target(sim, unit, cast)) return;
  with_runner(sim, unit, cast, [&](TreeRunner& runner) {
    const std::size_t first_event = sim.log.events().size();
    const TreeResult result = runner.tick();
    if (cast.is(CastRecord::ended)) return;
    if (result == TreeResult::running) {
      // A loss that the tree has yet to see keeps its cause for the next tick.
      if (cast.is(CastRecord::disturbed)) return unit.wake(Stage::skills);
      cast.broken_by = {};
      unit.wake(Stage::skills, watches_target(skill, cast) ? Tick{} : runner.wake());
    } else if (result != TreeResult::failure) {
      sim.cause = announce_end(sim, unit, cast, runner.call(), EventType::cast_finished, Reason::finished, {});
    } else if (cast.broken_by) {
      if (const EventKey cause = cause_of_state(sim, unit, cast.broken_by)) sim.cause = cause;
      sim.cause =
          announce_end(sim, unit, cast, runner.call(), EventType::cast_interrupted, Reason::cancelled, cast.broken_by);
    } else {
      sim.cause = announce_failure(sim, unit, cast, runner, first_event);
    }
  });
}

/// A leaf learns that its walk, dash or action was cancelled only when it is next ticked, so the cast keeps the cause.
void note_broken_leaf(Sim& sim, Unit unit, const EntryNotice& notice) {
  const bool of_leaf = notice.owner.kind == OwnerKind::motion || notice.owner.kind == OwnerKind::action;
  if (notice.change != EntryChange::removed || !of_leaf || notice.by.kind != Kind::state) return;
  CastList(sim.rules, unit).find([&](CastRecord& cast) {
    const TreeProgram& program = sim.rules[cast.skill].program;
    for (std::size_t node = 0; node < program.nodes.size(); ++node) {
      if (program.nodes[node].op == TreeOp::leaf && cells_of(program, cast)[node].is(TreeCell::running))
        cast.broken_by = StateId::of(notice.by);
    }
    return false;
  });
}

void tick_casts(Sim& sim, Unit unit) {
  const CastList casts(sim.rules, unit);
  if (!casts) return;
  const std::uint64_t last = std::uint64_t{casts.header().serial} + chained_casts;
  for (std::uint32_t serial = 0; CastRecord* cast = casts.after(serial);) {
    serial = cast->serial;
    if (serial > last || !unit.able() || sim.budget.spent()) return unit.wake(Stage::skills);
    sim.budget.spend(sim.rules[cast->skill].program.nodes.size());
    tick_cast(sim, unit, *cast);
  }
}

void on_cast_entry(Sim& sim, Unit unit, const EntryNotice& notice) {
  CastRecord* cast =
      CastList(sim.rules, unit).find([&](const CastRecord& each) { return each.serial == notice.owner.instance; });
  if (cast == nullptr) return;
  if (notice.change == EntryChange::removed) {
    const Reason reason = notice.reason == Reason::blocked ? Reason::cancelled : notice.reason;
    if (notice.owner.part == 0 && sim.rules[cast->skill].state) return end_cast(sim, unit, *cast, reason, notice.by);
    cast->broken_by = notice.by.kind == Kind::state ? StateId::of(notice.by) : notice.state;
  }
  unit.wake(Stage::skills);
  with_runner(sim, unit, *cast, [&](TreeRunner& runner) { runner.follow_entry(notice.owner.part); });
}

/// A unit that can cast may be given any skill.
std::uint64_t signals_of_trees(const RuleSet& rules, const UnitTypeDef& type) {
  std::uint64_t wanted = 0;
  if (type.facet<SkillKit>().cast_bytes == 0) return wanted;
  for (const SkillId skill : rules.all<SkillId>()) {
    const TreeProgram& program = rules[skill].program;
    for (const std::size_t node : program.listeners) wanted |= bit_of(SignalId::of(program.details[node].what));
  }
  return wanted;
}

void on_cast_signal(Sim& sim, SignalId signal, const Call& call) {
  CastList(sim.rules, call.unit).find([&](CastRecord& cast) {
    const TreeProgram& program = sim.rules[cast.skill].program;
    if (!program.listeners.empty() && TreeRunner(sim, call.unit, program, cast).hear(signal, call.context)) {
      call.unit.wake(Stage::skills);
    }
    return false;
  });
}

}  // namespace

void start_cast(Sim& sim, Unit unit, const CastRequest& request) {
  const SkillDef& skill = sim.rules[request.skill];
  const CastList casts(sim.rules, unit);
  CastRecord& cast = casts.add(request.skill);
  cast.serial = ++casts.header().serial;
  cast.level = request.level;
  cast.proxy = request.proxy;
  cast.outer = request.outer;
  cast.copy = request.copy;
  cast.reflected = request.reflected ? 1 : 0;
  if (request.unpaid) cast.set(CastRecord::unpaid);
  if (skill.program.has_amount) TreeMemory(skill.program, cast).amount() = request.aiming.amount;
  aim_cast(skill.program, cast, request.aiming);
  const Because because(sim, announce_start(sim, unit, cast, skill.where));
  with_runner(sim, unit, cast, [&](TreeRunner& runner) {
    runner.begin();
    if (skill.program.has_commit || cast.is(CastRecord::ended)) return;
    // What the state's arrival set off may have spent the cost.
    if (const Verdict verdict = commit_cast(sim, unit, cast, runner.call()); !verdict.accepted())
      end_cast(sim, unit, cast, verdict.reason, verdict.by);
  });
}

void continue_cast(Sim& sim, Unit unit, CastRecord& cast, std::size_t node, const CastAiming* aiming) {
  const TreeProgram& program = sim.rules[cast.skill].program;
  if (aiming != nullptr) aim_cast(program, cast, *aiming);
  TreeMemory(program, cast).cells()[node].set_value(1);
  const Because because(sim, announce_start(sim, unit, cast, program.nodes[node].where));
  const Bill bill(sim, unit, sim.rules[cast.skill], *program.details[node].demands, call_of(program, unit, cast));
  if (bill.pay(sim, unit).accepted()) bill.fire_triggers();
}

Verdict commit_cast(Sim& sim, Unit unit, CastRecord& cast, const Call& call) {
  assert(cast.is(CastRecord::busy));
  if (cast.is(CastRecord::committed | CastRecord::unpaid)) {
    cast.set(CastRecord::committed);
    return {};
  }
  const SkillDef& skill = sim.rules[cast.skill];
  if (skill.is_item) {
    const Verdict verdict = sim.registry.items.choose(sim, unit, cast.skill, cast.copy).verdict;
    if (!verdict.accepted()) return verdict;
  }
  if (const Verdict verdict = check_cooldown(sim, unit, skill, call); !verdict.accepted()) return verdict;
  const Bill bill(sim, unit, skill, skill.demands, call);
  if (const Verdict verdict = bill.pay(sim, unit); !verdict.accepted()) return verdict;
  cast.set(CastRecord::committed);
  if (skill.stealable) {
    CasterHeader& header = CastList(sim.rules, unit).header();
    header.last_cast = cast.skill;
    header.last_level = cast.level;
  }
  const Because because(sim, sim.emit(cast_event(EventType::cast_committed, unit, cast, call, skill.where)));
  spend_charge(sim, unit, skill, call);
  if (skill.is_item) sim.registry.items.use(sim, unit, cast.copy);
  bill.fire_triggers();
  Context context = call.context;
  context.other = cast.target;
  context.what = cast.skill;
  raise_signal(sim, unit, signals::cast, context);
  if (cast.target && sim.rules.at(signals::targeted).used) {
    context.self = context.target = cast.target;
    context.other = unit.id();
    send_signal(sim, cast.target, signals::targeted, context);
  }
  return {};
}

void end_cast(Sim& sim, Unit unit, CastRecord& cast, Reason reason, Ref by) {
  if (cast.is(CastRecord::ended)) return;
  const Because because(sim, sim.cause);
  with_runner(sim, unit, cast, [&](TreeRunner& runner) {
    const EventType type = reason == Reason::finished ? EventType::cast_finished : EventType::cast_interrupted;
    sim.cause = announce_end(sim, unit, cast, runner.call(), type, reason, by);
  });
}

void end_casts(Sim& sim, Unit unit, Reason reason, Ref by) {
  const CastList casts(sim.rules, unit);
  if (!casts) return;
  const std::uint32_t last = casts.header().serial;
  for (CastRecord* cast = casts.after(0); cast != nullptr && cast->serial <= last; cast = casts.after(0)) {
    end_cast(sim, unit, *cast, reason, by);
  }
}

void install_casting(Registry& registry) {
  registry.on(Stage::skills, &tick_casts);
  registry.on(OwnerKind::skill, &on_cast_entry);
  registry.state_listeners.push_back(
      {&note_broken_leaf, [](const RuleSet&, const StateDef&) { return ChangeSet{}; }, changes(EntryChange::removed),
       [](const Sim& sim, ConstUnit unit) { return ConstCastList(sim.rules, unit).after(0) != nullptr; },
       UnitParts::slot<CasterHeader>});
  registry.signal_listeners.push_back({&on_cast_signal, &signals_of_trees});
  registry.on(Moment::death, [](Sim& sim, Unit unit) { end_casts(sim, unit, Reason::dead); });
  registry.on(Moment::despawn, [](Sim& sim, Unit unit) { end_casts(sim, unit, Reason::despawned); });
  registry.on(Moment::loaded, [](Sim& sim, Unit unit) {
    if (CastList(sim.rules, unit).after(0) != nullptr) unit.wake(Stage::skills);
  });
}

}  // namespace riposte::detail
