#pragma once

// The part of cpp_program.cpp that needs no world. Never edit it.

#include <cstdint>
#include <initializer_list>
#include <riposte/extensions.hpp>
#include <riposte/net.hpp>
#include <riposte/riposte.hpp>
#include <string>
#include <string_view>

#include "check.hpp"
#include "host_elements.hpp"

inline void numbers() {
  using namespace riposte;
  constexpr Number half = Number::ratio(1, 2), two = Number::of(2);
  static_assert(half.raw == Number::scale / 2 && Number::from_raw(5000) == half && Number::from_double(0.5) == half);
  static_assert(half.floor() == 0 && half.ceil() == 1 && half.round() == 1 && half.to_double() == 0.5);
  static_assert(Number::max() + two == Number::max() && Number::min() - two == Number::min() && -half < half);
  Number sum = two * two / half;
  sum += two;
  sum -= half;
  sum *= two;
  sum /= Number::of(4);
  CHECK(to_string(sum) == "4.75" && two / Number{} == Number{});
  Vec3 point{.x = two, .y = half, .z = {}};
  point += point * two;
  point -= -point / two;
  CHECK(point + Vec3{two} - Vec3{{}, {}, two} == Vec3{Number::of(11), Number::ratio(9, 4), -two});
  CHECK(Tick{3} + Ticks{4} == Tick{7} && Tick{7} - Tick{3} == Ticks{4} && never + Ticks{1} == never);
  CHECK(!UnitId{} && UnitId{1} < UnitId{2} && UnitId{2}.value == 2 && !Ref{} && Ref{Kind::buff, 1} == BuffId{1});
}

/// A host's own visitor, which lists the names of the fields.
class FieldNames final : public riposte::Fields {
 public:
  std::string text;
  void enter(std::string_view name, std::int32_t /*index*/) override { text += std::string(name) + "("; }
  void leave() override { text += ")"; }
  [[nodiscard]] bool loading() const override { return false; }
  void reject(std::string_view why) override { text += why; }

 protected:
  void integer(std::string_view name, std::int64_t&, std::int64_t, std::int64_t) override {
    text += std::string(name) + ";";
  }
  void number(std::string_view name, riposte::Number&) override { text += std::string(name) + "."; }
  void definition(std::string_view name, riposte::Ref&, riposte::Kind) override { text += std::string(name) + "!"; }
};

inline void field_visitor() {
  FieldNames names;
  game::Grudge{}.fields(names);
  CHECK(names.text ==
        "total.place(x.y.z.)by;age;with!typed!calls;status;last(ticks;since;)teams(;)teams(;)levels(;)levels(;)");
}

/// Whether the values count up from `first`.
template <class Enum>
bool numbered(std::initializer_list<Enum> values, int first = 0) {
  for (const Enum value : values) {
    if (static_cast<int>(value) != first++) return false;
  }
  return true;
}

/// The same, and that their names are those words.
template <class Enum>
bool named(std::initializer_list<Enum> values, std::string_view words, int first = 0) {
  std::string names;
  for (const Enum value : values) names += (names.empty() ? "" : " ") + std::string(riposte::name_of(value));
  return names == words && numbered(values, first);
}

