#include "schema/life_check.hpp"

#include "schema/dispatch.hpp"

namespace riposte::detail {

std::optional<std::string> LifeCheck::next(const Effect& effect, bool on_unit) {
  using Life = TargetFilter::Life;
  if (on_unit && life_ == Life::dead && effect.type->reach == Reach::living)
    return "<" + effect.type->element + "> does nothing here, because its target is always dead";
  if (on_unit && life_ == Life::alive && effect.is(Traits::revives))
    return "<Revive> does nothing here, because its target is always alive";
  // One that runs here may hold others, which can kill or revive.
  const bool takes_health = effect.is(Traits::harms) || effect.is(Traits::hits) || effect.is(Traits::unknown) ||
                            effect.subject.what == Ref(attributes::health);
  if (effect.type->reach == Reach::here || effect.is(Traits::revives) || (life_ == Life::alive && takes_health))
    forget();
  return {};
}

}  // namespace riposte::detail
