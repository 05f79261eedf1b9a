#include "world/step.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "combat/effects.hpp"
#include "combat/life.hpp"
#include "combat/orders.hpp"
#include "rules/registry.hpp"

namespace riposte::detail {
namespace {

/// How often in one tick deaths and spawns may lead to more of them.
constexpr int most_closing_rounds = 8;

/// The world hooks that these rules use.
struct StepPlan {
  static constexpr std::size_t slot = slot_of(System::core, 3);
  std::vector<WorldHook> hooks;
};

void find_awake(Sim& sim) {
  const std::span<std::uint64_t> awake = sim.awake();
  std::fill(awake.begin(), awake.end(), 0);
  const Tick now = sim.now();
  const std::byte* const base = sim.arena.data();
  std::size_t index = 0;
  for (const UnitSlot slot : sim.arena.table()) {
    if (slot.live != 0 && reinterpret_cast<const UnitHeader*>(base + std::size_t{slot.offset} * 8)->wake <= now) {
      awake[index / 64] |= std::uint64_t{1} << (index % 64);
    }
    ++index;
  }
}

/// Calls `visit(UnitHeader&, UnitSlot)`. A free slot's block is zeroed or another's, so it is passed over.
template <class Visit>
void each_awake(Sim& sim, Visit visit) {
  std::byte* const base = sim.arena.data();
  const UnitSlot* const table = sim.arena.table().data();
  std::size_t row = 0;
  for (const std::uint64_t& word : sim.awake()) {
    for (std::uint64_t bits = word; bits != 0; bits &= bits - 1) {
      const UnitSlot& slot = table[row + static_cast<std::size_t>(std::countr_zero(bits))];
      if (slot.live != 0) visit(*reinterpret_cast<UnitHeader*>(base + std::size_t{slot.offset} * 8), slot);
    }
    row += 64;
  }
}

/// Written as a fold so that it is unrolled at any level of optimisation.
template <std::size_t First, std::size_t... Offsets>
std::int32_t earliest_due(const UnitHeader& header, std::index_sequence<Offsets...> /*offsets*/) {
  std::int32_t earliest = never.value;
  ((earliest = std::min(earliest, header.due[First + Offsets].value)), ...);
  return earliest;
}

/// Gives each unit in turn its due stages from `First` to `Last`.
template <Stage First, Stage Last>
void run_pass(Sim& sim) {
  constexpr auto first = static_cast<std::size_t>(First);
  constexpr auto last = static_cast<std::size_t>(Last);
  sim.begin_pass();
  const Tick now = sim.now();
  each_awake(sim, [&sim, now](UnitHeader& header, const UnitSlot& slot) {
    if (earliest_due<first>(header, std::make_index_sequence<last - first + 1>{}) > now.value) return;
    if (sim.predicted && header.id != sim.predicted) return;
    const Unit unit = sim.arena.at(slot);
    const Acting acting(sim, unit, Acting::HeadOnly{});
    for (std::size_t stage = first; stage <= last; ++stage) {
      if (header.due[stage] > now) continue;
      if (!Sim::only_head(static_cast<Stage>(stage))) sim.touch(unit);
      header.due[stage] = never;
      for (const UnitHook hook : sim.registry.stages[stage]) hook(sim, unit);
    }
  });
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
  find_awake(sim);

  sim.phase = Phase::clocks;
  run_pass<Stage::timers, Stage::skill_clock>(sim);

  sim.phase = Phase::inputs;
  sim.begin_pass();
  for (const Input& input : inputs) give_input(sim, input, false);

  sim.phase = Phase::act;
  run_pass<Stage::orders, Stage::move>(sim);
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

  each_awake(sim, [](UnitHeader& header, const UnitSlot& /*slot*/) {
    header.wake = Tick{earliest_due<0>(header, std::make_index_sequence<stage_count>{})};
  });
  sim.phase = Phase::inputs;
  sim.begin_pass();
  sim.arena.header().tick = sim.now() + one_tick;
}

void install_step(Registry& registry) {
  registry.scratch.push_back({StepPlan::slot, [](const RuleSet& rules, const WorldOptions&) -> std::shared_ptr<void> {
                                auto plan = std::make_shared<StepPlan>();
                                for (const WorldHook& hook : rules.registry().world_hooks) {
                                  if (hook.used(rules)) plan->hooks.push_back(hook);
                                }
                                return plan;
                              }});
}

}  // namespace riposte::detail