inline void enumerators() {
  using namespace riposte;
  CHECK(numbered({Kind::none, Kind::flag, Kind::attribute, Kind::state, Kind::buff, Kind::skill, Kind::unit_type,
                  Kind::weapon, Kind::action, Kind::tree, Kind::effects, Kind::damage_type, Kind::projectile,
                  Kind::zone, Kind::machine, Kind::button, Kind::signal, Kind::symbol}));
  CHECK(named(
      {InputType::none, InputType::cast, InputType::move, InputType::attack, InputType::attack_move, InputType::stop,
       InputType::recall, InputType::hold, InputType::release, InputType::press, InputType::equip, InputType::face},
      "none cast move attack attackMove stop recall hold release press equip face"));
  CHECK(named({InputType::push_state, InputType::remove_state, InputType::apply_buff, InputType::run_effects,
               InputType::signal, InputType::report_hit, InputType::scenario_step},
              "pushState removeState applyBuff runEffects signal reportHit scenarioStep", 64));
  CHECK(named(
      {EventType::unit_spawned,
       EventType::unit_despawned,
       EventType::unit_died,
       EventType::unit_revived,
       EventType::assisted,
       EventType::level_changed,
       EventType::order_refused,
       EventType::order_started,
       EventType::order_queued,
       EventType::order_ended,
       EventType::state_added,
       EventType::state_refused,
       EventType::state_suspended,
       EventType::state_resumed,
       EventType::state_cancelled,
       EventType::state_removed,
       EventType::state_entered,
       EventType::state_exited,
       EventType::buff_applied,
       EventType::buff_refreshed,
       EventType::buff_refused,
       EventType::buff_dormant,
       EventType::buff_woke,
       EventType::buff_ended,
       EventType::buff_pulsed,
       EventType::buff_triggered,
       EventType::buff_stacks_changed,
       EventType::damaged,
       EventType::healed,
       EventType::absorbed,
       EventType::death_prevented,
       EventType::critical_hit,
       EventType::hit_landed,
       EventType::hit_blocked,
       EventType::resource_changed,
       EventType::cast_started,
       EventType::cast_committed,
       EventType::cast_finished,
       EventType::cast_interrupted,
       EventType::cooldown_changed,
       EventType::skill_granted,
       EventType::skill_lost,
       EventType::projectile_launched,
       EventType::projectile_hit,
       EventType::projectile_ended,
       EventType::zone_created,
       EventType::zone_ended,
       EventType::motion_started,
       EventType::motion_refused,
       EventType::motion_ended,
       EventType::teleported,
       EventType::action_started,
       EventType::action_ended,
       EventType::action_refused,
       EventType::action_hit,
       EventType::hit_stop,
       EventType::shot_fired,
       EventType::shot_hit,
       EventType::shot_cancelled,
       EventType::dry_fired,
       EventType::charge_started,
       EventType::reload_started,
       EventType::reload_committed,
       EventType::reload_finished,
       EventType::reload_interrupted,
       EventType::weapon_phase_changed,
       EventType::aim_changed,
       EventType::signalled,
       EventType::transition_taken,
       EventType::cue,
       EventType::match_ended,
       EventType::chain_cut,
       EventType::pool_full},
      "unitSpawned unitDespawned unitDied unitRevived assisted levelChanged orderRefused orderStarted orderQueued "
      "orderEnded stateAdded stateRefused stateSuspended stateResumed stateCancelled stateRemoved stateEntered "
      "stateExited buffApplied buffRefreshed buffRefused buffDormant buffWoke buffEnded buffPulsed buffTriggered "
      "buffStacksChanged damaged healed absorbed deathPrevented criticalHit hitLanded hitBlocked resourceChanged "
      "castStarted castCommitted castFinished castInterrupted cooldownChanged skillGranted skillLost "
      "projectileLaunched projectileHit projectileEnded zoneCreated zoneEnded motionStarted motionRefused motionEnded "
      "teleported actionStarted actionEnded actionRefused actionHit hitStop shotFired shotHit shotCancelled dryFired "
      "chargeStarted reloadStarted reloadCommitted reloadFinished reloadInterrupted weaponPhaseChanged aimChanged "
      "signalled transitionTaken cue matchEnded chainCut poolFull"));
  CHECK(named({Reason::none,           Reason::blocked,      Reason::refused_by,   Reason::immune,
               Reason::full,           Reason::dead,         Reason::unknown_unit, Reason::unknown_definition,
               Reason::not_owned,      Reason::running,      Reason::cooling_down, Reason::no_resource,
               Reason::no_charges,     Reason::out_of_range, Reason::bad_target,   Reason::condition,
               Reason::busy,           Reason::controlled,   Reason::no_ammo,      Reason::not_needed,
               Reason::expired,        Reason::purged,       Reason::removed,      Reason::replaced,
               Reason::cancelled,      Reason::owner_ended,  Reason::finished,     Reason::failed,
               Reason::interrupted,    Reason::despawned,    Reason::consumed,     Reason::left_area,
               Reason::dodged,         Reason::spell_shield, Reason::diminished,   Reason::intercepted,
               Reason::terrain,        Reason::target_lost,  Reason::switched,     Reason::too_deep,
               Reason::too_many_waves, Reason::too_much_work},
              "none blocked refusedBy immune full dead unknownUnit unknownDefinition notOwned running coolingDown "
              "noResource noCharges outOfRange badTarget condition busy controlled noAmmo notNeeded expired purged "
              "removed replaced cancelled ownerEnded finished failed interrupted despawned consumed leftArea dodged "
              "spellShield diminished intercepted terrain targetLost switched tooDeep tooManyWaves tooMuchWork"));
  CHECK(numbered({BoxKind::attack, BoxKind::hurt, BoxKind::body}));
  CHECK(numbered({Term::Type::base, Term::Type::add, Term::Type::percent, Term::Type::multiply, Term::Type::set,
                  Term::Type::min, Term::Type::max}));
  CHECK(numbered({ZoneView::Shape::circle, ZoneView::Shape::cone, ZoneView::Shape::line}));
  CHECK(named({WeaponPhase::holstered, WeaponPhase::equipping, WeaponPhase::ready, WeaponPhase::reloading,
               WeaponPhase::unequipping},
              "holstered equipping ready reloading unequipping"));
  CHECK(named({WeaponMotion::none, WeaponMotion::equip, WeaponMotion::unequip, WeaponMotion::tactical_reload,
               WeaponMotion::empty_reload, WeaponMotion::reload_start, WeaponMotion::reload_shell,
               WeaponMotion::reload_end, WeaponMotion::cycle, WeaponMotion::charge, WeaponMotion::windup},
              "none equip unequip tacticalReload emptyReload reloadStart reloadShell reloadEnd cycle charge windup"));
  CHECK(numbered({Perspective::first_person, Perspective::third_person}));
  CHECK(numbered({Parameter::Type::number, Parameter::Type::time, Parameter::Type::definition}));
  CHECK(numbered({NodeStatus::success, NodeStatus::failure, NodeStatus::running}));
  CHECK(numbered({StateHook::activated, StateHook::entered, StateHook::update, StateHook::exited,
                  StateHook::deactivated, StateHook::removed}));
  CHECK(numbered({Fate::shown, Fate::confirmed, Fate::retracted}));
  CHECK(numbered({Blend::none, Blend::seek, Blend::cross_fade}));
  CHECK(numbered({Connection::joining, Connection::playing, Connection::interrupted, Connection::refused}));
}
