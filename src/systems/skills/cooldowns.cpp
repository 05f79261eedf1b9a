#include "systems/skills/cooldowns.hpp"

#include <algorithm>

#include "core/number.hpp"
#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "systems/skills/slots.hpp"
#include "systems/skills/values.hpp"

namespace riposte::detail {
namespace {

std::int64_t work_of(Ticks length) { return std::int64_t{length.value} * Number::scale; }

/// The skill's timer, or else the first free one, or null.
auto timer_for(UnitHandle auto unit, const SkillDef& skill) -> decltype(find_part<CooldownTimer>(unit)) {
  for (auto& timer : unit.template part<CooldownTimer>()) {
    if (!timer.key || timer.key == skill.cooldown_key) return &timer;
  }
  return nullptr;
}

/// How long after `now` that much work, counted from the timer's `since`, is done.
Ticks time_for(const CooldownTimer& timer, std::int64_t work, Tick now) {
  const std::int64_t rate = timer.rate > 0 ? timer.rate : Number::scale;
  const std::int64_t elapsed = timer.rate > 0 ? (now - timer.since).value : 0;
  const std::int64_t ticks = (std::max<std::int64_t>(work, 0) + rate - 1) / rate - elapsed;
  return Ticks{static_cast<std::int32_t>(std::clamp<std::int64_t>(ticks, 0, never.value))};
}

/// Books the work done before `tick`, so that the rate can change from there on.
void advance_timer(CooldownTimer& timer, Tick tick) {
  if (tick <= timer.since) return;
  if (timer.spent != 0) timer.work -= std::int64_t{(tick - timer.since).value} * timer.rate;
  timer.since = tick;
}

/// Gives back the charges whose work is done, and returns whether there were any.
bool collect_charges(CooldownTimer& timer) {
  if (timer.spent == 0 || timer.work > 0) return false;
  const std::int64_t period = work_of(timer.period);
  const std::int64_t count = period == 0 ? timer.spent : std::min<std::int64_t>(timer.spent, -timer.work / period + 1);
  timer.spent = static_cast<std::uint16_t>(timer.spent - count);
  timer.work = timer.spent == 0 ? 0 : timer.work + count * period;
  return true;
}

void report_cooldown(Sim& sim, Unit unit, const CooldownTimer& timer, Reason reason, Ref by) {
  Event event{EventType::cooldown_changed, reason, unit.id()};
  event.what = timer.skill;
  event.by = by;
  event.count = time_for(timer, timer.work, timer.since).value;
  event.rule = sim.rules[timer.skill].where;
  sim.emit(event);
}

std::int32_t rate_for(const Sim& sim, ConstUnit unit, const CooldownTimer& timer) {
  const SkillDef& skill = sim.rules[timer.skill];
  if (skill.cooldown_start == SkillDef::CooldownStart::end) {
    const CastRecord* cast = ConstCastList(sim.rules, unit).ordered(timer.skill);
    if (cast != nullptr && cast->is(CastRecord::committed)) return 0;
  }
  // A skill that has left its slot, or is no longer learnt, cools down at the level of its last cast.
  const SkillSlot* slot = skill.rate_may_read_level ? find_slot(unit, timer.skill) : nullptr;
  const std::int16_t level = slot != nullptr ? level_of(sim, unit, *slot) : std::int16_t{0};
  const Number rate =
      evaluate(sim, skill.cooldown_rate, skill_call(unit, timer.skill, level > 0 ? level : timer.level));
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(rate.raw, 0, INT32_MAX));
}

void ask_for_turn(Unit unit, const CooldownTimer& timer) {
  if (timer.spent == 0) {
    unit.wake(Stage::skill_clock, timer.locked_until);
  } else if (timer.rate > 0 || timer.work <= 0) {
    unit.wake(Stage::skill_clock, timer.since + time_for(timer, timer.work, timer.since));
  }
}

void free_timers(const Sim& sim, Unit unit) {
  const std::span<CooldownTimer> timers = unit.part<CooldownTimer>();
  const auto used = std::find_if(timers.begin(), timers.end(), [](const CooldownTimer& timer) { return !timer.key; });
  const auto kept = std::remove_if(timers.begin(), used, [&](const CooldownTimer& timer) {
    return timer.spent == 0 && timer.locked_until <= sim.now();
  });
  std::fill(kept, used, CooldownTimer{});
  std::for_each(timers.begin(), kept, [&](const CooldownTimer& timer) { ask_for_turn(unit, timer); });
}

void run_cooldowns(Sim& sim, Unit unit) {
  for (CooldownTimer& timer : unit.part<CooldownTimer>()) {
    if (!timer.key) break;
    CooldownTimer later = timer;
    advance_timer(later, sim.now());
    if (!collect_charges(later)) continue;
    timer = later;
    report_cooldown(sim, unit, timer, Reason::expired, {});
  }
  free_timers(sim, unit);
}

void claim_timer(const Sim& sim, CooldownTimer& timer, const SkillDef& skill, const Call& call, Ticks period) {
  advance_timer(timer, sim.start());
  timer.key = skill.cooldown_key;
  timer.skill = SkillId::of(skill.ref);
  timer.level = call.context.level;
  timer.period = period;
}

}  // namespace

