// A thousand running copies of one tree, whose leaves are the host's and only count their calls.

#include "bench/support.hpp"
#include "riposte/extensions.hpp"
#include "sim/access.hpp"
#include "systems/skills/runner.hpp"

namespace riposte::bench {
namespace {

constexpr std::size_t tree_copies = 1000;
constexpr std::size_t ticks_a_cast = 10;
constexpr std::size_t leaf_calls_a_cast = 26;

struct Elapsed {
  std::int32_t ticks;
  void fields(Fields& f) { f("ticks", ticks); }
};

Rules tree_rules(std::size_t& calls) {
  Extensions leaves;
  const auto always = [&calls](NodeStatus status) {
    return [&calls, status](const HostCall&, NoMemory&) {
      ++calls;
      return status;
    };
  };
  leaves.node("Yes", {}, always(NodeStatus::success));
  leaves.node("Act", {}, always(NodeStatus::success));
  leaves.node("No", {}, always(NodeStatus::failure));
  leaves.node<Elapsed>("Count", {{"ticks"}}, [&calls](const HostCall& call, Elapsed& elapsed) {
    ++calls;
    return Number::of(elapsed.ticks++) < call.number(0) ? NodeStatus::running : NodeStatus::success;
  });
  return must_load(parse_rules(R"(<Riposte><State id="Idle"/><UnitType id="caster" base="Idle" skills="cast"/>
    <Skill id="cast" aim="none"><Sequence>
      <Yes/><Act/>
      <ReactiveSequence>
        <Yes/>
        <Sequence><Count ticks="6"/><Fallback><No/><Act/></Fallback><Count ticks="3"/></Sequence>
      </ReactiveSequence>
      <Act/>
    </Sequence></Skill></Riposte>)",
                               "trees.xml", {&leaves}));
}

/// The runner alone, as `tickExactlyOnce` is: an item is one tick of one tree.
void trees(benchmark::State& state) {
  std::size_t calls = 0;
  const Rules rules = tree_rules(calls);
  World world(rules);
  detail::Sim& sim = detail::Access::sim(world);
  const detail::Unit unit = sim.write(world.spawn({rules.find<UnitTypeId>("caster")}).unit);
  const detail::SkillDef& skill = sim.rules[rules.find<SkillId>("cast")];
  const std::size_t size = detail::cast_bytes(skill);
  std::vector<std::byte> records(size * tree_copies);
  Meter meter(state, "trees");
  while (state.KeepRunning()) {
    calls = 0;
    meter.run([&] {
      for (std::size_t tick = 0; tick < ticks_a_cast; ++tick) {
        for (std::size_t at = 0; at < records.size(); at += size) {
          detail::TreeRunner(sim, unit, skill.program, *reinterpret_cast<detail::CastRecord*>(&records[at])).tick();
        }
      }
      return ticks_a_cast * tree_copies;
    });
    if (calls != leaf_calls_a_cast * tree_copies) state.SkipWithError("the leaves were not called as the tree says");
  }
  state.counters["bytes"] = static_cast<double>(size);
}
BENCHMARK(trees)->Unit(benchmark::kMicrosecond);

/// The same trees as the casts of a thousand units, with their orders, events and all else in a step.
void trees_in_a_world(benchmark::State& state) {
  std::size_t calls = 0;
  const Rules rules = tree_rules(calls);
  World world(rules, {.max_units = tree_copies});
  std::vector<Input> casts(tree_copies);
  for (Input& cast : casts)
    cast = Input::cast(world.spawn({rules.find<UnitTypeId>("caster")}).unit, rules.find<SkillId>("cast"));
  Meter meter(state, "trees_in_a_world");
  while (state.KeepRunning()) {
    calls = 0;
    meter.run([&] {
      world.step(casts);
      for (std::size_t tick = 1; tick < ticks_a_cast; ++tick) world.step();
      return ticks_a_cast * tree_copies;
    });
    if (calls != leaf_calls_a_cast * tree_copies) state.SkipWithError("the leaves were not called as the tree says");
  }
}
BENCHMARK(trees_in_a_world)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace riposte::bench
