// An item is a push, a removal, a question about a flag and one about the current state, on one of a thousand stacks.

#include "bench/heap_stack.hpp"
#include "bench/support.hpp"
#include "core/random.hpp"
#include "sim/access.hpp"
#include "systems/states/stack.hpp"

namespace riposte::bench {
namespace {

constexpr std::size_t stack_count = 1000;
constexpr std::size_t stack_rounds = 20;

const Rules& stack_rules() {
  static const Rules rules =
      must_load(parse_rules(R"(<Riposte><Flags>Move Attack Cast Dash Stun Root Silence Slow</Flags>
    <State id="Idle"/><UnitType id="hero" base="Idle"/>
    <State id="Run" flags="Move" priority="10" conflicts="Stun Root Cast"/>
    <State id="Attacking" flags="Attack" priority="20" conflicts="Stun Cast"/>
    <State id="Casting" flags="Cast" priority="30" conflicts="Stun Silence"/>
    <State id="Dashing" flags="Dash" priority="40" conflicts="Stun Root"/>
    <State id="Slowed" flags="Slow" priority="5"/>
    <State id="Rooted" flags="Root" priority="50"/>
    <State id="Silenced" flags="Silence" priority="60"/>
    <State id="Stunned" flags="Stun" priority="80"/></Riposte>)"));
  return rules;
}

struct StackTurn {
  StateId pushed;
  StateId removed;
  FlagId asked;
};

std::vector<StackTurn> stack_script() {
  std::vector<StateId> states = detail::Access::set(stack_rules()).all<StateId>();
  std::erase(states, stack_rules().find<StateId>("Idle"));
  std::vector<StackTurn> script;
  for (std::size_t i = 0; i < stack_count * stack_rounds; ++i) {
    const std::uint64_t bits = detail::mix(1, i);
    script.push_back({states[bits % states.size()], states[(bits >> 16) % states.size()],
                      FlagId{static_cast<std::uint16_t>(1 + (bits >> 32) % 8)}});
  }
  return script;
}

std::uint64_t with_answers(std::uint64_t digest, bool admitted, bool has, std::uint16_t current) {
  return digest * 131 + (admitted ? 64U : 0U) + (has ? 32U : 0U) + current;
}

class RiposteStacks {
 public:
  RiposteStacks() {
    while (units_.size() < stack_count) units_.push_back(sim_.write(world_.spawn({UnitTypeId{1}}).unit));
  }
  std::uint64_t play(const std::vector<StackTurn>& script) {
    std::uint64_t digest = 0;
    for (auto turn = script.begin(); turn != script.end();) {
      for (const detail::Unit unit : units_) {
        const bool admitted = detail::push_state(sim_, unit, turn->pushed, {}).accepted();
        detail::release_state(sim_, unit, {}, turn->removed);
        digest = with_answers(digest, admitted, unit->flags.has((turn++)->asked), detail::current_state(unit).value);
      }
    }
    return digest;
  }

 private:
  World world_{stack_rules(), {.max_units = stack_count, .max_events = 0}};
  detail::Sim& sim_ = detail::Access::sim(world_);
  std::vector<detail::Unit> units_;
};

class HeapStacks {
 public:
  HeapStacks() {
    const detail::RuleSet& rules = detail::Access::set(stack_rules());
    for (const StateId id : rules.all<StateId>())
      states_.push_back({id.value, rules[id].flags.low, rules[id].conflicts.low, rules[id].priority});
    for (HeapStack& stack : stacks_) stack.push(states_[stack_rules().find<StateId>("Idle").value]);
  }
  std::uint64_t play(const std::vector<StackTurn>& script) {
    std::uint64_t digest = 0;
    for (auto turn = script.begin(); turn != script.end();) {
      for (HeapStack& stack : stacks_) {
        const bool admitted = stack.push(states_[turn->pushed.value]);
        stack.remove(states_[turn->removed.value]);
        digest = with_answers(digest, admitted, stack.has(detail::FlagSet::of((turn++)->asked).low), stack.current());
      }
    }
    return digest;
  }

 private:
  std::vector<HeapStack::State> states_{1};
  std::vector<HeapStack> stacks_{stack_count};
};

template <class Stacks>
void stacks(benchmark::State& state) {
  const std::vector<StackTurn> script = stack_script();
  Stacks all;
  if (all.play(script) != HeapStacks().play(script)) state.SkipWithError("the two designs gave different answers");
  Meter meter(state, std::is_same_v<Stacks, HeapStacks> ? "stacks<HeapStacks>" : "stacks<RiposteStacks>");
  while (state.KeepRunning()) {
    meter.run([&] {
      benchmark::DoNotOptimize(all.play(script));
      return script.size();
    });
  }
}
BENCHMARK(stacks<RiposteStacks>)->Unit(benchmark::kMicrosecond);
BENCHMARK(stacks<HeapStacks>)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace riposte::bench
