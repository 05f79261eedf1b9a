// An item is applying, refreshing and purging a debuff with a state and two modifiers, on one of a thousand units that
// each hold another buff.

#include "bench/heap_buffs.hpp"
#include "bench/support.hpp"
#include "sim/access.hpp"
#include "sim/effects.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/states/stack.hpp"

namespace riposte::bench {
namespace {

constexpr std::size_t holder_count = 1000;
constexpr AttributeId speed = detail::attributes::move_speed;

const Rules& buff_rules() {
  static const Rules rules = must_load(parse_rules(R"(<Riposte><Flags>Slow</Flags>
    <Attribute id="armour"/><State id="Idle"/><State id="Slowed" flags="Slow" priority="5"/>
    <Buff id="boots"><Modifier attribute="moveSpeed" add="50"/></Buff>
    <Buff id="chill" kind="debuff" state="Slowed" duration="3s">
      <Modifier attribute="moveSpeed" percent="-30"/><Modifier attribute="armour" add="-5"/>
    </Buff>
    <Effects id="cleanse"><Purge flags="Slow"/></Effects>
    <UnitType id="hero" base="Idle" buffs="boots">
      <Base attribute="moveSpeed" value="300"/><Base attribute="armour" value="20"/>
    </UnitType></Riposte>)"));
  return rules;
}

std::uint64_t with_state(std::uint64_t digest, Number move_speed, Number armour, std::uint16_t current) {
  return digest * 131 + static_cast<std::uint64_t>(move_speed.raw + 7 * armour.raw) + current;
}

class RiposteBuffs {
 public:
  RiposteBuffs() {
    while (units_.size() < holder_count) units_.push_back(sim_.write(world_.spawn({UnitTypeId{1}}).unit));
  }
  std::uint64_t play() {
    std::uint64_t digest = 0;
    for (const detail::Unit unit : units_) {
      const auto look = [&] {
        digest = with_state(digest, unit.value(speed), unit.value(armour_), current_state(unit).value);
      };
      const detail::Call call{detail::Context::of(unit), {}, unit};
      detail::apply_buff(sim_, call, {chill_});
      detail::apply_buff(sim_, call, {chill_});
      look();
      purge_.type->run(sim_, call, purge_.def.get());
      look();
    }
    return digest;
  }

 private:
  World world_{buff_rules(), {.max_units = holder_count, .max_events = 0}};
  detail::Sim& sim_ = detail::Access::sim(world_);
  BuffId chill_ = buff_rules().find<BuffId>("chill");
  AttributeId armour_ = buff_rules().find<AttributeId>("armour");
  const detail::Effect& purge_ = sim_.rules[buff_rules().find<EffectsId>("cleanse")].effects.front();
  std::vector<detail::Unit> units_;
};

class HeapBuffs {
 public:
  HeapBuffs() {
    for (HeapUnit& unit : units_) {
      unit.set_base(speed.value, Number::of(300));
      unit.set_base(armour_, Number::of(20));
      unit.stack.push(idle_);
      unit.apply(boots_, 0);
    }
  }
  std::uint64_t play() {
    std::uint64_t digest = 0;
    for (HeapUnit& unit : units_) {
      const auto look = [&] {
        digest = with_state(digest, unit.value(speed.value), unit.value(armour_), unit.stack.current());
      };
      unit.apply(chill_, 0);
      unit.apply(chill_, 0);
      look();
      unit.purge(slow);
      look();
    }
    return digest;
  }

 private:
  static constexpr std::uint64_t slow = 1;
  std::uint16_t armour_ = buff_rules().find<AttributeId>("armour").value;
  HeapStack::State idle_{buff_rules().find<StateId>("Idle").value, 0, 0, 0};
  HeapStack::State slowed_{buff_rules().find<StateId>("Slowed").value, slow, 0, 5};
  HeapUnit::Definition boots_{1, 0, 0, nullptr, 1'000'000, {{speed.value, false, Number::of(50)}}};
  HeapUnit::Definition chill_{2,        slow, 0,
                              &slowed_, 180,  {{speed.value, true, Number::of(-30)}, {armour_, false, Number::of(-5)}}};
  std::vector<HeapUnit> units_{holder_count};
};

template <class Buffs>
void buffs(benchmark::State& state) {
  Buffs all;
  if (all.play() != HeapBuffs().play()) state.SkipWithError("the two designs gave different answers");
  Meter meter(state, std::is_same_v<Buffs, HeapBuffs> ? "buffs<HeapBuffs>" : "buffs<RiposteBuffs>");
  while (state.KeepRunning()) {
    meter.run([&] {
      benchmark::DoNotOptimize(all.play());
      return holder_count;
    });
  }
}
BENCHMARK(buffs<RiposteBuffs>)->Unit(benchmark::kMicrosecond);
BENCHMARK(buffs<HeapBuffs>)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace riposte::bench
