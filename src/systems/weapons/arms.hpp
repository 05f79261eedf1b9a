#pragma once

// What the files of the weapon system share. Each function that takes a mutable `Sim` needs a unit that may be changed
// now. Most can run effects, which may switch, reload or stop the weapon, so callers look at the hand again afterwards.

#include <cstdint>

#include "sim/evaluate.hpp"
#include "systems/states/stack.hpp"
#include "systems/weapons/state.hpp"

namespace riposte::detail {

/// The states that a weapon can hold at once, as `Owner::part`.
enum class Grip : std::uint16_t { fire, motion, aim };

/// A handle on a unit's weapons. It is false for a unit with none, and nothing else may then be called.
template <class Handle>
class BasicArms {
 public:
  BasicArms(const RuleSet& rules, Handle owner) : unit(owner), rules_(&rules) {}
  operator BasicArms<ConstUnit>() const requires std::same_as<Handle, Unit> { return {*rules_, unit}; }

  Handle unit;

  explicit operator bool() const { return unit && !unit.template bytes<Hand>().empty(); }
  auto* operator->() const { return unit.template part<Hand>().data(); }
  /// Null when the unit's type has no use for it. The phase is then `ready`, or `holstered` in death.
  [[nodiscard]] auto* handling() const { return find_part<Handling>(unit); }

  [[nodiscard]] std::size_t count() const { return weapons_of(unit.type()).size(); }
  /// `count` when the unit does not carry it.
  [[nodiscard]] std::size_t index_of(Ref weapon) const {
    const std::vector<WeaponId>& weapons = weapons_of(unit.type());
    return static_cast<std::size_t>(std::find(weapons.begin(), weapons.end(), WeaponId::of(weapon)) - weapons.begin());
  }
  [[nodiscard]] RIPOSTE_INLINE const WeaponDef& def(std::size_t index) const {
    return (*rules_)[weapons_of(unit.type())[index]];
  }
  [[nodiscard]] auto& carried(std::size_t index) const { return unit.template part<Carried>()[index]; }

  // Of the weapon in hand.
  [[nodiscard]] RIPOSTE_INLINE const WeaponDef& def() const { return def((*this)->held); }
  [[nodiscard]] auto& carried() const { return carried((*this)->held); }
  [[nodiscard]] Tick due() const { return carried().clock.due(def()); }
  [[nodiscard]] bool loaded() const { return def().mag_size == 0 || carried().ammo > 0; }
  [[nodiscard]] bool cycling(Tick now) const { return def().cycles() && carried().shots > 0 && due() > now; }
  [[nodiscard]] Owner owner(Grip grip) const {
    return {OwnerKind::weapon, 0, static_cast<std::uint16_t>(grip), def().ref, 0};
  }
  /// The weapon acting for its unit, at the attack's target if there is one.
  [[nodiscard]] Call call() const {
    Call call{Context::of(unit, def().ref)};
    if ((*this)->target) call.context.target = (*this)->target;
    call.where = def().where;
    return call;
  }
  /// An event about the weapon.
  [[nodiscard]] Event event(EventType type, std::int32_t count = 0, Reason reason = Reason::none) const {
    return {.type = type, .reason = reason, .unit = unit.id(), .what = def().ref, .count = count, .rule = def().where};
  }

 private:
  const RuleSet* rules_;
};

using Arms = BasicArms<Unit>;
using ConstArms = BasicArms<ConstUnit>;

/// Whether the weapon has the state active, or would have on pushing it.
[[nodiscard]] Verdict check_grip(const Sim& sim, ConstArms arms, Grip grip, StateId state);
/// Pushes the state unless it is held already, and says whether it is active afterwards.
bool take_grip(Sim& sim, Arms arms, Grip grip, StateId state);
/// Gives up the grip's entry if it has one.
void release_grip(Sim& sim, Arms arms, Grip grip);

/// Tells why a press did nothing. The button itself is down all the same.
void refuse_button(Sim& sim, Arms arms, ButtonId button, const Verdict& verdict);

/// Clears the motion, starts a phase, and tells of it.
void set_phase(Sim& sim, Arms arms, WeaponPhase phase);
void start_weapon_motion(Arms arms, WeaponMotion motion, Tick start, Ticks length);
void pause_weapon_motion(const Sim& sim, Arms arms, bool paused);
/// Whether a deadline of the motion has come. One on the first tick of a pause still does.
[[nodiscard]] bool has_fallen(const Sim& sim, const Handling& handling, Tick deadline);

}  // namespace riposte::detail
