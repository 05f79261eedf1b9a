#pragma once

#include <cstdint>
#include <string_view>

#include "riposte/ids.hpp"
#include "riposte/number.hpp"

namespace riposte {

/// What happened. Later versions may add to the end, so ignore the types that you do not know.
enum class EventType : std::uint16_t {
  unit_spawned,  ///< `what` is its type and `other` its owner
  unit_despawned,
  unit_died,  ///< `other` is the killer
  unit_revived,
  assisted,         ///< `unit` helped to kill `other`
  level_changed,    ///< `count` is the new level
  order_refused,    ///< `count` is the `InputType`; `what` is the skill or weapon, and `by` what stood in the way
  order_started,    ///< `count` is the `InputType`
  order_queued,     ///< `count` is the `InputType`
  order_ended,      ///< `count` is the `InputType`
  state_added,      ///< `by` is its owner
  state_refused,    ///< `by` is the state in the way
  state_suspended,  ///< `by` is the state that blocks it
  state_resumed,
  state_cancelled,  ///< `by` is the state that blocks it
  state_removed,
  state_entered,  ///< it became the current state
  state_exited,
  buff_applied,    ///< `other` is the source, and `count` the duration in ticks or 0
  buff_refreshed,  ///< `count` is the number of stacks
  buff_refused,    ///< `by` is the immunity or state in the way
  buff_dormant,
  buff_woke,
  buff_ended,
  buff_pulsed,
  buff_triggered,
  buff_stacks_changed,  ///< `count` is the number of stacks
  damaged,              ///< `other` dealt `amount`; `what` is the damage type
  healed,
  absorbed,  ///< the shield `what` took `amount`
  death_prevented,
  critical_hit,
  hit_landed,  ///< `other` hit `unit`
  hit_blocked,
  resource_changed,
  cast_started,  ///< `other` is the target
  cast_committed,
  cast_finished,
  cast_interrupted,
  cooldown_changed,
  skill_granted,
  skill_lost,
  projectile_launched,  ///< `count` is its number among its owner's
  projectile_hit,
  projectile_ended,
  zone_created,  ///< `count` is its number among its owner's
  zone_ended,
  motion_started,  ///< a dash or a displacement
  motion_refused,
  motion_ended,
  teleported,
  action_started,  ///< `count` is the start frame
  action_ended,
  action_refused,
  action_hit,  ///< `unit` attacked `other`
  hit_stop,    ///< `count` is its length in ticks
  shot_fired,  ///< `count` is the shot's index, and `amount` how long before this tick it fell, in ticks
  shot_hit,
  shot_cancelled,
  dry_fired,
  charge_started,
  reload_started,
  reload_committed,  ///< `count` rounds moved
  reload_finished,
  reload_interrupted,
  weapon_phase_changed,  ///< `count` is the new phase
  aim_changed,
  signalled,  ///< `what` is the signal
  transition_taken,
  cue,          ///< `what` is a symbol for the presentation
  match_ended,  ///< `count` is the winning team, or 0
  chain_cut,    ///< a chain of effects reached a limit, and the rest was dropped
  pool_full,    ///< `what` could not be created
};

/// Why something was refused, suspended or ended. Later versions may add to the end.
enum class Reason : std::uint16_t {
  none,
  blocked,
  refused_by,
  immune,
  full,
  dead,
  unknown_unit,
  unknown_definition,
  not_owned,
  running,
  cooling_down,
  no_resource,
  no_charges,
  out_of_range,
  bad_target,
  condition,
  busy,
  controlled,
  no_ammo,
  not_needed,
  expired,
  purged,
  removed,
  replaced,
  cancelled,
  owner_ended,
  finished,
  failed,
  interrupted,
  despawned,
  consumed,
  left_area,
  dodged,
  spell_shield,
  diminished,
  intercepted,
  terrain,
  target_lost,
  switched,
  too_deep,
  too_many_waves,
  too_much_work,
};

/// Identifies an event. Simulating the same happening again gives the same key. Zero means none.
struct EventKey {
  std::uint64_t value = 0;
  constexpr explicit operator bool() const { return value != 0; }
  friend constexpr auto operator<=>(EventKey, EventKey) = default;
};

/// One outcome of a step, as plain data. Fields that a type does not use are zero.
struct Event {
  EventType type{};
  Reason reason{};
  UnitId unit{};   ///< whom it happened to
  UnitId other{};  ///< the other party
  Ref what{};      ///< the state, buff, skill or the like that it is about
  Ref by{};        ///< the definition that did it, or that stood in the way
  std::int32_t count = 0;
  Number amount{};
  Vec3 position{};
  Vec3 direction{};
  Where rule{};         ///< the element that decided it
  EventKey obstacle{};  ///< for a refusal, the event that brought what stood in the way
  EventKey cause{};     ///< the event that led to this one; none for the direct result of an input
  EventKey key{};
  Tick tick{};
};

/// The answer to "would this be accepted, and if not, why?".
struct Verdict {
  Reason reason = Reason::none;
  Ref by{};             ///< what stands in the way
  EventKey obstacle{};  ///< the event that brought it
  Where rule{};         ///< the element that refuses
  [[nodiscard]] constexpr bool accepted() const { return reason == Reason::none; }
};

/// The camelCase name used in JSON, such as "stateCancelled". Empty for a value that is not in the enumeration.
[[nodiscard]] std::string_view name_of(EventType type);
[[nodiscard]] std::string_view name_of(Reason reason);

}  // namespace riposte
