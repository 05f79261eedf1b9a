#include "soak/trial.hpp"

#include "riposte/stored.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"
#include "soak/driving.hpp"
#include "soak/invariants.hpp"

namespace riposte::test {
namespace {

class Trial {
 public:
  Trial(const Rules& rules, Dice& dice, const TrialPlan& plan, TrialTally& tally)
      : dice_(dice),
        plan_(plan),
        tally_(tally),
        world_(small_world(rules, plan.units, 4096)),
        twin_(small_world(rules, plan.units, 0)) {}

  std::string run() {
    while (world_.tick().value < plan_.ticks && going()) {
      change_units();
      play(1 + dice_.roll(12));
      // Needless turns cost work too, so the twin may have run out elsewhere.
      if (overworked_) break;
      if (dice_.one_in(4) || world_.tick().value >= plan_.ticks) note("the twin: ", difference_between(world_, twin_));
      if (going() && dice_.one_in(4 + plan_.ticks / 40)) reload();
    }
    return problem_;
  }

 private:
  [[nodiscard]] bool going() const { return problem_.empty() && !overworked_; }
  void note(const char* context, const std::string& problem) {
    if (problem_.empty() && !problem.empty()) {
      problem_ = "before tick " + std::to_string(world_.tick().value) + ": " + context + problem;
    }
  }

  void change_units() {
    const std::vector<UnitId> units(world_.units().begin(), world_.units().end());
    for (const UnitId id : units) {
      const std::optional<UnitView> unit = world_.unit(id);
      if (!unit || !dice_.one_in(unit->alive() ? 60 : 4)) continue;
      world_.despawn(id);
      twin_.despawn(id);
    }
    for (std::size_t count = world_.units().size(); count < plan_.units * 3 / 4; ++count) {
      const Spawn spawn = random_spawn(dice_, world_.rules());
      if (world_.spawn(spawn).unit != twin_.spawn(spawn).unit) note("", "the twin gave a unit another id");
    }
  }

  void step(const std::vector<Input>& inputs) {
    const std::size_t before = plan_.allocations != nullptr ? plan_.allocations() : 0;
    world_.step(inputs);
    if (plan_.allocations != nullptr && plan_.allocations() != before) note("", "the step allocated");
    overworked_ = ran_out_of_work(world_) || world_.dropped_events() != 0;
    note("", broken_invariant(world_));
    note("", ledger_.check(world_));
    for (const Event& event : world_.events()) tally_.event_types.set(static_cast<std::size_t>(event.type));
    tally_.unit_ticks += world_.units().size();

    detail::Sim& sim = detail::Access::sim(twin_);
    if (dice_.one_in(4)) {
      for (const UnitId id : twin_.units()) detail::finish_loading(sim, sim.write(id));
    }
    twin_.step(inputs);
  }

  void play(int ticks) {
    const bool rolls_back = dice_.one_in(6);
    if (rolls_back) world_.save(snapshot_);
    std::vector<std::vector<Input>> history;
    for (int i = 0; i < ticks && going(); ++i) {
      step(history.emplace_back(random_inputs(dice_, world_, dice_.roll(3 + static_cast<int>(plan_.units) / 8))));
    }
    if (!rolls_back || !problem_.empty()) return;
    const std::uint64_t checksum = world_.checksum();
    if (!world_.restore(snapshot_)) note("", "the snapshot was refused");
    for (const std::vector<Input>& inputs : history) world_.step(inputs);
    if (world_.checksum() != checksum) note("a rollback changed the result; ", difference_between(world_, twin_) + ".");
    ++tally_.rollbacks;
  }

  void reload() {
    note("its stored form was refused: ", load_world(twin_, store_world(world_)).reason);
    note("loaded: ", difference_between(world_, twin_));
    ++tally_.reloads;
  }

  Dice& dice_;
  const TrialPlan& plan_;
  TrialTally& tally_;
  World world_;
  World twin_;
  Snapshot snapshot_;
  EnterExitLedger ledger_;
  std::string problem_;
  bool overworked_ = false;
};

}  // namespace

std::string run_trial(const Rules& rules, Dice& dice, const TrialPlan& plan, TrialTally& tally) {
  return Trial(rules, dice, plan, tally).run();
}

}  // namespace riposte::test
