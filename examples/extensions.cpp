#include <iostream>
#include <riposte/extensions.hpp>
#include <riposte/testing.hpp>

using namespace riposte;

struct Charge {
  std::int32_t ticks;
  void fields(Fields& f) { f("ticks", ticks); }
};

int main() {
  Extensions extensions;
  extensions.node<Charge>("ChargeUp", {{"for", Parameter::Type::time}}, [](const HostCall& call, Charge& charge) {
    return ++charge.ticks > call.time(0).value ? NodeStatus::success : NodeStatus::running;
  });
  const LoadResult loaded = parse_rules(R"(
    <Riposte format="2" tickRate="30">
      <State id="Idle"/>
      <Skill id="blast"><Sequence><ChargeUp for="0.5s"/><Damage amount="40"/></Sequence></Skill>
      <UnitType id="hero" base="Idle" skills="blast"/>
      <Scenario ticks="20">
        <Unit id="a" type="hero"/>
        <At tick="0" unit="a"><Cast skill="blast"/></At>
        <Expect tick="15" unit="a" that="health == 60"/>
      </Scenario>
    </Riposte>)",
                                        "blast.xml", {.extensions = &extensions});
  for (const Diagnostic& problem : loaded.diagnostics) std::cerr << to_string(problem) << '\n';
  if (!loaded.rules) return 2;

  const ScenarioResult result = run_scenario(*loaded.rules, {.sync_ticks = Ticks{20}});
  std::cout << result.held << " held, " << result.failures.size() << " failed\n";
}
