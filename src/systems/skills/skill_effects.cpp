#include <optional>

#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "systems/damage/damage.hpp"
#include "systems/skills/casting.hpp"
#include "systems/skills/cooldowns.hpp"
#include "systems/skills/costs.hpp"
#include "systems/skills/install.hpp"
#include "systems/skills/runner.hpp"
#include "systems/skills/slots.hpp"
#include "systems/skills/values.hpp"

namespace riposte::detail {
namespace {

/// The skills that an effect is about: all of them, unless it says which.
struct SkillPick {
  Expr skill;
  FlagSet flags;
  FlagSet except;

  void describe(Form& f) {
    describe_skill_choice(f, skill, false, "Only this skill. It may be an expression in braces.");
    f.may("flags", flags, "Only skills with any of these labels.");
    f.may("except", except, "No skills with any of these labels.");
  }
  [[nodiscard]] SkillId named(const Sim& sim, const Call& call) const {
    return skill_from(sim.rules, evaluate(sim, skill, call));
  }
  [[nodiscard]] bool has_labels(const SkillDef& def) const {
    return (flags.empty() || def.flags.any(flags)) && !def.flags.any(except);
  }
  [[nodiscard]] bool takes(const SkillDef& def, SkillId chosen) const {
    return (!skill.given || def.ref == Ref(chosen)) && has_labels(def);
  }
};

/// A slot's index, which is past the end for a number that names none.
std::size_t slot_index(const Sim& sim, const Expr& number, const Call& call) {
  const std::int64_t value = evaluate(sim, number, call).floor();
  return value >= 1 && value <= INT32_MAX ? static_cast<std::size_t>(value - 1) : SIZE_MAX;
}

void check_slot_number(Form& f, const Expr& slot, std::string_view attribute) {
  if (slot.given && slot.is_constant() && slot.constant.floor() < 1) f.error("slots count from 1", attribute);
}

struct GrantSkillDef {
  Expr skill, slot, level;
  void describe(Form& f) {
    f.about("Puts a skill in a slot. If the unit has it in another slot, the two change places. Cooldowns are kept.");
    describe_skill_choice(f, skill, true, "The skill, or an expression such as `{target.lastCast}`.");
    refuse_item_choice(f, skill);
    f.may("slot", slot, "From 1. The skill that was there is lost. By default, the first empty slot.");
    f.may("level", level, "Sets the skill's level.");
    check_slot_number(f, slot, "slot");
  }
};

void run_grant_skill(Sim& sim, const Call& call, const GrantSkillDef& def) {
  const SkillId skill = skill_from(sim.rules, evaluate(sim, def.skill, call));
  if (!skill) return;
  if (sim.rules[skill].is_item) {
    sim.emit({.type = EventType::item_refused,
              .reason = Reason::no_slot,
              .unit = call.unit.id(),
              .what = skill,
              .rule = call.where});
    return;
  }
  std::optional<std::size_t> index;
  std::optional<std::int16_t> level;
  if (def.slot.given) index = slot_index(sim, def.slot, call);
  if (def.level.given) level = to_skill_level(evaluate(sim, def.level, call));
  grant_skill(sim, call, skill, index, level);
}

struct RemoveSkillDef {
  SkillPick pick;
  void describe(Form& f) {
    f.about(
        "Empties the slots of skills. A cooldown goes on, and so does a cast, unless its skill has `endsWithSlot`.");
    pick.describe(f);
    refuse_item_choice(f, pick.skill);
  }
};

void run_remove_skill(Sim& sim, const Call& call, const RemoveSkillDef& def) {
  const SkillId named = def.pick.named(sim, call);
  for (SkillSlot& slot : call.unit.part<SkillSlot>()) {
    if (slot.skill && def.pick.takes(sim.rules[slot.skill], named)) remove_skill(sim, call, slot);
  }
}

struct SwapSkillsDef {
  Expr slot, with;
  void describe(Form& f) {
    f.about("Exchanges the contents of two slots.");
    f.need("slot", slot, "One slot, from 1.");
    f.need("with", with, "The other.");
    check_slot_number(f, slot, "slot");
    check_slot_number(f, with, "with");
  }
};

void run_swap_skills(Sim& sim, const Call& call, const SwapSkillsDef& def) {
  const std::span<SkillSlot> slots = call.unit.part<SkillSlot>();
  const std::size_t first = slot_index(sim, def.slot, call);
  const std::size_t second = slot_index(sim, def.with, call);
  if (first < slots.size() && second < slots.size()) swap_skills(sim, call, slots[first], slots[second]);
}

struct SetSkillLevelDef {
  SkillPick pick;
  Expr level;
  void describe(Form& f) {
    f.about("Sets the level of skills that the unit has. A cast that is running keeps its own.");
    pick.describe(f);
    refuse_item_choice(f, pick.skill);
    f.need("level", level, "The level. At 0 a skill cannot be cast, and its passive is off.");
  }
};

void run_set_skill_level(Sim& sim, const Call& call, const SetSkillLevelDef& def) {
  const SkillId named = def.pick.named(sim, call);
  const std::int16_t level = to_skill_level(evaluate(sim, def.level, call));
  for (SkillSlot& slot : call.unit.part<SkillSlot>()) {
    if (slot.skill && def.pick.takes(sim.rules[slot.skill], named)) set_skill_level(sim, call, slot, level);
  }
}

template <class Change>
void change_cooldowns(Sim& sim, const Call& call, const SkillPick& pick, Change change) {
  const SkillId named = pick.named(sim, call);
  if (pick.skill.given && !named) return;
  for (CooldownTimer& timer : call.unit.part<CooldownTimer>()) {
    if (!timer.key) break;
    if (named && timer.key != sim.rules[named].cooldown_key) continue;
    if (pick.has_labels(sim.rules[named ? named : timer.skill])) change(timer);
  }
  retime_cooldowns(sim, call.unit);
}

struct ResetCooldownDef {
  SkillPick pick;
  void describe(Form& f) {
    f.about("Ends cooldowns, and gives back every charge.");
    pick.describe(f);
  }
};

void run_reset_cooldown(Sim& sim, const Call& call, const ResetCooldownDef& def) {
  change_cooldowns(sim, call, def.pick,
                   [&](CooldownTimer& timer) { clear_cooldown(sim, call.unit, timer, call.context.by); });
}

struct ReduceCooldownDef {
  SkillPick pick;
  Expr percent;
  Time time;
  void describe(Form& f) {
    f.about("Shortens cooldowns that are running.");
    pick.describe(f);
    f.may("percent", percent, "Of what the next charge has left.");
    f.may("time", time, "Taken off after `percent`.");
    if (!percent.given && !time.given) f.error("<ReduceCooldown> needs \"time\" or \"percent\"");
  }
};

void run_reduce_cooldown(Sim& sim, const Call& call, const ReduceCooldownDef& def) {
  const Number percent = evaluate(sim, def.percent, call);
  const Ticks length = evaluate(sim, def.time, call);
  change_cooldowns(sim, call, def.pick, [&](CooldownTimer& timer) {
    shorten_cooldown(sim, call.unit, timer, percent, length, call.context.by);
  });
}

struct StartCooldownDef {
  SkillPick pick;
  Time time;
  void describe(Form& f) {
    f.about(
        "Takes every charge of skills that the unit has, and of the items that `skill` or `flags` picks. It never "
        "shortens a cooldown.");
    pick.describe(f);
    f.may("time", time, "Until the first charge is back; by default, the skill's cooldown.");
  }
};

void run_start_cooldown(Sim& sim, const Call& call, const StartCooldownDef& def) {
  const SkillId named = def.pick.named(sim, call);
  const auto start = [&](SkillId id) {
    const SkillDef& skill = sim.rules[id];
    Call own = skill_call(call.unit, id, level_in(sim, call.unit, id));
    own.context.by = call.context.by;
    const Ticks length = def.time.given ? evaluate(sim, def.time, call) : cooldown_of(sim, call.unit, skill, own);
    if (skill.castable || skill.cooldown.given || named) impose_cooldown(sim, call.unit, skill, own, length);
  };
  for (const SkillSlot& slot : call.unit.part<SkillSlot>()) {
    if (slot.skill && def.pick.takes(sim.rules[slot.skill], named)) start(slot.skill);
  }
  const bool picks_items = call.unit.type().facet<SkillKit>().holds_items && (named || !def.pick.flags.empty());
  for (std::size_t value = 1; picks_items && value <= sim.rules.count(Kind::skill); ++value) {
    const SkillId id{static_cast<std::uint16_t>(value)};
    if (sim.rules[id].is_item && def.pick.takes(sim.rules[id], named) && level_in(sim, call.unit, id) != 0) start(id);
  }
  retime_cooldowns(sim, call.unit);
}

struct SpendSkillDef {
  Expr skill;
  void describe(Form& f) {
    f.about("Makes `self` pay a skill's costs and spend a charge, with no cast. If it cannot, it pays nothing.");
    describe_skill_choice(f, skill, true, "The skill, or an expression in braces.");
  }
};

Verdict spend_skill(Sim& sim, Unit unit, SkillId id) {
  const SkillDef& skill = sim.rules[id];
  const Call call = skill_call(unit, id, level_in(sim, unit, id));
  if (call.context.level == 0) return {Reason::not_owned, {}, {}, skill.where};
  const ItemChoice choice = skill.is_item ? sim.registry.items.choose(sim, unit, id, 0) : ItemChoice{};
  if (!choice.verdict.accepted()) return choice.verdict;
  if (const Verdict verdict = check_cooldown(sim, unit, skill, call); !verdict.accepted()) return verdict;
  const Bill bill(sim, unit, skill, skill.demands, call);
  if (const Verdict verdict = bill.pay(sim, unit); !verdict.accepted()) return verdict;
  spend_charge(sim, unit, skill, call);
  if (skill.is_item) sim.registry.items.use(sim, unit, choice.copy);
  bill.fire_triggers();
  return {};
}

void run_spend_skill(Sim& sim, const Call& call, const SpendSkillDef& def) {
  Call sent = call;
  sent.context.what = skill_from(sim.rules, evaluate(sim, def.skill, call));
  if (!sent.context.what) return;
  const Landing land = [](Sim& there, const Call& landed, const void*) {
    const SkillId skill = SkillId::of(landed.context.what);
    const Verdict verdict = spend_skill(there, landed.unit, skill);
    if (!verdict.accepted()) refuse_input(there, Input::cast(landed.unit.id(), skill), verdict);
  };
  deliver(sim, call.context.self, sent, land, nullptr);
}

struct InterruptCastDef {
  SkillPick pick;
  void describe(Form& f) {
    f.about("Halts casts that are running, whatever states they hold.");
    pick.describe(f);
  }
};

void run_interrupt_cast(Sim& sim, const Call& call, const InterruptCastDef& def) {
  const CastList casts(sim.rules, call.unit);
  if (!casts) return;
  const SkillId named = def.pick.named(sim, call);
  const std::uint32_t last = casts.header().serial;
  const auto is_picked = [&](const CastRecord& cast) {
    return cast.serial <= last && def.pick.takes(sim.rules[cast.skill], named);
  };
  while (CastRecord* cast = casts.find(is_picked))
    end_cast(sim, call.unit, *cast, Reason::interrupted, call.context.by);
}

void start_unpaid(Sim& sim, const Call& call, const CastRequest& request) {
  if (!call.unit.able() || !sim.rules[request.skill].castable) return;
  if (CastList(sim.rules, call.unit).has_room(request.skill)) return start_cast(sim, call.unit, request);
  Event event{EventType::pool_full, Reason::full, call.unit.id(), {}, request.skill, call.context.by};
  event.rule = call.where;
  sim.emit(event);
}

struct FreeCastDef {
  Expr skill, level;
  void describe(Form& f) {
    f.about(
        "Makes `self` run a skill's tree at the target, or at the context's point. The unit need not have the skill, "
        "and the cast has no checks, cost, cooldown, `state` or waits before its Commit.");
    describe_skill_choice(f, skill, true, "The skill, or an expression in braces.");
    f.may("level", level, "By default, the context's.");
  }
};

void run_free_cast(Sim& sim, const Call& call, const FreeCastDef& def) {
  Call sent = call;
  sent.context.what = skill_from(sim.rules, evaluate(sim, def.skill, call));
  if (!sent.context.what || !mark_reflection(sent.context, sent.context.target)) return;
  if (def.level.given) sent.context.level = to_skill_level(evaluate(sim, def.level, call));
  const Landing land = [](Sim& there, const Call& landed, const void*) {
    const Context& context = landed.context;
    CastAiming aiming{context.target, context.point, (context.marks & marks::has_point) != 0};
    const ConstUnit target = there.seen(context.target, landed);
    if (target && !aiming.has_point) aiming.point = target->position;
    start_unpaid(there, landed,
                 {SkillId::of(context.what), context.level, aiming, context.proxy, true, context.origin.first_skill(),
                  (context.marks & marks::reflected) != 0});
  };
  deliver(sim, call.context.self, sent, land, nullptr);
}

struct EchoCastDef {
  Expr skill;
  void describe(Form& f) {
    f.about(
        "Repeats a cast that `self` is running, as a free cast with the same aim and level. Inside `<From>` it is "
        "cast from that unit. A free cast echoes nothing.");
    describe_skill_choice(f, skill, false, "By default, the skill that the signal is about, or whose tree this is.");
  }
};

void run_echo_cast(Sim& sim, const Call& call, const EchoCastDef& def) {
  const Context& context = call.context;
  Call sent = call;
  sent.context.what = def.skill.given ? skill_from(sim.rules, evaluate(sim, def.skill, call))
                                      : SkillId::of(context.what.kind == Kind::skill ? context.what : context.by);
  if (!sent.context.what) return;
  const Landing land = [](Sim& there, const Call& landed, const void*) {
    const CastList casts(there.rules, landed.unit);
    const auto is_free_asker = [&](const CastRecord& each) {
      return each.is(CastRecord::unpaid) && each.serial == landed.context.serial &&
             Ref(each.skill) == landed.context.by;
    };
    CastRecord* cast = casts.ordered(SkillId::of(landed.context.what));
    if (cast == nullptr || casts.find(is_free_asker) != nullptr) return;
    const Context aimed = call_of(there.rules[cast->skill].program, landed.unit, *cast).context;
    const CastAiming aiming{cast->target, aimed.point, cast->is(CastRecord::has_point), false, aimed.amount};
    start_unpaid(there, landed, {cast->skill, cast->level, aiming, landed.context.proxy, true});
  };
  deliver(sim, context.self, sent, land, nullptr);
}

}  // namespace

void install_skill_effects(Registry& registry) {
  registry.effect<GrantSkillDef, &run_grant_skill>("GrantSkill", Traits::none, Reach::anyone);
  registry.effect<RemoveSkillDef, &run_remove_skill>("RemoveSkill", Traits::none, Reach::anyone);
  registry.effect<SwapSkillsDef, &run_swap_skills>("SwapSkills", Traits::none, Reach::anyone);
  registry.effect<SetSkillLevelDef, &run_set_skill_level>("SetSkillLevel", Traits::none, Reach::anyone);
  registry.effect<ResetCooldownDef, &run_reset_cooldown>("ResetCooldown", Traits::none, Reach::anyone);
  registry.effect<ReduceCooldownDef, &run_reduce_cooldown>("ReduceCooldown", Traits::none, Reach::anyone);
  registry.effect<StartCooldownDef, &run_start_cooldown>("StartCooldown", Traits::starts_cooldowns, Reach::anyone);
  registry.effect<SpendSkillDef, &run_spend_skill>("SpendSkill", Traits::starts_cooldowns, Reach::here);
  registry.effect<InterruptCastDef, &run_interrupt_cast>("InterruptCast", Traits::none);
  registry.effect<FreeCastDef, &run_free_cast>("FreeCast", Traits::unknown, Reach::here);
  registry.effect<EchoCastDef, &run_echo_cast>("EchoCast", Traits::unknown, Reach::here);
}

}  // namespace riposte::detail
