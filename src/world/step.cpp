#include "world/step.hpp"

#include <algorithm>
#include <bit>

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

/// Gives a unit its turns in some stages, of which one at least is due. Returns the stages that are due afterwards.
RIPOSTE_INLINE std::uint32_t take_turns(Sim& sim, UnitSlot slot, std::uint32_t due, std::uint32_t stages) {
  const Unit unit = sim.arena.at(slot);
  if (sim.predicted && unit.id() != sim.predicted) return due;
  sim.actor = unit.id();
  do {
    const int number = std::countr_zero(due & stages);
    const auto stage = static_cast<Stage>(number);
    stages &= ~1U << number;
    if (!Sim::touches_itself(stage)) sim.touch(unit);
    unit->schedule.take(stage);
    for (const UnitHook hook : sim.registry.stages[static_cast<std::size_t>(number)]) hook(sim, unit);
    due = unit->schedule.due(sim.now());
  } while ((due & stages) != 0);
  sim.actor = {};
  return due;
}

Schedule& schedule_at(std::byte* arena, UnitSlot slot) {
  return reinterpret_cast<UnitHeader*>(arena + std::size_t{slot.offset} * 8)->schedule;
}

/// The one pass that looks at every unit. It finds those that are awake for the rest of the tick.
RIPOSTE_NOINLINE void run_clocks(Sim& sim) {
  constexpr std::uint32_t stages = stages_between(Stage::timers, Stage::skill_clock);
  const std::span<std::uint64_t> awake = sim.awake();
  std::fill(awake.begin(), awake.end(), 0);
  sim.begin_pass();
  const Tick now = sim.now();
  std::byte* const arena = sim.arena.data();
  std::span<const UnitSlot> rest = sim.arena.table();
  for (std::uint64_t& word : awake) {
    const std::span<const UnitSlot> rows = rest.first(std::min<std::size_t>(rest.size(), 64));
    rest = rest.subspan(rows.size());
    std::uint64_t found = 0;
    std::uint64_t bit = 1;
    for (const UnitSlot& slot : rows) {
      if (std::uint32_t due = slot.live != 0 ? schedule_at(arena, slot).due(now) : 0; due != 0) {
        if ((due & stages) != 0) due = take_turns(sim, slot, due, stages);
        if (due != 0) found |= bit;
      }
      bit += bit;
    }
    word |= found;
  }
}

/// Gives each unit that is awake its due stages from `First` to `Last`, and lets those with no more to do sleep.
template <Stage First, Stage Last>
RIPOSTE_NOINLINE void run_pass(Sim& sim) {
  constexpr std::uint32_t stages = stages_between(First, Last);
  // The closing stages can come round again.
  constexpr std::uint32_t later =
      stages_between(std::min(static_cast<Stage>(static_cast<int>(Last) + 1), Stage::refresh), Stage::death);
  sim.begin_pass();
  const Tick now = sim.now();
  std::byte* const arena = sim.arena.data();
  const UnitSlot* const table = sim.arena.table().data();
  std::size_t row = 0;
  for (std::uint64_t& word : sim.awake()) {
    for (std::uint64_t bits = word; bits != 0; bits &= bits - 1) {
      const UnitSlot slot = table[row + static_cast<std::size_t>(std::countr_zero(bits))];
      // A free slot's block is zeroed or another's.
      std::uint32_t due = slot.live != 0 ? schedule_at(arena, slot).due(now) : 0;
      const bool plain = Last == Stage::move && (due & stages) == stages_between(Last, Last) && !sim.predicted &&
                         take_plain_step(sim, sim.arena.at(slot));
      if (!plain && (due & stages) != 0) due = take_turns(sim, slot, due, stages);
      if ((due & later) == 0) word &= ~(bits & (0 - bits));
    }
    row += 64;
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
    run_pass<Stage::refresh, Stage::refresh>(sim);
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
  open_log(sim);
  sim.log_is_stale = true;
  if (sim.now() + one_tick == never) return close_budget(sim);

  sim.phase = Phase::clocks;
  run_clocks(sim);

  sim.phase = Phase::inputs;
  sim.begin_pass();
  for (const Input& input : inputs) give_input(sim, input, false);

  sim.phase = Phase::act;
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
  close_budget(sim);

  sim.phase = Phase::inputs;
  sim.begin_pass();
  sim.arena.header().tick = sim.now() + one_tick;
}

void install_step(Registry& registry) { registry.scratch<StepPlan>(); }

}  // namespace riposte::detail
