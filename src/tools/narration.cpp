#include "tools/narration.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "riposte/input.hpp"
#include "riposte/weapons.hpp"
#include "schema/definitions.hpp"
#include "sim/access.hpp"
#include "tools/narration_reasons.hpp"
#include "tools/text.hpp"

namespace riposte::tools {
namespace {

/// A part in square brackets is left out when a word in it is empty.
struct Wording {
  Tone tone;
  std::string_view text;
};

// clang-format off
Wording wording_of(EventType type) {
  using enum EventType;
  constexpr Tone noise = Tone::noise, plain = Tone::plain, setback = Tone::setback;
  switch (type) {
    case unit_spawned: return {plain, "{unit} appears[ as {type}][, summoned by {another}]"};
    case unit_despawned: return {plain, "{unit} is gone"};
    case unit_died: return {plain, "{unit} dies[, killed by {another}][ ({by})]"};
    case unit_revived: return {plain, "{unit} comes back to life"};
    case assisted: return {plain, "{unit} assists in killing {other}"};
    case level_changed: return {plain, "{unit} reaches level {count}[ in {what}]"};
    case order_refused: return {setback, "{unit} cannot {order}[ {what}][ {aimed}][: {why}]"};
    case order_started: return {plain, "{unit} is ordered to {order}[ {what}][ {another}]"};
    case order_queued: return {plain, "{unit} queues an order to {order}[ {what}][ {another}]"};
    case order_ended: return {noise, "{unit}'s order to {order} ends[: {why}]"};
    case state_added: return {plain, "{unit} starts {what}[ ({by})]"};
    case state_refused: return {setback, "{unit} cannot start {what}[: {why}]"};
    case state_suspended: return {setback, "{unit}'s {what} is suspended[ by {by}]"};
    case state_resumed: return {plain, "{unit}'s {what} resumes"};
    case state_cancelled: return {setback, "{unit}'s {what} is cancelled[ by {by}]"};
    case state_removed: return {plain, "{unit}'s {what} ends[: {why}]"};
    case state_entered: return {noise, "{unit} enters {what}"};
    case state_exited: return {noise, "{unit} exits {what}"};
    case buff_applied: return {plain, "{unit} gains {what}[ from {another}][ for {duration}][ ({uncut})]"};
    case buff_refreshed: return {plain, "{unit}'s {what} is applied again[ by {another}][ ({stacks} stacks)]"};
    case buff_refused: return {setback, "{what}[ from {another}] does not land on {unit}[: {why}]"};
    case buff_dormant: return {setback, "{unit}'s {what} lies dormant[ under {by}]"};
    case buff_woke: return {plain, "{unit}'s {what} takes effect again"};
    case buff_ended: return {plain, "{unit} loses {what}[: {why}]"};
    case buff_pulsed: return {noise, "{unit}'s {what} pulses"};
    case buff_triggered: return {plain, "{unit}'s {what} triggers"};
    case buff_stacks_changed: return {plain, "{unit}'s {what} goes to stack {count}"};
    case damaged: return {plain, "{unit} takes {amount}[ {what}] damage[ from {another}][ ({by})]"};
    case healed: return {plain, "{unit} is healed for {amount}[ by {another}][ ({by})]"};
    case absorbed: return {plain, "{unit}'s {what} absorbs {amount} damage[ from {another}]"};
    case death_prevented: return {plain, "{unit} is saved from death[ by {what}]"};
    case critical_hit: return {plain, "{unit} takes a critical hit[ from {another}]"};
    case hit_landed: return {noise, "{unit} is hit[ by {another}][ ({by})]"};
    case hit_blocked: return {setback, "[{what} ]hit[ from {another}] does not land on {unit}[: {why}]"};
    case resource_changed: return {plain, "{unit}'s {what} changes by {amount}[ ({by})]"};
    case cast_started: return {plain, "{unit} casts {what}[ at {another}]"};
    case cast_committed: return {plain, "{unit} commits {what}"};
    case cast_finished: return {plain, "{unit} {finishes} {what}"};
    case cast_interrupted: return {setback, "{unit}'s {what} is interrupted{how}"};
    case cooldown_changed: return {plain, "{unit}'s {what} {cooling}[ ({by})]"};
    case skill_granted: return {plain, "{unit} learns {what}[ ({by})]"};
    case skill_lost: return {plain, "{unit} loses the skill {what}"};
    case projectile_launched: return {plain, "{unit} launches {what}[ at {another}]"};
    case projectile_hit: return {plain, "{unit}'s {what} hits[ {other}]"};
    case projectile_ended: return {noise, "{unit}'s {what} is gone[: {why}]"};
    case zone_created: return {plain, "{unit} creates {what} at {position}"};
    case zone_ended: return {plain, "{unit}'s {what} ends[: {why}]"};
    case motion_started: return {plain, "{unit} is set moving[ by {another}][ ({what})]"};
    case motion_refused: return {setback, "{unit} cannot be moved[ by {another}][ ({what})][: {why}]"};
    case motion_ended: return {plain, "{unit} stops at {position}[: {why}]"};
    case teleported: return {plain, "{unit} teleports to {position}[ ({by})]"};
    case action_started: return {plain, "{unit} starts {what}[, cancelling {by}]"};
    case action_ended: return {plain, "{unit}'s {what} ends[: {why}]"};
    case action_refused: return {setback, "{unit} cannot start {what}[: {why}]"};
    case action_hit: return {plain, "{unit}'s {what} hits {other}[: {why}]"};
    case hit_stop: return {plain, "{unit} is held in hit stop[ for {duration}]"};
    case shot_fired: return {plain, "{unit} fires {what}"};
    case shot_hit: return {plain, "{unit}'s {what} hits[ {other}]"};
    case shot_cancelled: return {setback, "{unit}'s shot with {what} is cancelled{how}"};
    case dry_fired: return {setback, "{unit}'s {what} clicks empty"};
    case charge_started: return {plain, "{unit} starts charging {what}"};
    case reload_started: return {plain, "{unit} starts reloading {what}"};
    case reload_committed: return {plain, "{unit} loads {rounds} into {what}"};
    case reload_finished: return {plain, "{unit} finishes reloading {what}"};
    case reload_interrupted: return {setback, "{unit}'s reload of {what} is interrupted{how}"};
    case weapon_phase_changed: return {plain, "{unit}'s {what} is {phase}"};
    case aim_changed: return {noise, "{unit}'s aim[ with {what}] changes"};
    case signalled: return {plain, "{unit} gets the signal {what}[ from {another}]"};
    case transition_taken: return {noise, "{unit} takes a transition[ to {what}][ ({by})]"};
    case cue: return {plain, "{unit} cues {what}"};
    case match_ended: return {plain, "the match ends[, won by team {winner}]"};
    case chain_cut: return {setback, "a chain of effects[ on {unit}] is cut short[: {why}]"};
    case pool_full: return {setback, "there is no room[ for {what}][ from {unit}]"};
  }
  return {plain, "something happens to {unit}"};
}

std::string_view wording_of(Reason reason) {
  using enum Reason;
  switch (reason) {
    case none: return "";
    case blocked: return "blocked[ by {by}]";
    case refused_by: return "refused[ by {by}]";
    case immune: return "immune[ through {by}]";
    case full: return "there is no room";
    case dead: return "dead";
    case unknown_unit: return "there is no such unit";
    case unknown_definition: return "the rules do not define it";
    case not_owned: return "{lacking}";
    case running: return "it is already running";
    case cooling_down: return "it is cooling down";
    case no_resource: return "not enough {resource}";
    case no_charges: return "no charge is left";
    case out_of_range: return "out of range";
    case bad_target: return "{targeting}";
    case condition: return "its condition does not hold";
    case busy: return "busy[ with {by}]";
    case controlled: return "controlled[ by {by}]";
    case no_ammo: return "out of ammunition";
    case not_needed: return "{needless}";
    case expired: return "expired";
    case purged: return "purged[ by {by}]";
    case removed: return "removed[ by {by}]";
    case replaced: return "replaced[ by {by}]";
    case cancelled: return "cancelled[ by {by}]";
    case owner_ended: return "its owner[ {by}] ended";
    case finished: return "finished";
    case failed: return "it failed";
    case interrupted: return "interrupted[ by {by}]";
    case despawned: return "the unit is gone";
    case consumed: return "used up";
    case left_area: return "out of the area";
    case dodged: return "dodged[ with {by}]";
    case spell_shield: return "stopped by the spell shield[ {by}]";
    case diminished: return "diminished to nothing";
    case intercepted: return "intercepted[ by {by}]";
    case terrain: return "stopped by terrain";
    case target_lost: return "the target is lost";
    case switched: return "the weapon is switched";
    case too_deep: return "it nests too deeply";
    case too_many_waves: return "it takes too many waves";
    case too_much_work: return "it does too much in one tick";
  }
  return "";
}
// clang-format on

/// "attackMove" becomes "attack move".
std::string spaced_words(std::string_view camel_case) {
  std::string words;
  for (const char c : camel_case) {
    const bool capital = c >= 'A' && c <= 'Z';
    if (capital) words += ' ';
    words += capital ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return words;
}

class Sentence {
 public:
  Sentence(const Rules& rules, const Event& event, const Blanks& blanks)
      : rules_(rules), event_(event), blanks_(blanks) {}

  [[nodiscard]] std::string fill(std::string_view text) const {
    std::string result;
    std::size_t group = 0;
    bool complete = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == '[') {
        group = result.size();
        complete = true;
      } else if (text[at] == ']') {
        if (!complete) result.resize(group);
      } else if (text[at] == '{') {
        const std::size_t end = text.find('}', at);
        const std::string filled = word(text.substr(at + 1, end - at - 1));
        complete = complete && !filled.empty();
        result += filled;
        at = end;
      } else {
        result += text[at];
      }
    }
    return result;
  }

