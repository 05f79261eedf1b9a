#include "core/geometry.hpp"
#include "schema/registry.hpp"
#include "sim/inputs.hpp"
#include "sim/turning.hpp"

namespace riposte::detail {
namespace {

void set_button(Sim& sim, Unit unit, ButtonId button, bool down) {
  const std::uint32_t bit = 1U << index_of(button);
  unit->pressed &= ~bit;
  if (unit.down(button) == down) return;
  unit->buttons ^= bit;
  for (const auto listener : sim.registry.button_listeners) listener(sim, unit, button, down);
}

/// A press is a new one even when the button is down already.
void press_button(Sim& sim, Unit unit, const Input& input) {
  const auto button = ButtonId::of(input.what);
  set_button(sim, unit, button, false);
  set_button(sim, unit, button, true);
  unit->pressed |= 1U << index_of(button);
  unit.wake(Stage::timers);
}

void release_buttons(Sim& sim, Unit unit, std::uint32_t bits) {
  for (std::uint16_t number = 1; bits != 0 && number <= sim.rules.count(Kind::button); ++number, bits >>= 1) {
    if ((bits & 1U) != 0) set_button(sim, unit, ButtonId{number}, false);
  }
}

Verdict check_button(const Sim& /*sim*/, ConstUnit /*unit*/, const Input& input, EntryFilter /*gone*/) {
  return {input.what.kind == Kind::button ? Reason::none : Reason::unknown_definition};
}

void describe_button(Form& f, OrderDef& def, std::string_view about) {
  f.about(about);
  ButtonId button;
  f.need("button", button, "fire, reload, aim, or one that <Buttons> declares.");
  def.input.what = button;
}

Verdict check_face(const Sim& /*sim*/, ConstUnit /*unit*/, const Input& input, EntryFilter /*gone*/) {
  return {input.target || input.has_point ? Reason::none : Reason::bad_target};
}

void turn_to_face(Sim& sim, Unit unit, const Input& input) {
  const Vec3 towards = (input.target ? sim.seen(input.target)->position : input.point) - unit->position;
  if (unit->flags.any(sim.rules.shared<TurningRules>().stopped_by)) return;
  if (flat(towards) != Vec3{}) turn_unit(sim, unit, towards);
  unit->pitch = atan2(towards.z, length(flat(towards)));
}

}  // namespace

void TurningRules::describe(Form& f) {
  f.about("What keeps a unit facing as it is.");
  FlagSet flags;
  f.need("stoppedBy", flags, "With any of these flags, no order, cast, attack or movement turns it. Several add up.");
  stopped_by |= flags;
}

void install_buttons(Registry& registry) {
  registry.shared<TurningRules>("Turning");
  install_order(registry, "Hold", InputType::hold, Traits::none,
                [](Form& f, OrderDef& def) { describe_button(f, def, "Puts a button down."); });
  install_order(registry, "Release", InputType::release, Traits::none,
                [](Form& f, OrderDef& def) { describe_button(f, def, "Lets a button go."); });
  install_order(registry, "Press", InputType::press, Traits::none,
                [](Form& f, OrderDef& def) { describe_button(f, def, "Puts a button down for one tick."); });
  install_order(registry, "Face", InputType::face, Traits::none, [](Form& f, OrderDef& def) {
    f.about("Turns towards a unit or a point.");
    def.describe_point(f);
  });
  registry.on(InputType::hold, {&check_button, [](Sim& sim, Unit unit, const Input& input) {
                                  set_button(sim, unit, ButtonId::of(input.what), true);
                                }});
  registry.on(InputType::release, {&check_button, [](Sim& sim, Unit unit, const Input& input) {
                                     set_button(sim, unit, ButtonId::of(input.what), false);
                                   }});
  registry.on(InputType::press, {&check_button, &press_button});
  registry.on(InputType::face, {&check_face, &turn_to_face});
  registry.on(Stage::timers, [](Sim& sim, Unit unit) { release_buttons(sim, unit, unit->pressed); });
  registry.on(Moment::death, [](Sim& sim, Unit unit) { release_buttons(sim, unit, unit->buttons); });
}

}  // namespace riposte::detail
