#pragma once

#include <cstdint>
#include <string_view>

#include "riposte/ids.hpp"
#include "riposte/number.hpp"

namespace riposte {

/// What happened to `Event::unit`. Unless noted, `what` is the thing that the name speaks of, such as the buff or
/// weapon. Later versions may add to the end, so ignore the types that you do not know.
enum class EventType : std::uint16_t {
  unit_spawned,          ///< `what` is its type, `other` its owner and `count` its team
  unit_despawned,        ///< `what` is its type; its id is stale from now on
  unit_died,             ///< `other` is the killer
  unit_revived,          ///< at `position`
  assisted,              ///< `unit` helped to kill `other`
  level_changed,         ///< `count` is the new level: the unit's, or that of the skill `what`
  order_refused,         ///< `count` is the `InputType`; `what` the skill, weapon or order; `by` what stood in the way
  order_started,         ///< `count` is the `InputType`
  order_queued,          ///< `count` is the `InputType`
  order_ended,           ///< `count` is the `InputType`
  state_added,           ///< `by` is its owner
  state_refused,         ///< `by` is the state in the way
  state_suspended,       ///< `by` is the state that blocks it; none when its owner holds it still
  state_resumed,         ///< a suspended entry is active again
  state_cancelled,       ///< `by` is the state that blocks it
  state_removed,         ///< for any `reason` but a conflict
  state_entered,         ///< it became the current state
  state_exited,          ///< it stopped being the current state
  buff_applied,          ///< `other` is the source; `count` the ticks or 0; `amount` the ticks asked for, if other
  buff_refreshed,        ///< `count` is the number of stacks; after a `<ChangeDuration>`, `amount` the ticks left
  buff_refused,          ///< `by` is the immunity or state in the way
  buff_dormant,          ///< it has no effect while `by`, an immunity or a state, lasts
  buff_woke,             ///< a dormant buff has effect again
  buff_ended,            ///< `by` is what ended it, and `count` the stacks that it had
  buff_pulsed,           ///< an `<Every>` ran; `count` is the number of stacks
  buff_triggered,        ///< one of its triggers fired; `by` is the signal, if any
  buff_stacks_changed,   ///< `count` is the number of stacks
  damaged,               ///< `other` dealt `amount`; `what` is the damage type
  healed,                ///< `other` healed it for `amount`
  absorbed,              ///< the shield `what` took `amount`
  death_prevented,       ///< `what` kept `amount` of damage from killing it
  critical_hit,          ///< the damage that `other` is dealing it is critical
  hit_landed,            ///< `other` hit `unit`
  hit_blocked,           ///< the hit `what` from `other` did not land, because of `by`
  resource_changed,      ///< an effect changed `what` by `amount`; costs and regeneration give no event
  cast_started,          ///< `other` is the target
  cast_committed,        ///< its cost is paid and its cooldown starts, which give no events of their own
  cast_finished,         ///< its tree ended; the reason is `failed` if the tree did
  cast_interrupted,      ///< `by` is what broke it
  cooldown_changed,      ///< an effect changed it, or a charge came back; `count` is the ticks to the next
  skill_granted,         ///< `count` is its slot, from 1
  skill_lost,            ///< `count` is its slot, from 1
  projectile_launched,   ///< `unit` owns it; `count` is its number among its owner's, `amount` its speed
  projectile_hit,        ///< it hit `other`; `count` is its number
  projectile_ended,      ///< `count` is its number
  zone_created,          ///< `count` is its number among its owner's
  zone_ended,            ///< `count` is its number
  motion_started,        ///< a dash or a displacement by `other` towards `position`; `what` is its state
  motion_refused,        ///< a dash, a displacement or a swap of places
  motion_ended,          ///< at `position`
  teleported,            ///< to `position`; `direction` is the whole offset
  action_started,        ///< `count` is the start frame
  action_ended,          ///< `count` is the frame that it had reached
  action_refused,        ///< `by` is what stood in the way
  action_hit,            ///< `unit` attacked `other`
  hit_stop,              ///< `count` is its length in ticks
  shot_fired,            ///< `count` is the shot's index, and `amount` how long before this tick it fell, in ticks
  shot_hit,              ///< shot number `count` of `unit` hit `other` at `position`
  shot_cancelled,        ///< a wind-up or a charge ended with no shot
  dry_fired,             ///< the trigger was pulled on an empty weapon
  charge_started,        ///< the weapon `what` began to charge
  reload_started,        ///< `count` is the `WeaponMotion`
  reload_committed,      ///< `count` rounds moved
  reload_finished,       ///< it ran to its end
  reload_interrupted,    ///< `count` is 1 if it had committed
  weapon_phase_changed,  ///< `count` is the new `WeaponPhase`
  aim_changed,           ///< `count` is 1 when it starts to aim, and 0 when it stops
  signalled,             ///< `what` is the signal
  transition_taken,      ///< the machine `by` took one, to the state `what` if any
  cue,                   ///< `what` is a symbol for the presentation
  match_ended,           ///< `count` is the winning team, or 0
  chain_cut,             ///< a chain of effects reached a limit, and the rest was dropped
  pool_full,             ///< `what` could not be created
  logged,                ///< by `<Log>`: `what` is a symbol that labels the value, `amount`
  trigger_skipped,       ///< a trigger of the buff `what` did not fire; `count` is the `TriggerFilter` that it failed
  effect_ignored,        ///< an effect of `by` from `other` did nothing, because the unit is dead
  effects_delayed,       ///< by an `<After>` in `what`, for `amount` seconds; `count` numbers it
  team_changed,          ///< to the team `count` and the owner `other`, by the buff `by` or on its end
  autocast_switched,     ///< of the skill `what`; `count` is 1 for on, and 0 for off
  order_issued,          ///< the `<Order>` `what` runs, with the definition `by`, the target `other` and `amount`
  item_gained,           ///< `amount` copies, in the slot `count`, from 1; `other` gave them
  item_lost,             ///< `amount` copies, from the slot `count`; if they were transferred, `other` got them
  item_moved,            ///< `amount` copies, to the slot `count`
  item_uses_changed,     ///< by `amount`, to `count`
  item_refused,          ///< an effect on items did nothing
  walk_blocked,          ///< it waits, because the body `other` or the raised wall `what` leaves it no way
  moved_aside,           ///< to free ground at `position`, out of a wall or the body `other`; `direction` is the offset
};

/// Why something was refused, suspended or ended. Later versions may add to the end.
enum class Reason : std::uint16_t {
  none,
  blocked,             ///< a stronger state conflicts with it
  refused_by,          ///< the unit has a flag that its `refusedBy` names
  immune,              ///< an immunity, or a `<Block>` that counts as one
  full,                ///< there is no room in the unit or the pool
  dead,                ///< the unit, or its target
  unknown_unit,        ///< the id is stale or none
  unknown_definition,  ///< the rules have no such id, or it is of the wrong kind
  not_owned,           ///< the unit lacks the skill, weapon or action, or cannot take such an order
  running,             ///< the skill is being cast already
  cooling_down,        ///< the skill's cooldown or interval is not over
  no_resource,         ///< a cost cannot be paid
  no_charges,          ///< the skill has spent them all
  out_of_range,        ///< the target is too far
  bad_target,          ///< the target is missing, or fails the filter
  condition,           ///< the `if` of a skill or an order does not hold, or an order's `<Require>`, `by`
  busy,                ///< the action or weapon under way does not give way
  controlled,          ///< a state compels the unit
  no_ammo,             ///< the magazine or the reserve is empty
  not_needed,          ///< a passive skill, a full magazine, or the weapon already chosen
  expired,             ///< its time ran out
  purged,              ///< a purge took it
  removed,             ///< an effect or an input took it
  replaced,            ///< a newcomer took its place
  cancelled,           ///< it, or the state that it held, gave way to something else
  owner_ended,         ///< what held it ended
  finished,            ///< it ran to its end
  failed,              ///< its tree failed
  interrupted,         ///< an order or an effect cut it short
  despawned,           ///< its unit left the world
  consumed,            ///< its charges, shield or hits are used up
  left_area,           ///< the aura or zone stopped renewing it
  dodged,              ///< a `<Block>` that counts as a dodge
  spell_shield,        ///< any other `<Block>`
  diminished,          ///< diminishing returns left no duration
  intercepted,         ///< a zone stopped the projectile
  terrain,             ///< a wall is in the way
  target_lost,         ///< its target died, left, or can no longer be targeted
  switched,            ///< the weapon was changed, or two skills swapped slots
  too_deep,            ///< a chain nested past its limit
  too_many_waves,      ///< effects between units went on past their limit
  too_much_work,       ///< a chain or the tick did more than its limit
  vetoed,              ///< a trigger of the buff `by` refused the order
  no_slot,             ///< the unit has no slot with room for the item
  inactive,            ///< the item is in the backpack, or has only just left it
  bound,               ///< the copy cannot change hands
  not_for_sale,        ///< the item or missing part `by` has no price
  combined,            ///< the copy became a part of the item `by`
  dropped,             ///< the copy went to the ground
  transferred,         ///< the copy went from one unit to another
  unseen,              ///< the unit's team does not see the target
  needs_step,          ///< an order was given to `World::apply`, and only a step takes one
};

/// The attribute of a trigger that kept it from firing. Later versions may add to the end.
enum class TriggerFilter : std::uint16_t {
  flags,
  without,
  types,
  skills,
  attacks,
  level,  ///< the hit or the damage pierces it
  cooldown,
  charges,
  condition,  ///< its `if`
  chance,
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
  Ref origin{};  ///< for `damaged`, the skill, item or weapon that led to it, through any buffs, zones and projectiles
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