CooldownStatus cooldown_status(const Sim& sim, ConstUnit unit, const SkillDef& skill, const Call& call) {
  CooldownStatus status;
  status.charges = status.max_charges = max_charges_of(sim, unit, skill, call);
  const CooldownTimer* timer = timer_for(unit, skill);
  if (timer == nullptr || !timer->key) return status;
  status.charges = std::max(status.max_charges - timer->spent, 0);
  if (timer->spent != 0) status.until_charge = time_for(*timer, timer->work, sim.now());
  if (timer->spent != 0 && status.charges == 0) {
    const std::int64_t owed = timer->spent - std::max(status.max_charges, 1);
    status.until_ready = time_for(*timer, timer->work + owed * work_of(timer->period), sim.now());
  }
  status.until_ready = std::max(status.until_ready, timer->locked_until - sim.now());
  return status;
}

Verdict check_cooldown(const Sim& sim, ConstUnit unit, const SkillDef& skill, const Call& call) {
  const CooldownTimer* timer = timer_for(unit, skill);
  const std::int32_t most = max_charges_of(sim, unit, skill, call);
  if (timer == nullptr) {
    if (skill.cooldown.given || skill.interval.given) return {Reason::full, {}, {}, unit.type().where};
    return most > 0 ? Verdict{} : Verdict{Reason::no_charges, {}, {}, skill.where};
  }
  if (timer->spent >= most)
    return {most == 1 ? Reason::cooling_down : Reason::no_charges, timer->skill, {}, skill.where};
  if (timer->locked_until > sim.now()) return {Reason::cooling_down, timer->skill, {}, skill.where};
  return {};
}

void spend_charge(Sim& sim, Unit unit, const SkillDef& skill, const Call& call) {
  if (!skill.cooldown.given && !skill.interval.given) return;
  const Ticks period = cooldown_of(sim, unit, skill, call);
  const Ticks interval = evaluate(sim, skill.interval, call);
  if (period.value == 0 && interval.value == 0) return;
  assert(timer_for(unit, skill) != nullptr && "check_cooldown refuses a unit with no timer left");
  CooldownTimer& timer = *timer_for(unit, skill);
  claim_timer(sim, timer, skill, call, period);
  if (interval.value != 0) timer.locked_until = sim.start() + interval;
  if (period.value != 0 && timer.spent < UINT16_MAX && timer.spent++ == 0) timer.work = work_of(period);
  retime_cooldowns(sim, unit);
}

void impose_cooldown(Sim& sim, Unit unit, const SkillDef& skill, const Call& call, Ticks length) {
  if (length.value == 0) return;
  CooldownTimer* timer = timer_for(unit, skill);
  if (timer == nullptr) {
    sim.emit({EventType::pool_full, Reason::full, unit.id(), {}, skill.ref});
    return;
  }
  claim_timer(sim, *timer, skill, call, cooldown_of(sim, unit, skill, call));
  const auto most = static_cast<std::uint16_t>(std::max(max_charges_of(sim, unit, skill, call), 1));
  timer->work = timer->spent >= most ? std::max(timer->work, work_of(length)) : work_of(length);
  timer->spent = std::max(timer->spent, most);
  timer->rate = rate_for(sim, unit, *timer);
  report_cooldown(sim, unit, *timer, Reason::none, call.context.by);
}

void shorten_cooldown(Sim& sim, Unit unit, CooldownTimer& timer, Number percent, Ticks length, Ref by) {
  if (timer.spent == 0) return;
  advance_timer(timer, sim.start());
  const Number whole = Number::of(100);
  timer.work -= mul_div(std::max<std::int64_t>(timer.work, 0), std::clamp(percent, Number{}, whole).raw, whole.raw);
  // The length is time off the wait, whatever the rate.
  timer.work -= std::int64_t{length.value} * (timer.rate > 0 ? timer.rate : Number::scale);
  collect_charges(timer);
  report_cooldown(sim, unit, timer, Reason::none, by);
}

void clear_cooldown(Sim& sim, Unit unit, CooldownTimer& timer, Ref by) {
  timer.spent = 0;
  timer.work = 0;
  timer.locked_until = {};
  report_cooldown(sim, unit, timer, Reason::removed, by);
}

void retime_cooldowns(Sim& sim, Unit unit) {
  const std::span<CooldownTimer> timers = unit.part<CooldownTimer>();
  if (timers.empty() || !timers.front().key) return;
  for (CooldownTimer& timer : timers) {
    if (!timer.key) break;
    if (sim.rules[timer.skill].rate_varies) unit.wake(Stage::refresh);
    const std::int32_t rate = rate_for(sim, unit, timer);
    if (rate == timer.rate) continue;
    advance_timer(timer, sim.start());
    timer.rate = rate;
  }
  free_timers(sim, unit);
}

void install_cooldowns(Registry& registry) {
  registry.on(Stage::skill_clock, &run_cooldowns);
  registry.on(Moment::attributes_changed, &retime_cooldowns);
  registry.on(Moment::level_changed, &retime_cooldowns);
  registry.on(Stage::refresh, [](Sim& sim, Unit unit) {
    for (const CooldownTimer& timer : unit.part<CooldownTimer>()) {
      if (timer.key && sim.rules[timer.skill].rate_varies) return retime_cooldowns(sim, unit);
    }
  });
  registry.on(Moment::loaded, [](Sim&, Unit unit) {
    for (const CooldownTimer& timer : unit.part<CooldownTimer>()) {
      if (timer.key) ask_for_turn(unit, timer);
    }
  });
}

}  // namespace riposte::detail
