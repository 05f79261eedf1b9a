#include <array>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "riposte/hud.hpp"
#include "riposte/items.hpp"
#include "riposte/skills.hpp"
#include "riposte/weapons.hpp"
#include "sim/access.hpp"
#include "sim/inputs.hpp"
#include "systems/orders/custom_orders.hpp"

namespace riposte {
namespace {

/// Tries every order that a unit might be given, and keeps those that the world accepts.
class OrderSearch {
 public:
  OrderSearch(const World& world, const UnitView& unit) : world_(world), unit_(unit) {}

  std::vector<Input> run() && {
    for (std::size_t slot = 0; slot < skill_slot_count(unit_); ++slot) try_skill(skill_at(unit_, slot).skill);
    std::set<SkillId> items;
    for (std::size_t slot = 0; slot < item_slot_count(unit_); ++slot) items.insert(item_at(unit_, slot).item);
    for (const SkillId item : items) try_skill(item);
    try_order(at_own_place(order(InputType::move)));
    try_order(at_own_place(order(InputType::attack_move)));
    try_at_each_unit(order(InputType::attack));
    try_order(order(InputType::stop));
    try_order(order(InputType::recall));
    try_order(at_own_place(order(InputType::face)));
    for (std::size_t index = 0; index < weapon_count(unit_); ++index)
      try_order(order(InputType::equip, weapon_at(unit_, index).weapon));
    for (const ButtonId button : detail::Access::sim(world_).rules.all<ButtonId>()) {
      if (detail::Access::unit(unit_).down(button)) {
        try_order(order(InputType::release, button));
      } else {
        try_order(order(InputType::press, button));
        try_order(order(InputType::hold, button));
      }
    }
    for (const OrderId id : detail::Access::sim(world_).rules.all<OrderId>()) try_issue(id);
    return std::move(legal_);
  }

 private:
  [[nodiscard]] Input order(InputType type, Ref what = {}) const { return {type, unit_.id(), what}; }
  [[nodiscard]] Input at_own_place(Input input) const {
    input.point = unit_.position();
    input.has_point = true;
    return input;
  }
  void try_order(const Input& input) {
    if (world_.check_input(input).accepted()) legal_.push_back(input);
  }
  void try_at_each_unit(Input input) {
    for (const UnitId target : targets_) {
      input.target = target;
      try_order(input);
    }
  }
  void try_aimed(const Input& input, AimKind aim) {
    if (aim == AimKind::none || aim == AimKind::any) try_order(input);
    if (aim == AimKind::unit || aim == AimKind::any) try_at_each_unit(input);
    if (aim != AimKind::none && aim != AimKind::unit) try_order(at_own_place(input));
  }
  void try_skill(SkillId skill) {
    if (!skill) return;
    if (check_skill(unit_, skill).accepted()) try_aimed(order(InputType::cast, skill), aiming_of(unit_, skill).kind);
    try_order(order(is_autocast_on(unit_, skill) ? InputType::autocast_off : InputType::autocast_on, skill));
  }
  void try_issue(OrderId id) {
    const detail::RuleSet& rules = detail::Access::sim(world_).rules;
    constexpr std::array kinds{AimKind::none, AimKind::unit, AimKind::point, AimKind::any};
    std::vector<Ref> taken = rules[id].taken_definitions(rules);
    taken.emplace_back();
    for (const Ref what : taken)
      try_aimed(Input::issue(unit_.id(), id, what), kinds.at(static_cast<std::size_t>(rules[id].aim)));
  }

  const World& world_;
  UnitView unit_;
  std::span<const UnitId> targets_ = world_.units();
  std::vector<Input> legal_;
};

}  // namespace

std::vector<OrderChoice> order_choices(const UnitView& unit, OrderId order) {
  const detail::Sim& sim = detail::Access::sim(unit);
  std::vector<OrderChoice> choices;
  if (!sim.rules.holds(order)) return choices;
  for (const Ref what : sim.rules[order].taken_definitions(sim.rules))
    choices.push_back({what, check_given_input(sim, Input::issue(unit.id(), order, what))});
  return choices;
}

std::vector<Input> legal_orders(const World& world, UnitId unit) {
  const std::optional<UnitView> view = world.unit(unit);
  return view ? OrderSearch(world, *view).run() : std::vector<Input>{};
}

}  // namespace riposte
