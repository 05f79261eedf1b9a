#pragma once

// All that is known of each type of event and each reason, beyond its value in riposte/event.hpp. A value with no row
// here fails the build, and so does one that scripts/generate-bindings has not yet copied to C and C#.
//
// In a wording, a word in braces is filled in from the event, and a part in square brackets is left out when a word in
// it is empty. src/cli/shared/narration.cpp defines the words, and fails to build if one is missing.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "riposte/event.hpp"

namespace riposte::detail {

/// Which players a server tells of an event. Each includes those before it.
enum class EventSeenBy : std::uint8_t {
  owner,      ///< the player of `Event::unit`
  parties,    ///< the player of `Event::other`
  onlookers,  ///< whoever can see `Event::unit`
  everyone,
};

/// How the timeline and the inspector show an event.
enum class Tone : std::uint8_t {
  noise,  ///< only on request: it is bookkeeping, or another event tells it as well
  plain,
  setback,  ///< marked as a refusal or an interruption
};

enum class EventTrait : std::uint8_t {
  starts,        ///< It begins something that lasts. Its key leaves out `by`, so that `start_key` can compute it again.
  numbered,      ///< `count` says which shot, projectile or zone it is, and so is part of its key.
  counts_order,  ///< `count` is an `InputType`.
  measured,      ///< An `amount` of zero is a result, and not an unused field.
};

enum class ReasonTrait : std::uint8_t {
  forced,  ///< It makes any event a setback.
};

/// The columns that both tables have.
template <class Trait>
class NamedRow {
 public:
  constexpr NamedRow() = default;
  constexpr NamedRow(std::string_view snake_case, std::initializer_list<Trait> traits, std::string_view text)
      : wording(text) {
    for (std::size_t i = 0; i < snake_case.size(); ++i) {
      name_.at(length_++) = snake_case[i] == '_' ? static_cast<char>(snake_case[++i] - 'a' + 'A') : snake_case[i];
    }
    for (const Trait trait : traits) traits_ |= 1U << static_cast<unsigned>(trait);
  }
  /// The enumerator in camelCase.
  [[nodiscard]] constexpr std::string_view name() const { return {name_.data(), length_}; }
  [[nodiscard]] constexpr bool has(Trait trait) const { return (traits_ >> static_cast<unsigned>(trait) & 1U) != 0; }

  std::string_view wording;

