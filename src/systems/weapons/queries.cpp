#include <algorithm>

#include "riposte/weapons.hpp"
#include "sim/access.hpp"
#include "systems/weapons/aim.hpp"

namespace riposte {
namespace {

detail::ConstArms arms_in_view(const UnitView& unit) {
  return {detail::Access::sim(unit).rules, detail::Access::unit(unit)};
}

void show_weapon_motion(WeaponView& view, detail::ConstArms arms, Tick tick) {
  const detail::Handling* handling = arms.handling();
  Tick end;
  if (handling != nullptr && handling->motion != WeaponMotion::none) {
    view.motion = handling->motion;
    view.motion_started_at = handling->motion_start;
    view.paused = handling->paused != 0;
    view.committed = handling->committed != 0;
    end = handling->motion_end;
    if (view.paused) tick = std::min(tick, handling->paused_at);
  } else if (arms->swing != detail::Swing::none) {
    view.motion = arms->swing == detail::Swing::charge ? WeaponMotion::charge : WeaponMotion::windup;
    view.motion_started_at = arms->swing_start;
    end = arms->swing_end;
  } else if (arms->phase == WeaponPhase::ready && arms.cycling(tick)) {
    view.motion = WeaponMotion::cycle;
    view.motion_started_at = arms.carried().fired_at;
    end = arms.due();
  }
  view.motion_length = end - view.motion_started_at;
  const Number progress = Number::ratio((tick - view.motion_started_at).value, view.motion_length.value);
  view.progress = std::clamp(progress, Number{}, Number::of(1));
}

Number rate_for_clip(const WeaponView& view, Number clip_ticks) {
  if (view.paused) return {};
  return view.motion_length.value == 0 ? Number::of(1) : clip_ticks / Number::of(view.motion_length.value);
}

}  // namespace

std::size_t weapon_count(const UnitView& unit) { return arms_in_view(unit).count(); }

WeaponView weapon_at(const UnitView& unit, std::size_t index) {
  const detail::Sim& sim = detail::Access::sim(unit);
  const detail::ConstArms arms = arms_in_view(unit);
  WeaponView view;
  if (index >= arms.count()) return view;
  const detail::Carried& carried = arms.carried(index);
  view.weapon = WeaponId::of(arms.def(index).ref);
  view.ammo = carried.ammo;
  view.reserve = carried.reserve;
  view.shots = carried.shots;
  view.next_shot_at = carried.clock.due(arms.def(index));
  if (index != arms->held) return view;

  const Tick last = sim.now() + Ticks{-1};
  view.in_hand = true;
  view.phase = arms->phase;
  view.phase_started_at = arms->phase_start;
  view.aim = detail::aim_of(arms, last);
  view.move_factor = detail::aim_move_factor(sim.rules, arms.unit, last);
  view.spread = detail::spread_of(sim, arms, last);
  view.recoil = detail::recoil_of(sim, arms, last);
  show_weapon_motion(view, arms, last);
  return view;
}

WeaponView weapon_in_hand(const UnitView& unit) {
  const detail::ConstArms arms = arms_in_view(unit);
  return arms ? weapon_at(unit, arms->held) : WeaponView{};
}

Number play_rate(const UnitView& unit, Number clip_seconds) {
  return rate_for_clip(weapon_in_hand(unit), clip_seconds * Number::of(detail::Access::sim(unit).rules.tick_rate));
}

WeaponClip weapon_clip(const UnitView& unit, Perspective perspective) {
  const detail::RuleSet& rules = detail::Access::sim(unit).rules;
  const WeaponView view = weapon_in_hand(unit);
  if (!view.weapon) return {};
  const std::vector<detail::ClipDef>& clips = rules[view.weapon].clips;
  const auto clip = std::find_if(clips.rbegin(), clips.rend(), [&](const detail::ClipDef& each) {
    return each.motion == view.motion && each.perspective.value_or(perspective) == perspective;
  });
  if (clip == clips.rend()) return {};
  const Number ticks = Number::ratio(clip->length.numerator, clip->length.denominator);
  return {rules.name(clip->key), rate_for_clip(view, ticks), ticks * view.progress / Number::of(rules.tick_rate)};
}

}  // namespace riposte