 private:
  [[nodiscard]] std::string word(std::string_view key) const {
    const std::int32_t count = event_.count;
    if (key == "unit") return std::string(event_.unit ? blanks_.unit : "");
    if (key == "other") return std::string(event_.other ? blanks_.other : "");
    if (key == "another") return event_.other == event_.unit ? "" : word("other");
    if (key == "aimed") return fill(event_.what ? "[at {another}]" : "{another}");
    if (key == "amount") return std::string(blanks_.amount);
    if (key == "what") return std::string(rules_.name(event_.what));
    if (key == "type") return word("what") == blanks_.unit ? "" : word("what");
    if (key == "lacking")
      return event_.what.kind == Kind::skill ? "the unit has not learnt it" : "the unit does not have it";
    // The end of a motion names what started it, which is not to blame.
    if (key == "by") return std::string(event_.type == EventType::motion_ended ? "" : rules_.name(event_.by));
    if (key == "resource") return event_.by.kind == Kind::attribute ? word("by") : "to pay for it";
    if (key == "why") return event_.reason == Reason::finished ? "" : fill(wording_of(event_.reason));
    if (key == "finishes") return event_.reason == Reason::failed ? "fails to finish" : "finishes";
    if (key == "targeting") return why_not_that_target(rules_, event_);
    if (key == "needless") return why_needless(rules_, event_);
    if (key == "how") {
      const bool said = event_.reason == Reason::interrupted || event_.reason == Reason::cancelled;
      return fill(said ? "[ by {by}]" : "[: {why}]");
    }
    if (key == "order") return spaced_words(name_of(static_cast<InputType>(count)));
    if (key == "duration") return count > 0 ? seconds_text(rules_, Ticks{count}) : "";
    if (key == "uncut") return duration_before_cuts(rules_, event_);
    if (key == "cooling") return count > 0 ? "cools down for " + seconds_text(rules_, Ticks{count}) : "is ready";
    if (key == "stacks") return count > 1 ? std::to_string(count) : "";
    if (key == "winner") return count != 0 ? std::to_string(count) : "";
    if (key == "rounds") return counted(count, "round");
    if (key == "position") return fmt::format("({}, {})", event_.position.x.round(), event_.position.y.round());
    if (key == "phase") return std::string(name_of(static_cast<WeaponPhase>(count)));
    return std::to_string(count);
  }