 private:
  std::array<char, 32> name_{};
  std::uint32_t length_ = 0;
  unsigned traits_ = 0;
};

using ReasonRow = NamedRow<ReasonTrait>;
struct EventRow : NamedRow<EventTrait> {
  EventSeenBy seen_by = EventSeenBy::owner;
  Tone tone = Tone::plain;
};

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
#endif
// clang-format off

constexpr EventRow make_row(EventType type) {
  using enum EventSeenBy;
  using enum Tone;
  using enum EventTrait;
#define ROW(name, seen_by, tone, ...) case EventType::name: return {{#name, __VA_ARGS__}, seen_by, tone};
  switch (type) {
    ROW(unit_spawned, onlookers, plain, {starts}, "{unit} appears[ as {type}][, summoned by {another}]")
    ROW(unit_despawned, onlookers, plain, {}, "{unit} is gone")
    ROW(unit_died, onlookers, plain, {starts}, "{unit} dies[, killed by {another}][ ({by})]")
    ROW(unit_revived, onlookers, plain, {}, "{unit} comes back to life")
    ROW(assisted, onlookers, plain, {}, "{unit} assists in killing {other}")
    ROW(level_changed, onlookers, plain, {}, "{unit} reaches level {count}[ in {what}]")
    ROW(order_refused, owner, setback, {counts_order}, "{unit} cannot {order}[ {what}][ {aimed}][: {why}]")
    ROW(order_started, owner, plain, {starts, counts_order}, "{unit} is ordered to {order}[ {what}][ {another}]")
    ROW(order_queued, owner, plain, {counts_order}, "{unit} queues an order to {order}[ {what}][ {another}]")
    ROW(order_ended, owner, noise, {counts_order}, "{unit}'s order to {order} ends[: {why}]")
    ROW(state_added, onlookers, plain, {starts}, "{unit} starts {what}[ ({by})]")
    ROW(state_refused, owner, setback, {}, "{unit} cannot start {what}[: {why}]")
    ROW(state_suspended, onlookers, setback, {}, "{unit}'s {what} is suspended[ by {by}]")
    ROW(state_resumed, onlookers, plain, {}, "{unit}'s {what} resumes")
    ROW(state_cancelled, onlookers, setback, {}, "{unit}'s {what} is cancelled[ by {by}]")
    ROW(state_removed, onlookers, plain, {}, "{unit}'s {what} ends[: {why}]")
    ROW(state_entered, onlookers, noise, {}, "{unit} enters {what}")
    ROW(state_exited, onlookers, noise, {}, "{unit} exits {what}")
    ROW(buff_applied, onlookers, plain, {starts}, "{unit} gains {what}[ from {another}][ for {duration}][ ({uncut})]")
    ROW(buff_refreshed, onlookers, plain, {starts},
      "{unit}'s {what} {renewed}[ by {another}][ ({stacks} stacks)]")
    ROW(buff_refused, parties, setback, {}, "{what}[ from {another}] does not land on {unit}[: {why}]")
    ROW(buff_dormant, onlookers, setback, {}, "{unit}'s {what} lies dormant[ under {by}]")
    ROW(buff_woke, onlookers, plain, {}, "{unit}'s {what} takes effect again")
    ROW(buff_ended, onlookers, plain, {}, "{unit} loses {what}[: {why}]")
    ROW(buff_pulsed, onlookers, noise, {}, "{unit}'s {what} pulses")
    ROW(buff_triggered, onlookers, plain, {}, "{unit}'s {what} triggers")
    ROW(buff_stacks_changed, onlookers, plain, {}, "{unit}'s {what} goes to stack {count}")
    ROW(damaged, onlookers, plain, {measured}, "{unit} takes {amount}[ {what}] damage[ from {another}][ ({by})]")
    ROW(healed, onlookers, plain, {measured}, "{unit} is healed for {amount}[ by {another}][ ({by})]")
    ROW(absorbed, onlookers, plain, {}, "{unit}'s {what} absorbs {amount} damage[ from {another}]")
    ROW(death_prevented, onlookers, plain, {}, "{unit} is saved from death[ by {what}]")
    ROW(critical_hit, onlookers, plain, {}, "{unit} takes a critical hit[ from {another}]")
    ROW(hit_landed, onlookers, noise, {}, "{unit} is hit[ by {another}][ ({by})]")
    ROW(hit_blocked, onlookers, setback, {}, "[{what} ]hit[ from {another}] does not land on {unit}[: {why}]")
    ROW(resource_changed, owner, plain, {}, "{unit}'s {what} changes by {amount}[ ({by})]")
    ROW(cast_started, onlookers, plain, {starts}, "{unit} casts {what}[ at {another}]")
    ROW(cast_committed, onlookers, plain, {}, "{unit} commits {what}")
    ROW(cast_finished, onlookers, plain, {}, "{unit} {finishes} {what}[: {failure}]")
    ROW(cast_interrupted, onlookers, setback, {}, "{unit}'s {what} is interrupted{how}")
    ROW(cooldown_changed, owner, plain, {}, "{unit}'s {what} {cooling}[ ({by})]")
    ROW(skill_granted, owner, plain, {}, "{unit} learns {what}[ ({by})]")
    ROW(skill_lost, owner, plain, {}, "{unit} loses the skill {what}")
    ROW(projectile_launched, onlookers, plain, {starts, numbered}, "{unit} launches {what}[ at {another}]")
    ROW(projectile_hit, onlookers, plain, {numbered}, "{unit}'s {what} hits[ {other}]")
    ROW(projectile_ended, onlookers, noise, {numbered}, "{unit}'s {what} is gone[: {why}]")
    ROW(zone_created, onlookers, plain, {starts, numbered}, "{unit} creates {what} at {position}")
    ROW(zone_ended, onlookers, plain, {numbered}, "{unit}'s {what} ends[: {why}]")
    ROW(motion_started, onlookers, plain, {starts}, "{unit} is set moving[ by {another}][ ({what})]")
    ROW(motion_refused, owner, setback, {}, "{unit} cannot be moved[ by {another}][ ({what})][: {why}]")
    ROW(motion_ended, onlookers, plain, {}, "{unit} stops at {position}[: {why}]")
    ROW(teleported, onlookers, plain, {}, "{unit} teleports to {position}[ ({by})]")
    ROW(action_started, onlookers, plain, {starts}, "{unit} starts {what}[, cancelling {by}]")
    ROW(action_ended, onlookers, plain, {}, "{unit}'s {what} ends[: {why}]")
    ROW(action_refused, owner, setback, {}, "{unit} cannot start {what}[: {why}]")
    ROW(action_hit, onlookers, plain, {}, "{unit}'s {what} hits {other}[: {why}]")
    ROW(hit_stop, onlookers, plain, {}, "{unit} is held in hit stop[ for {duration}]")
    ROW(shot_fired, onlookers, plain, {numbered}, "{unit} fires {what}")
    ROW(shot_hit, onlookers, plain, {numbered}, "{unit}'s {what} hits[ {other}]")
    ROW(shot_cancelled, onlookers, setback, {}, "{unit}'s shot with {what} is cancelled{unfired}")
    ROW(dry_fired, owner, setback, {}, "{unit}'s {what} clicks empty")
    ROW(charge_started, onlookers, plain, {}, "{unit} starts charging {what}")
    ROW(reload_started, onlookers, plain, {starts}, "{unit} starts reloading {what}")
    ROW(reload_committed, owner, plain, {}, "{unit} loads {rounds} into {what}")
    ROW(reload_finished, onlookers, plain, {}, "{unit} finishes reloading {what}")
    ROW(reload_interrupted, onlookers, setback, {}, "{unit}'s reload of {what} is interrupted{how}")
    ROW(weapon_phase_changed, onlookers, plain, {}, "{unit}'s {what} is {phase}")
    ROW(aim_changed, onlookers, noise, {}, "{unit}'s aim[ with {what}] changes")
    ROW(signalled, owner, plain, {}, "{unit} gets the signal {what}[ from {another}]")
    ROW(transition_taken, owner, noise, {}, "{unit} takes a transition[ to {what}][ ({by})]")
    ROW(cue, onlookers, plain, {}, "{unit} cues {what}")
    ROW(match_ended, everyone, plain, {}, "the match ends[, won by team {winner}]")
    ROW(chain_cut, owner, setback, {}, "a chain of effects[ on {unit}] is cut short[: {why}]")
    ROW(pool_full, owner, setback, {}, "there is no room[ for {what}][ from {unit}]")
    ROW(logged, owner, plain, {measured}, "{unit} logs {what} = {amount}")
    ROW(trigger_skipped, owner, noise, {}, "{unit}'s {what} does not trigger[ on {by}]: {filter}")
    ROW(effect_ignored, owner, noise, {}, "an effect[ of {by}][ from {another}] does nothing to {unit}, who is dead")
    ROW(effects_delayed, owner, plain, {starts, numbered}, "{unit} delays effects[ of {what}] by {amount} s")
    ROW(team_changed, onlookers, plain, {}, "{unit} is now on team {count}[, owned by {other}][ ({by})]")
    ROW(autocast_switched, owner, plain, {}, "{unit} switches the autocast of {what} {switch}")
    ROW(order_issued, owner, plain, {}, "{unit} issues {what}[ with {by}][ at {another}]")
    ROW(item_gained, onlookers, plain, {}, "{unit} gets {what}[ ({copies} copies)][ from {another}] in slot {count}")
    ROW(item_lost, onlookers, plain, {}, "{unit} loses the item {what}[ ({copies} copies)][: {why}]")
    ROW(item_moved, onlookers, plain, {}, "{unit}'s {what} goes to slot {count}")
    ROW(item_uses_changed, onlookers, plain, {}, "{unit}'s {what} has {uses} left")
    ROW(item_refused, owner, setback, {}, "{unit} cannot get, move or give up {item}[: {why}]")
    ROW(walk_blocked, owner, setback, {}, "{unit} cannot get past[ {other}][ {what}] at {position}, and waits")
    ROW(moved_aside, onlookers, plain, {}, "{unit} needs free ground[, clear of {other},] and stands at {position}[: {why}]")
  }
#undef ROW
  return {{"", {}, "something happens to {unit}"}};
}

constexpr ReasonRow make_row(Reason reason) {
  using enum ReasonTrait;
#define ROW(name, ...) case Reason::name: return {#name, __VA_ARGS__};
  switch (reason) {
    ROW(none, {}, "")
    ROW(blocked, {forced}, "blocked[ by {by}]")
    ROW(refused_by, {}, "refused[ by {by}]")
    ROW(immune, {}, "immune[ through {by}]")
    ROW(full, {}, "there is no room")
    ROW(dead, {}, "dead")
    ROW(unknown_unit, {}, "there is no such unit")
    ROW(unknown_definition, {}, "{undefined}")
    ROW(not_owned, {}, "{lacking}")
    ROW(running, {}, "it is already running")
    ROW(cooling_down, {}, "it is cooling down")
    ROW(no_resource, {}, "not enough {resource}")
    ROW(no_charges, {}, "no charge is left")
    ROW(out_of_range, {}, "out of range")
    ROW(bad_target, {}, "{targeting}")
    ROW(condition, {}, "its condition[ {requirement}] does not hold")
    ROW(busy, {}, "busy[ with {by}]")
    ROW(controlled, {}, "controlled[ by {by}]")
    ROW(no_ammo, {}, "out of ammunition")
    ROW(not_needed, {}, "{needless}")
    ROW(expired, {}, "expired")
    ROW(purged, {forced}, "purged[ by {by}]")
    ROW(removed, {}, "removed[ by {by}]")
    ROW(replaced, {}, "replaced[ by {by}]")
    ROW(cancelled, {forced}, "cancelled[ by {by}]")
    ROW(owner_ended, {}, "its owner[ {by}] ended")
    ROW(finished, {}, "finished")
    ROW(failed, {forced}, "it failed")
    ROW(interrupted, {forced}, "interrupted[ by {by}]")
    ROW(despawned, {}, "the unit is gone")
    ROW(consumed, {}, "used up")
    ROW(left_area, {}, "out of the area")
    ROW(dodged, {forced}, "dodged[ with {by}]")
    ROW(spell_shield, {}, "stopped by the spell shield[ {by}]")
    ROW(diminished, {}, "diminished to nothing")
    ROW(intercepted, {forced}, "intercepted[ by {by}]")
    ROW(terrain, {}, "stopped by terrain")
    ROW(target_lost, {}, "the target is lost[, because of {flag}]")
    ROW(switched, {}, "the weapon is switched")
    ROW(too_deep, {}, "it nests too deeply")
    ROW(too_many_waves, {}, "it takes too many waves")
    ROW(too_much_work, {}, "it does too much in one tick")
    ROW(vetoed, {}, "vetoed by {by}")
    ROW(no_slot, {}, "no slot has room for it")
    ROW(inactive, {}, "it is in the backpack, or has only just left it")
    ROW(bound, {}, "it cannot change hands")
    ROW(not_for_sale, {}, "{by} is not for sale")
    ROW(combined, {}, "it goes into {by}")
    ROW(dropped, {}, "it is dropped")
    ROW(transferred, {}, "it goes to {other}")
    ROW(unseen, {}, "its team does not see the target")
    ROW(needs_step, {}, "only a step takes an order")
  }
#undef ROW
  return {};
}

// clang-format on
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

template <class Enum>
constexpr std::size_t count_rows() {
  std::size_t count = 0;
  while (!make_row(static_cast<Enum>(count)).name().empty()) ++count;
  return count;
}
inline constexpr std::size_t event_type_count = count_rows<EventType>();
inline constexpr std::size_t reason_count = count_rows<Reason>();

/// By value. One more row, with no name, stands for every value that this version does not know.
template <class Enum>
inline constexpr auto rows_of = [] {
  std::array<decltype(make_row(Enum{})), count_rows<Enum>() + 1> rows;
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = make_row(static_cast<Enum>(i));
  return rows;
}();

[[nodiscard]] constexpr const EventRow& event_row(EventType type) {
  return rows_of<EventType>[std::min(static_cast<std::size_t>(type), event_type_count)];
}
[[nodiscard]] constexpr const ReasonRow& reason_row(Reason reason) {
  return rows_of<Reason>[std::min(static_cast<std::size_t>(reason), reason_count)];
}

/// Whether it tells that something was dropped or cut at a limit, and not by the rules.
[[nodiscard]] constexpr bool is_loss(const Event& event) {
  return event.reason == Reason::full || event.type == EventType::chain_cut || event.type == EventType::pool_full;
}

}  // namespace riposte::detail
