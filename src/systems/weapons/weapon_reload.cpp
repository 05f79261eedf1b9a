#include <algorithm>
#include <string>

#include "core/number.hpp"
#include "schema/form.hpp"
#include "systems/weapons/weapon.hpp"

namespace riposte::detail {
namespace {

/// `a` / `b` in parts of `scale`.
std::int64_t share_of_time(ExactTicks a, ExactTicks b, std::int64_t scale) {
  return mul_div(mul_div(a.numerator, scale, a.denominator), b.denominator, b.numerator);
}

bool is_later_time(ExactTicks a, ExactTicks b) {
  return mul_div_ceil(a.numerator, b.denominator, a.denominator) > b.numerator;
}

bool commits_after_total(const Time& commit, const Time& total) {
  if (commit.levels.empty() || total.levels.empty()) return false;
  const auto at = [](const Time& time, std::size_t i) { return time.levels[std::min(i, time.levels.size() - 1)]; };
  for (std::size_t i = 0; i < std::max(commit.levels.size(), total.levels.size()); ++i) {
    if (is_later_time(at(commit, i), at(total, i))) return true;
  }
  return false;
}

const ReloadDef* reload_of_clip(const WeaponDef& weapon, WeaponMotion motion) {
  using Type = ReloadDef::Type;
  const ReloadDef* reload = weapon.reload_for(motion == WeaponMotion::empty_reload);
  if (motion != WeaponMotion::reload_shell) return reload;
  const auto shells = std::find_if(weapon.reloads.begin(), weapon.reloads.end(),
                                   [](const ReloadDef& each) { return each.type == Type::per_shell; });
  return shells == weapon.reloads.end() ? nullptr : &*shells;
}

}  // namespace

void ReloadDef::describe(Form& f) {
  f.about("One kind of reload. A weapon with only one uses it for every case.");
  where = f.where();
  Time shell;
  Time shell_commit;
  f.choice("kind", type, {"tactical", "empty", "perShell"}, "With rounds left, with none, or one round at a time.");
  f.may("total", Duration{total}, "How long a magazine takes.");
  f.may("commit", commit, "When its rounds move. The default is the end.");
  f.may("start", start, "Before the first shell.");
  f.may("perShell", Duration{shell}, "How long each shell takes.");
  f.may("shellCommit", shell_commit, "When, within its time, a shell moves. The default is the end.");
  f.may("end", end, "After the last shell.");
  f.may("state", state, "Held meanwhile. Cancelling it interrupts the reload, and suspending it pauses the reload.");
  f.may("tailState", tail_state, "Held in place of state from a magazine's commit point on.");
  f.may("cancelAfterCommit", cancel_after_commit, "False keeps an afterCommit rule from cutting this reload short.");

  const bool shells = type == Type::per_shell;
  if (shells) {
    if (total.given || commit.given || tail_state) {
      f.error("a perShell reload has start, perShell, shellCommit and end, and no total, commit or tailState");
    }
    total = std::move(shell);
    commit = std::move(shell_commit);
  } else if (shell.given || shell_commit.given || start.given || end.given) {
    f.error("start, perShell, shellCommit and end need kind=\"perShell\"", "kind");
  }
  if (!total.given) f.error(shells ? "a perShell reload needs perShell" : "a reload needs total");
  if (commits_after_total(commit, total)) {
    f.error(shells ? "shellCommit is later than perShell" : "commit is later than total",
            shells ? "shellCommit" : "commit");
  }
  if (!commit.given) commit = total;
}

void ClipDef::describe(Form& f) {
  f.about("An animation for one of a weapon's motions. It never affects the simulation.");
  where = f.where("marker");
  std::uint8_t index = 0;
  f.choice("motion", index,
           {"equip", "unequip", "tacticalReload", "emptyReload", "reloadStart", "reloadShell", "reloadEnd", "cycle",
            "charge", "windup"},
           "What it shows.", true);
  motion = static_cast<WeaponMotion>(index + 1);
  index = 0;
  f.choice("view", index, {"both", "first", "third"}, "First or third person.");
  if (index != 0) perspective = static_cast<Perspective>(index - 1);
  f.need("key", key, "Its name in the host.");
  const bool timed = f.need("length", length, "As the artist made it.");
  if (timed && length.numerator == 0) f.error("a clip's length cannot be zero", "length");
  if (ExactTicks at; f.may("marker", at, "When the clip shows the rounds going in.")) {
    marker = at;
    if (timed && is_later_time(at, length)) f.error("marker is later than the clip's length", "marker");
    if (motion != WeaponMotion::tactical_reload && motion != WeaponMotion::empty_reload &&
        motion != WeaponMotion::reload_shell) {
      f.error("only a tacticalReload, emptyReload or reloadShell clip has a marker", "marker");
    }
  }
}

void advise_on_clips(const RuleSet& rules, std::vector<Advice>& advice) {
  constexpr std::int64_t whole = 1'000'000;
  constexpr std::int64_t tolerance = whole / 20;
  const auto percent = [](std::int64_t share) { return std::to_string(mul_div(share, 100, whole)) + "%"; };
  for (const WeaponId id : rules.all<WeaponId>()) {
    for (const ClipDef& clip : rules[id].clips) {
      const ReloadDef* reload = reload_of_clip(rules[id], clip.motion);
      if (!clip.marker || reload == nullptr || reload->total.levels.empty() || reload->commit.levels.empty()) continue;
      const std::int64_t shown = share_of_time(*clip.marker, clip.length, whole);
      const std::int64_t real = share_of_time(reload->commit.levels[0], reload->total.levels[0], whole);
      if (shown - real <= tolerance && real - shown <= tolerance) continue;
      advice.push_back({clip.where, "the marker of clip \"" + std::string(rules.name(clip.key)) + "\" is at " +
                                        percent(shown) + " of its length, but weapon \"" + rules[id].name +
                                        "\" commits at " + percent(real) + " of its reload"});
    }
  }
}

}  // namespace riposte::detail