  const Rules& rules_;
  const Event& event_;
  const Blanks& blanks_;
};

/// Whether another event of the same moment says the same.
bool is_echo(const Rules& rules, const Event& event) {
  if (event.type == EventType::state_added) {
    const detail::RuleSet& set = detail::Access::set(rules);
    for (const UnitTypeId type : set.all<UnitTypeId>()) {
      if (event.what == Ref(set[type].base)) return true;
    }
    return event.by && event.by.kind != Kind::machine;
  }
  if (event.type == EventType::state_suspended) return !event.by;
  if (event.type == EventType::state_removed) return event.reason == Reason::owner_ended;
  const auto phase = static_cast<WeaponPhase>(event.count);
  return event.type == EventType::weapon_phase_changed &&
         (phase == WeaponPhase::reloading || phase == WeaponPhase::holstered);
}

}  // namespace

Tone tone_of(const Rules& rules, const Event& event) {
  constexpr Reason against_its_will[] = {Reason::interrupted, Reason::cancelled, Reason::blocked, Reason::dodged,
                                         Reason::intercepted, Reason::purged,    Reason::failed};
  if (is_echo(rules, event)) return Tone::noise;
  // One action cancelling into another is what its player asked for.
  if (event.type == EventType::action_ended && event.reason == Reason::cancelled && event.by.kind == Kind::action)
    return Tone::plain;
  if (event.type == EventType::cooldown_changed && event.count == 0 && !event.by) return Tone::noise;
  const bool forced = std::count(std::begin(against_its_will), std::end(against_its_will), event.reason) != 0;
  return forced ? Tone::setback : wording_of(event.type).tone;
}

std::string sentence_of(const Rules& rules, const Event& event, const Blanks& blanks) {
  return Sentence(rules, event, blanks).fill(wording_of(event.type).text);
}

}  // namespace riposte::tools
