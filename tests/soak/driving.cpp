#include "soak/driving.hpp"

#include <algorithm>
#include <array>

#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::test {
namespace {

Number random_coordinate(Dice& dice) {
  if (dice.one_in(200)) return dice.one_in(2) ? Number::max() : -Number::max();
  return Number::of(dice.roll(1200) - 400);
}

Vec3 random_point(Dice& dice) {
  return {random_coordinate(dice), dice.one_in(2) ? Number{} : random_coordinate(dice), {}};
}

Ref random_definition(Dice& dice, const Rules& rules, Kind kind) {
  if (rules.count(kind) == 0) return {};
  return {kind, static_cast<std::uint16_t>(1 + dice.roll(static_cast<int>(rules.count(kind))))};
}

Input random_input(Dice& dice, const World& world) {
  using enum InputType;
  static constexpr auto sorts = std::to_array<std::pair<InputType, Kind>>(
      {{cast, Kind::skill},          {cast, Kind::skill},        {cast, Kind::skill},         {cast, Kind::skill},
       {move, Kind::none},           {attack, Kind::none},       {attack_move, Kind::none},   {stop, Kind::none},
       {recall, Kind::none},         {hold, Kind::button},       {release, Kind::button},     {press, Kind::button},
       {press, Kind::button},        {equip, Kind::weapon},      {face, Kind::none},          {push_state, Kind::state},
       {remove_state, Kind::state},  {apply_buff, Kind::buff},   {apply_buff, Kind::buff},    {signal, Kind::signal},
       {run_effects, Kind::effects}, {report_hit, Kind::weapon}, {scenario_step, Kind::none}, {issue, Kind::skill},
       {issue, Kind::none}});
  const std::span<const UnitId> units = world.units();
  const auto any_unit = [&] { return units[static_cast<std::size_t>(dice.roll(static_cast<int>(units.size())))]; };
  const auto [type, kind] = sorts[static_cast<std::size_t>(dice.roll(static_cast<int>(sorts.size())))];
  Input input{type, any_unit()};
  input.what = random_definition(dice, world.rules(), dice.one_in(100) ? static_cast<Kind>(dice.roll(17)) : kind);
  if (!dice.one_in(3)) input.target = dice.one_in(100) ? UnitId{input.unit.value + 1} : any_unit();
  input.has_point = type == move || type == attack_move || dice.one_in(2);
  if (input.has_point) input.point = random_point(dice);
  input.queued = dice.one_in(6);
  input.approach = dice.one_in(4);
  input.index = dice.roll(24) - 1;
  input.amount = dice.one_in(2) ? Number::of(dice.roll(5)) : random_coordinate(dice);  // a small one may be a slot
  if (type == issue) input.order = random_definition(dice, world.rules(), Kind::order);
  return input;
}

}  // namespace

World small_world(const Rules& rules, std::uint32_t room, std::uint32_t events) {
  const std::uint64_t seed = detail::Access::set(rules).shared<detail::Scenario>().options.seed;
  return detail::create_scenario_world(rules, {seed, room, room, room, room * 8, events});
}

Spawn random_spawn(Dice& dice, const Rules& rules) {
  return {UnitTypeId::of(random_definition(dice, rules, Kind::unit_type)), static_cast<std::int16_t>(dice.roll(3)),
          random_point(dice), Number::of(dice.roll(8) * 45), static_cast<std::int16_t>(1 + dice.roll(4))};
}

std::vector<Input> random_inputs(Dice& dice, const World& world, int count) {
  std::vector<Input> inputs;
  detail::scenario_inputs(world, inputs);
  for (int i = 0; i < count && !world.units().empty(); ++i) inputs.push_back(random_input(dice, world));
  return inputs;
}

bool ran_out_of_work(const World& world) {
  const std::span<const Event> events = world.events();
  return !events.empty() && events.back().type == EventType::chain_cut && !events.back().unit;
}

}  // namespace riposte::test
