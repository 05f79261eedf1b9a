#include "world/step.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "core/hash_bytes.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/inputs.hpp"
#include "sim/spawning.hpp"
#include "systems/space/plain_step.hpp"

namespace riposte::detail {

/// The world hooks that these rules use.
struct StepPlan {
  StepPlan(const RuleSet& rules, const WorldOptions& /*options*/) : hooks(rules.registry().world_hooks) {
    std::erase_if(hooks, [&](const WorldHook& hook) { return !hook.used(rules); });
  }
  std::vector<WorldHook> hooks;
};

namespace {

/// How often in one tick deaths and spawns may lead to more of them.
constexpr int most_closing_rounds = 8;

RIPOSTE_INLINE void run_stage(Sim& sim, ConstUnit unit, Stage stage) {
  for (const StageHook& hook : sim.registry.stages[static_cast<std::size_t>(stage)]) {
    hook.reads != nullptr ? hook.reads(sim, unit) : hook.writes(sim, sim.write(unit));
  }
}

/// Gives a unit its turns in some stages, of which one at least is due. Returns the stages that are due afterwards.
RIPOSTE_INLINE std::uint32_t take_turns(Sim& sim, ConstUnit unit, std::uint32_t due, std::uint32_t stages) {
  if (sim.predicted && unit.id() != sim.predicted) return due;
  sim.actor = unit.id();
  Schedule& schedule = sim.own_schedule(unit);
  do {
    const int number = std::countr_zero(due & stages);
    stages &= ~1U << number;
    schedule.take(static_cast<Stage>(number));
    run_stage(sim, unit, static_cast<Stage>(number));
    due = schedule.due(sim.now());
  } while ((due & stages) != 0);
  sim.actor = {};
  return due;
}

/// Gives one unit, another on each tick, the turns that it has not asked for, and says whether they changed nothing.
[[maybe_unused]] bool sleeps_rightly(Sim& sim, std::uint32_t stages) {
  const std::span<const UnitId> units = sim.units();
  if (units.empty() || sim.predicted || sim.budget.spent()) return true;
  const Acting acting(sim, units[static_cast<std::size_t>(sim.now().value) % units.size()]);
  const Unit unit = acting.unit;
  const auto fingerprint = [&] {
    return std::pair(hash_bytes({unit.block() + sizeof(Schedule), unit.type().layout.size - sizeof(Schedule)}),
                     sim.log.events().size());
  };
  const auto before = fingerprint();
  const Schedule schedule = unit->schedule;
  const WorkBudget budget = sim.budget;
  for (stages &= ~unit->schedule.due(sim.now()); stages != 0; stages &= stages - 1)
    run_stage(sim, unit, static_cast<Stage>(std::countr_zero(stages)));
  unit->schedule = schedule;
  sim.budget = budget;
  return fingerprint() == before;
}

/// Gives each unit that is awake its due stages from `First` to `Last`, and lets those with no more to do sleep.
template <Stage First, Stage Last>
RIPOSTE_NOINLINE void run_pass(Sim& sim, [[maybe_unused]] bool repeated = false) {
  constexpr std::uint32_t stages = stages_between(First, Last);
  // The closing stages can come round again.
  constexpr std::uint32_t later =
      stages_between(std::min(static_cast<Stage>(static_cast<int>(Last) + 1), Stage::refresh), Stage::death);
  sim.begin_pass();
  assert(repeated || sleeps_rightly(sim, stages));
  const Tick now = sim.now();
  const bool plain_steps = Last == Stage::move && sim.shortcuts && !sim.predicted;
  std::byte* const arena = sim.arena.data();
  // Any unit's deadline may have come, so a tick's first pass looks at every row of the unit table.
  constexpr bool every_row = First == Stage{};
  std::span<const UnitSlot> rows = sim.arena.table();
  for (std::uint64_t& word : sim.awake()) {
    const std::size_t count = std::min<std::size_t>(rows.size(), 64);
    std::uint64_t left = std::exchange(word, 0);
    std::uint64_t awake = 0;
    for (std::size_t i = 0; every_row ? i < count : left != 0; ++i, left &= left - 1) {
      if (!every_row) i = static_cast<unsigned>(std::countr_zero(left));
      const UnitSlot slot = rows[i];
      // A free row's block is zeroed or another's.
      if (slot.live == 0) continue;
      std::uint32_t due = reinterpret_cast<UnitHeader*>(arena + std::size_t{slot.offset} * 8)->schedule.due(now);
      if ((due & stages) != 0) {
        const Unit unit = sim.arena.at(slot);
        const bool stepped = plain_steps && (due & stages) == stages_between(Last, Last) && take_plain_step(sim, unit);
        if (!stepped) due = take_turns(sim, unit, due, stages);
      }
      if ((due & later) != 0) awake |= std::uint64_t{1} << i;
    }
    word |= awake;
    rows = rows.subspan(count);
  }
}

void run_world_stage(Sim& sim, WorldStage stage) {
  for (const WorldHook& hook : sim.scratch<StepPlan>().hooks) {
    if (hook.stage != stage) continue;
    sim.begin_pass();
    hook.run(sim);
  }
}

void close_tick(Sim& sim) {
  run_world_stage(sim, WorldStage::close);
  resolve(sim);
  for (int round = 0; round < most_closing_rounds; ++round) {
    run_pass<Stage::refresh, Stage::refresh>(sim, round > 0);
    resolve(sim);
    run_pass<Stage::death, Stage::death>(sim);
    const bool landed = resolve(sim);
    if (!apply_requests(sim) && !landed) return;
  }
  drop_requests(sim);
  drop_queued(sim);
}

void close_budget(Sim& sim) {
  if (sim.budget.spent()) sim.emit({.type = EventType::chain_cut, .reason = Reason::too_much_work});
  sim.budget.close();
}

}  // namespace

void open_log(Sim& sim) {
  if (sim.log_is_stale) sim.log.clear();
  sim.log_is_stale = false;
  sim.budget.open(sim.arena.header().unit_count);
}

void finish_requests(Sim& sim) {
  for (int round = 0; round < most_closing_rounds && apply_requests(sim); ++round) {
  }
  drop_requests(sim);
  close_budget(sim);
}

void step_world(Sim& sim, std::span<const Input> inputs) {
  assert(sim.phase == Phase::inputs && !sim.actor && !sim.cause);
  open_log(sim);
  sim.log_is_stale = true;
  if (sim.now() + one_tick == never) return close_budget(sim);

  if (!sim.shortcuts) {
    for (const UnitId id : sim.units()) sim.write(id)->schedule.reset(true);
  }
  sim.phase = Phase::clocks;
  run_pass<Stage::timers, Stage::skill_clock>(sim);

  sim.phase = Phase::inputs;
  sim.begin_pass();
  for (const Input& input : inputs) give_input(sim, input, false);

  sim.phase = Phase::act;
  run_world_stage(sim, WorldStage::before_move);
  run_pass<Stage::orders, Stage::move>(sim);
  finish_plain_steps(sim);
  run_world_stage(sim, WorldStage::after_move);
  run_pass<Stage::transitions, Stage::action>(sim);
  run_world_stage(sim, WorldStage::after_act);

  sim.phase = Phase::resolve;
  resolve(sim);
  run_world_stage(sim, WorldStage::after_resolve);
  resolve(sim);

  sim.phase = Phase::close;
  close_tick(sim);
  run_world_stage(sim, WorldStage::end);
  close_budget(sim);

  sim.phase = Phase::inputs;
  sim.begin_pass();
  sim.arena.header().tick = sim.now() + one_tick;
}

void install_step(Registry& registry) { registry.scratch<StepPlan>(); }

}  // namespace riposte::detail
