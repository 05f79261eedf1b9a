#include "riposte/recap.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>

#include "sim/access.hpp"
#include "systems/buffs/buff.hpp"

namespace riposte {
namespace detail::recap {

constexpr std::int32_t default_seconds = 15;

struct PastDamage {
  Tick at;
  DeathRecap::Damage damage;
};

/// A stretch of time for which one attacker's debuff or displacement held a state.
struct PastControl {
  DeathRecap::Control control;
  Tick from;
  Tick until = never;
  Ticks most{never.value};  ///< its duration, since one that lands late in a tick counts from the next
  bool dormant = false;

  [[nodiscard]] bool is_open() const { return until == never; }
};

/// The line that `same` picks, or a new one.
template <class Line, class Same>
Line& line_for(std::vector<Line>& lines, const Line& blank, Same same) {
  const auto found = std::find_if(lines.begin(), lines.end(), same);
  return found != lines.end() ? *found : lines.emplace_back(blank);
}

/// What one unit has lately suffered.
struct Victim {
  std::deque<PastDamage> damage;
  std::vector<PastControl> control;
  std::optional<DeathRecap> recap;

  void forget_before(Tick tick) {
    while (!damage.empty() && damage.front().at < tick) damage.pop_front();
    std::erase_if(control, [&](const PastControl& each) { return each.until < tick; });
  }

  /// Of the open stretches of a buff or, for none, of a displacement, the one that is due to end first. May be null.
  PastControl* open_stretch(BuffId buff, std::optional<bool> dormant = {}) {
    PastControl* found = nullptr;
    for (PastControl& each : control) {
      if (!each.is_open() || each.control.buff != buff || dormant.value_or(each.dormant) != each.dormant) continue;
      if (found == nullptr || each.from + each.most < found->from + found->most) found = &each;
    }
    return found;
  }

  /// Ends a stretch, and goes on in a new one.
  PastControl& split(PastControl& stretch, Tick now) {
    const PastControl rest{stretch.control, now, never, {never.value}, stretch.dormant};
    stretch.until = now;
    return control.emplace_back(rest);
  }

  void die(const Event& death, Tick since) {
    DeathRecap& made = recap.emplace(DeathRecap{death.tick, death.other});
    for (const PastDamage& past : damage) {
      const DeathRecap::Damage& hit = past.damage;
      DeathRecap::Damage& line = line_for(made.damage, {hit.attacker, hit.origin, hit.type}, [&](const auto& each) {
        return each.attacker == hit.attacker && each.origin == hit.origin && each.type == hit.type;
      });
      ++line.hits;
      line.amount += hit.amount;
      made.total += hit.amount;
    }
    for (const PastControl& past : control) {
      const DeathRecap::Control& held = past.control;
      const Ticks length = std::min(std::min(past.until, death.tick) - std::max(past.from, since), past.most);
      if (past.dormant || length.value <= 0) continue;
      line_for(made.control, held, [&](const auto& each) {
        return each.attacker == held.attacker && each.state == held.state && each.buff == held.buff;
      }).length.value += length.value;
    }
    std::stable_sort(made.damage.begin(), made.damage.end(), [](auto& a, auto& b) { return a.amount > b.amount; });
    std::stable_sort(made.control.begin(), made.control.end(), [](auto& a, auto& b) { return a.length > b.length; });
    damage.clear();
    control.clear();
  }
};

}  // namespace detail::recap

struct CombatHistory::Parts {
  using Victim = detail::recap::Victim;
  using PastControl = detail::recap::PastControl;

  Rules rules;
  Ticks window;
  Tick last{};
  std::map<UnitId, Victim> victims{};

  Victim& victim_of(const Event& event) {
    Victim& victim = victims[event.unit];
    victim.forget_before(event.tick + Ticks{-window.value});
    return victim;
  }

  void add_buff_event(const Event& event) {
    const detail::RuleSet& set = detail::Access::set(rules);
    const BuffId buff = BuffId::of(event.what);
    if (!set.holds(buff) || !set[buff].debuff || !set[buff].state) return;
    Victim& victim = victim_of(event);
    if (event.type == EventType::buff_applied) {
      victim.control.push_back(
          {{event.other, set[buff].state, buff}, event.tick, never, {event.count > 0 ? event.count : never.value}});
    } else if (event.type == EventType::buff_dormant || event.type == EventType::buff_woke) {
      const bool dormant = event.type == EventType::buff_dormant;
      if (PastControl* open = victim.open_stretch(buff, !dormant)) victim.split(*open, event.tick).dormant = dormant;
    } else if (PastControl* open = victim.open_stretch(buff); open != nullptr && event.type == EventType::buff_ended) {
      open->until = event.tick;
    } else if (open != nullptr) {
      victim.split(*open, event.tick).control.attacker = event.other;
    }
  }

  void add_motion_event(const Event& event) {
    if (event.other == event.unit || event.what.kind != Kind::state) return;
    Victim& victim = victim_of(event);
    if (PastControl* open = victim.open_stretch({})) open->until = event.tick;
    if (event.type == EventType::motion_started)
      victim.control.push_back({{event.other, StateId::of(event.what)}, event.tick, never, {event.count}});
  }
};

CombatHistory::CombatHistory(const Rules& rules, Ticks window)
    : parts_(std::make_unique<Parts>(
          Parts{rules, window.value > 0 ? window : Ticks{detail::recap::default_seconds * rules.tick_rate()}})) {}
CombatHistory::CombatHistory(CombatHistory&&) noexcept = default;
CombatHistory& CombatHistory::operator=(CombatHistory&&) noexcept = default;
CombatHistory::~CombatHistory() = default;

void CombatHistory::add(std::span<const Event> events) {
  for (const Event& event : events) add(event);
}

void CombatHistory::add(const Event& event) {
  Parts& it = *parts_;
  if (event.tick < it.last) it.victims.clear();
  it.last = event.tick;
  switch (event.type) {
    case EventType::damaged:
      if (event.amount.raw <= 0) return;
      return it.victim_of(event).damage.push_back(
          {event.tick,
           {event.other, event.origin ? event.origin : event.by, DamageTypeId::of(event.what), 1, event.amount}});
    case EventType::buff_applied:
    case EventType::buff_refreshed:
    case EventType::buff_dormant:
    case EventType::buff_woke:
    case EventType::buff_ended: return it.add_buff_event(event);
    case EventType::motion_started:
    case EventType::motion_ended: return it.add_motion_event(event);
    case EventType::unit_died: return it.victim_of(event).die(event, event.tick + Ticks{-it.window.value});
    case EventType::unit_despawned: it.victims.erase(event.unit); return;
    default: return;
  }
}

const DeathRecap* CombatHistory::recap(UnitId unit) const {
  const auto found = parts_->victims.find(unit);
  return found != parts_->victims.end() && found->second.recap ? &*found->second.recap : nullptr;
}

}  // namespace riposte
