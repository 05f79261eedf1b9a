#include "cli/join/bot.hpp"

#include <algorithm>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "riposte/skills.hpp"
#include "riposte/weapons.hpp"

namespace riposte::cli {

std::size_t RandomBot::roll(std::size_t sides) {
  return static_cast<std::size_t>(detail::draw_bits(seed_, 0, draws_++) % std::max<std::size_t>(sides, 1));
}

Input RandomBot::choose(const World& world, const UnitView& self) {
  UnitId enemy;
  Vec3 place = self.position();
  for (const UnitId id : world.units()) {
    const UnitView other = *world.unit(id);
    if (other.team() == self.team() || !other.alive()) continue;
    if (enemy && detail::length(other.position() - self.position()) >= detail::length(place - self.position()))
      continue;
    enemy = id;
    place = other.position();
  }
  const auto button = [&](InputType type) {
    return Input{type, self.id(), ButtonId{static_cast<std::uint16_t>(1 + roll(world.rules().count(Kind::button)))}};
  };
  switch (roll(8)) {
    case 0:
    case 1: return {InputType::cast, self.id(), skill_at(self, roll(skill_slot_count(self))).skill, enemy, place, true};
    case 2: return Input::attack(self.id(), enemy);
    case 3: return button(InputType::press);
    case 4: return button(roll(2) == 0 ? InputType::hold : InputType::release);
    case 5:
      return {roll(4) == 0 ? InputType::equip : InputType::face, self.id(),
              weapon_at(self, roll(weapon_count(self))).weapon, enemy};
    default: break;
  }
  place.x += Number::of(static_cast<std::int64_t>(roll(601)) - 300);
  place.y += Number::of(static_cast<std::int64_t>(roll(601)) - 300);
  return Input::move(self.id(), place);
}

std::vector<Input> RandomBot::orders(const World& world, UnitId unit) {
  const auto self = world.unit(unit);
  if (!self || !self->alive() || roll(static_cast<std::size_t>(world.rules().tick_rate())) >= 4) return {};
  return {choose(world, *self)};
}

}  // namespace riposte::cli
