#pragma once

// The host's elements that release-0.1/game.xml uses. The recordings name the fields of their memory.

#include <array>
#include <cstdint>
#include <riposte/extensions.hpp>

namespace game {

struct Charge {
  std::int32_t ticks;
  riposte::Tick since;
  void fields(riposte::Fields& f) {
    f("ticks", ticks);
    f("since", since);
  }
};

/// Has a member of each type that `Fields` takes.
struct Grudge {
  riposte::Number total;
  riposte::Vec3 place;
  riposte::UnitId by;
  riposte::Ticks age;
  riposte::Ref with;
  riposte::EffectsId typed;
  std::uint8_t calls;
  riposte::NodeStatus status;
  Charge last;
  std::array<std::int16_t, 2> teams;
  std::array<std::int16_t, 2> levels;
  void fields(riposte::Fields& f) {
    f("total", total);
    f("place", place);
    f("by", by);
    f("age", age);
    f("with", with);
    f("typed", typed);
    f.bounded("calls", calls, 0, 200);
    f("status", status);
    f("last", last);
    f("teams", teams);
    f.each("levels", levels.data(), levels.size());
  }
};

inline riposte::Extensions host_elements() {
  using namespace riposte;
  Extensions extensions;
  // Deals `by` more each time that it reaches the same unit.
  extensions.effect<Grudge>(
      "Escalate", {{"by"}, {.name = "with", .type = Parameter::Type::definition, .kind = Kind::effects}},
      [](const HostCall& call, Grudge& grudge) {
        const UnitView victim = call.unit(call.target()).value();
        grudge = {grudge.total + call.number(0),
                  victim.position(),
                  call.source(),
                  call.tick() - Tick{},
                  call.definition(1),
                  EffectsId::of(call.definition(1)),
                  static_cast<std::uint8_t>(grudge.calls + 1),
                  NodeStatus::running,
                  {1, call.tick()},
                  {victim.team(), 7},
                  {victim.level(), 9}};
        call.give({.type = InputType::run_effects, .unit = call.target(), .what = grudge.with, .amount = grudge.total});
      });
  // Runs for a time, and if it is halted sends its caster to x = the ticks that it ran.
  extensions.node<Charge>(
      "ChargeUp", {{"for", Parameter::Type::time, Kind::none, true}},
      [](const HostCall& call, Charge& charge) {
        if (charge.ticks == 0) charge.since = call.tick();
        return ++charge.ticks > call.time(0).value ? NodeStatus::success : NodeStatus::running;
      },
      [](const HostCall& call, Charge& charge) {
        call.give({InputType::move, call.self(), {}, {}, {Number::of(charge.ticks)}, true});
      });
  // As the state goes, sends its unit to y = the updates that it had.
  extensions.behaviour<Charge>("tally", [](const HostCall& call, StateHook hook, Charge& count) {
    if (hook == StateHook::activated) count = {0, call.tick()};
    if (hook == StateHook::update) ++count.ticks;
    if (hook == StateHook::removed) call.give(Input::move(call.self(), {{}, Number::of(count.ticks)}));
  });
  return extensions;
}

}  // namespace game
