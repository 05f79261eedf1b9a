#include "riposte/unit.hpp"
#include "sim/access.hpp"
#include "systems/states/stack.hpp"

namespace riposte {

using detail::Access;

UnitId UnitView::id() const { return Access::unit(*this).id(); }
UnitTypeId UnitView::type() const { return Access::unit(*this)->type; }
std::int16_t UnitView::team() const { return Access::unit(*this)->team; }
std::int16_t UnitView::level() const { return Access::unit(*this)->level; }
UnitId UnitView::owner() const { return Access::unit(*this)->owner; }
bool UnitView::alive() const { return Access::unit(*this)->alive != 0; }
Vec3 UnitView::position() const { return Access::unit(*this)->position; }
Number UnitView::facing() const { return Access::unit(*this)->facing; }

Number UnitView::value(AttributeId attribute) const {
  return sim_->rules.holds(attribute) ? Access::unit(*this).value(attribute) : Number{};
}
Number UnitView::health() const { return value(detail::attributes::health); }
Number UnitView::mana() const { return value(detail::attributes::mana); }

StateId UnitView::current() const { return detail::current_state(Access::unit(*this)); }
Animation UnitView::animation() const {
  return {sim_->rules.name(sim_->rules[current()].animation), Access::unit(*this)->entered_at};
}
bool UnitView::has(FlagId flag) const { return Access::unit(*this)->flags.has(flag); }
std::size_t UnitView::stack_size() const { return detail::stack_of(Access::unit(*this)).size(); }

StateView UnitView::stack(std::size_t index) const {
  for (const detail::Entry& entry : detail::stack_of(Access::unit(*this))) {
    if (index-- == 0) return {entry.state, entry.suspended != 0, entry.owner.def, entry.added_at, entry.ends_at};
  }
  return {};
}

}  // namespace riposte
