#include <algorithm>
#include <utility>

#include "core/number.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/buffs/edit.hpp"
#include "systems/buffs/install.hpp"
#include "systems/buffs/stack_timers.hpp"

namespace riposte::detail {
namespace {

/// Picks buffs by kind and label.
struct BuffFilter {
  enum class Side : std::uint8_t { debuff, buff, any };
  FlagSet flags;
  Side side = Side::debuff;

  void describe(Form& f);
  [[nodiscard]] bool picks(const BuffDef& def) const {
    return side != (def.debuff ? Side::buff : Side::debuff) && (flags.empty() || flags.any(def.labels));
  }
};

struct PurgeDef {
  enum class Order : std::uint8_t { newest, oldest, longest, shortest };
  BuffFilter filter;
  Dispel strength = Dispel::basic;
  Expr count;
  Order order = Order::newest;
  EffectList then;
  void describe(Form& f);
};
struct ChangeDurationDef {
  BuffFilter filter;
  BuffId buff;
  Expr multiply{Number::of(1)};
  Time add;
  Time subtract;
  Time at_least;
  void describe(Form& f);
};
struct RemoveBuffDef {
  enum class From : std::uint8_t { any, source, instance };
  BuffId buff;
  Expr stacks;
  From from = From::any;
  void describe(Form& f);
};

/// The least goes first.
std::pair<std::int64_t, std::int64_t> purge_rank(PurgeDef::Order order, const BuffSlot& slot, Tick deadline) {
  switch (order) {
    case PurgeDef::Order::newest: return {0, -std::int64_t{slot.serial}};
    case PurgeDef::Order::longest: return {-std::int64_t{deadline.value}, slot.serial};
    case PurgeDef::Order::shortest: return {deadline.value, slot.serial};
    default: return {0, slot.serial};
  }
}

void BuffFilter::describe(Form& f) {
  f.may("flags", flags, "Only buffs with any of these labels.");
  f.choice("kind", side, {"debuff", "buff", "any"}, "Which kind of buff.");
}

void PurgeDef::describe(Form& f) {
  f.about("Ends buffs by label, all together.");
  filter.describe(f);
  f.choice("strength", strength, {"basic", "strong"}, "It takes the buffs whose `dispel` is no stronger.");
  f.may("count", count, "The most instances that it takes.");
  f.choice("order", order, {"newest", "oldest", "longest", "shortest"}, "Which go first when there is a `count`.");
  f.effects("Then", then, "Runs if it took any. `amount` is how many instances.");
}

void purge(Sim& sim, const Call& call, const PurgeDef& def) {
  const auto takes = [&](const BuffSlot& slot) {
    return def.filter.picks(sim.rules[slot.buff]) && can_purge(sim.rules, slot, def.strength);
  };
  BuffEdit edit(sim, call.unit);
  std::int64_t taken = 0;
  if (!def.count.given) {
    for (const BuffSlot& slot : edit.list()) taken += takes(slot) ? 1 : 0;
    edit.end_if(takes, Reason::purged, call.context.by, call.context.source, call.where);
  }
  const auto rank = [&](const BuffSlot& slot) {
    return purge_rank(def.order, slot, last_deadline(sim.rules, call.unit, slot));
  };
  for (const std::int64_t most = evaluate(sim, def.count, call).floor(); taken < most; ++taken) {
    BuffSlot* first = nullptr;
    for (BuffSlot& slot : edit.list()) {
      if (takes(slot) && (first == nullptr || rank(slot) < rank(*first))) first = &slot;
    }
    if (first == nullptr) break;
    edit.end(*first, Reason::purged, call.context.by, call.context.source, call.where);
  }
  edit.commit();
  run_then(sim, def.then, call, Number::of(taken));
}

void ChangeDurationDef::describe(Form& f) {
  f.about("Lengthens or shortens the time that buffs have left, in the order of its attributes.");
  if (f.may("buff", buff, "Only this buff, whatever its kind.")) filter.side = BuffFilter::Side::any;
  filter.describe(f);
  f.may("multiply", multiply, "Scales the time left, rounding up.");
  f.may("add", add, "Lengthens it.");
  f.may("subtract", subtract, "Shortens it. A buff with no time left expires.");
  f.may("atLeast", at_least, "Raises it to this.");
}

void change_duration(Sim& sim, const Call& call, const ChangeDurationDef& def) {
  const Number factor = std::max(evaluate(sim, def.multiply, call), Number{});
  const std::int64_t change =
      std::int64_t{evaluate(sim, def.add, call).value} - evaluate(sim, def.subtract, call).value;
  const std::int64_t least = std::min(evaluate(sim, def.at_least, call).value, never.value - 1);
  BuffEdit edit(sim, call.unit);
  for (BuffSlot *slot = edit.list().first(), *next = nullptr; slot != nullptr; slot = next) {
    next = edit.list().after(*slot);
    if (slot->ends_at == never || slot->tie == Tie::kept || (def.buff && slot->buff != def.buff) ||
        !def.filter.picks(sim.rules[slot->buff])) {
      continue;
    }
    const std::int64_t scaled = mul_div_ceil((slot->ends_at - sim.start()).value, factor.raw, Number::scale);
    const std::int64_t left =
        std::clamp<std::int64_t>(std::min<std::int64_t>(scaled, never.value) + change, least, never.value - 1);
    const Tick deadline = sim.start() + Ticks{static_cast<std::int32_t>(left)};
    if (std::exchange(slot->ends_at, deadline) != deadline) note_renewal(*slot, sim.now(), call.context.source);
    const Because because(sim, sim.emit({.type = EventType::buff_refreshed,
                                         .unit = call.unit.id(),
                                         .other = call.context.source,
                                         .what = slot->buff,
                                         .by = call.context.by,
                                         .count = slot->stacks,
                                         .amount = Number::of(left),
                                         .rule = call.where}));
    call.unit.wake(Stage::expire, next_stack_deadline(call.unit, *slot));
    if (slot->ends_at <= sim.now() && last_deadline(sim.rules, call.unit, *slot) == slot->ends_at) {
      edit.end(*slot, Reason::expired, call.context.by);
    }
  }
  edit.commit();
}

void RemoveBuffDef::describe(Form& f) {
  f.about("Ends every instance of a buff, whatever its `dispel`, or takes some of its stacks.");
  f.need("buff", buff, "The buff.");
  f.may("stacks", stacks, "Takes only this many stacks, from the oldest instance on.");
  f.choice("from", from, {"any", "source", "this"},
           "Any instance, those that this effect's source applied, or the one whose pulse or trigger this is.");
}

void remove_instances(Sim& sim, const Call& call, const RemoveBuffDef& def) {
  const Context& context = call.context;
  const auto chosen = [&](const BuffSlot& slot) {
    if (slot.buff != def.buff) return false;
    if (def.from == RemoveBuffDef::From::source) return slot.source == context.source;
    return def.from == RemoveBuffDef::From::any ||
           (context.by == Ref(def.buff) && context.self == call.unit.id() && context.serial == slot.serial);
  };
  if (!def.stacks.given)
    return end_buffs(sim, call.unit, chosen, Reason::removed, context.by, context.source, call.where);
  BuffEdit edit(sim, call.unit);
  std::int64_t left = evaluate(sim, def.stacks, call).floor();
  for (BuffSlot *slot = edit.list().first(), *next = nullptr; slot != nullptr && left > 0; slot = next) {
    next = edit.list().after(*slot);
    if (!chosen(*slot)) continue;
    const auto taken = static_cast<std::int32_t>(std::min<std::int64_t>(left, slot->stacks));
    left -= taken;
    edit.drop_stacks(*slot, taken, Reason::removed, context.by, context.source);
  }
  edit.commit();
}

}  // namespace

bool can_purge(const RuleSet& rules, const BuffSlot& slot, Dispel strength) {
  return rules[slot.buff].dispel <= strength && slot.tie != Tie::kept && !slot.is(BuffSlot::innate | BuffSlot::of_item);
}

void install_purges(Registry& registry) {
  registry.effect<RemoveBuffDef, remove_instances>("RemoveBuff", Traits::none);
  registry.effect<PurgeDef, purge>("Purge", Traits::purges);
  registry.effect<ChangeDurationDef, change_duration>("ChangeDuration", Traits::retimes);
}

}  // namespace riposte::detail
