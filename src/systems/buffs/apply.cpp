#include "systems/buffs/apply.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/clocks.hpp"
#include "systems/buffs/duration.hpp"
#include "systems/buffs/edit.hpp"
#include "systems/buffs/immunity.hpp"
#include "systems/buffs/room.hpp"
#include "systems/buffs/stack_timers.hpp"
#include "systems/buffs/trigger_dispatch.hpp"

namespace riposte::detail {
namespace {

std::uint32_t hold_key(const RuleSet& rules, const Context& context) {
  return detail::hold_key(rules.name(context.by), context.serial);
}

bool is_hold(const RuleSet& rules, const BuffSlot& slot, BuffId buff, const Context& context) {
  return slot.buff == buff && slot.tie == Tie::held && slot.source == context.source &&
         slot.key == hold_key(rules, context);
}

bool is_own_keeper(const BuffSlot& slot, const Context& area) {
  return slot.source == area.source && slot.level == area.level;
}

/// A kept instance passes to another source or level when that is higher, or when its own has stopped renewing it.
bool passes_to(const BuffSlot& slot, const Context& area, Tick now) {
  return !is_own_keeper(slot, area) &&
         (area.level > slot.level || static_cast<std::uint32_t>(now.value) - slot.key > 1);
}

void prolong_kept(const Sim& sim, BuffSlot& slot, const Context& area, Ticks linger) {
  slot.ends_at = std::max(slot.ends_at, sim.start() + std::max(linger, one_tick));
  if (is_own_keeper(slot, area)) slot.key = static_cast<std::uint32_t>(sim.now().value);
}

/// One application of a buff, from the request to its hooks.
class Application {
 public:
  RIPOSTE_FLATTEN Application(Sim& sim, const Call& call, const BuffRequest& request)
      : sim_(sim),
        asked_(call),
        request_(request),
        def_(sim.rules[request.buff]),
        list_(sim.rules, call.unit),
        own_(call) {
    own_.variables = std::span(variables_).first(def_.variables.size());
    own_.signal_marks.reset();
    own_.context.self = own_.context.target = call.unit.id();
    own_.context.by = request.buff;
    const bool counts = def_.stacking == Stacking::stack;
    most_ = evaluate(sim, def_.max_stacks, own_);
    own_.context.stacks = static_cast<std::uint16_t>(counts ? std::clamp<int>(request.stacks, 1, most_) : 1);
    for (BuffSlot& slot : list_) {
      if (slot.buff != request.buff || slot.tie != request.tie || request.tie == Tie::held) continue;
      if (def_.per_source && slot.source != call.context.source) continue;
      if (oldest_ == nullptr) oldest_ = &slot;
      ++instances_;
      stacks_before_ += slot.stacks;
    }
  }

  [[nodiscard]] BuffSlot* existing() const { return oldest_; }

  /// How long it would last before any cut. Empty if it would not be applied, or would have no deadline.
  [[nodiscard]] std::optional<Ticks> nominal_duration() {
    if (!judge_debuff(sim_.rules, asked_.unit, def_, asked_.context.source, Immunity::Mode::refuse, request_.passage)
             .accepted() ||
        (renews() && def_.stacking == Stacking::ignore))
      return {};
    read_variables();
    const Ticks nominal = lifetime_of(sim_, own_, request_).nominal;
    return nominal != Lifetime::endless ? std::optional(nominal) : std::nullopt;
  }

  RIPOSTE_INLINE Verdict run() {
    const Unit unit = asked_.unit;
    if (unit->alive == 0 && !(sim_.migrating && def_.persist)) return {Reason::dead};
    const Verdict immune =
        judge_debuff(sim_.rules, unit, def_, asked_.context.source, Immunity::Mode::refuse, request_.passage);
    if (!immune.accepted()) return refuse(immune);
    if (renews() && def_.stacking == Stacking::ignore) return {};
    read_variables();
    lifetime_ = lifetime_of(sim_, own_, request_);
    if (!lifetime_.verdict.accepted()) return refuse(lifetime_.verdict);
    if (!renews()) return start();
    renew(*oldest_);
    return {};
  }

 private:
  [[nodiscard]] bool renews() const { return oldest_ != nullptr && def_.stacking < Stacking::replace; }

  void read_variables() {
    if (request_.kept != nullptr) return void(std::copy_n(request_.kept, def_.variables.size(), variables_.begin()));
    for (std::size_t i = 0; i < def_.variables.size(); ++i)
      variables_[i] = renews() ? list_.variables(*oldest_)[i] : evaluate(sim_, def_.variables[i].value, own_);
  }

  [[nodiscard]] Event event(EventType type) const {
    return {.type = type,
            .unit = asked_.unit.id(),
            .other = asked_.context.source,
            .what = request_.buff,
            .by = asked_.context.by,
            .rule = asked_.where};
  }

  RIPOSTE_INLINE EventKey tell(EventType type, std::int32_t count, Number amount = {}) {
    if (!sim_.log.enabled()) return {};
    Event told = event(type);
    told.count = count;
    told.amount = amount;
    return sim_.emit(told);
  }

  Verdict refuse(const Verdict& verdict) {
    if (request_.tie == Tie::kept) return verdict;
    Event refused = event(EventType::buff_refused);
    refused.reason = verdict.reason;
    refused.by = verdict.by;
    refused.obstacle = verdict.obstacle;
    if (verdict.rule.line != 0) refused.rule = verdict.rule;
    sim_.emit(refused);
    return verdict;
  }

  void renew(BuffSlot& slot) {
    const Tick deadline = sim_.start() + lifetime_.actual;
    const Tick earlier = slot.ends_at;
    if (def_.stacking == Stacking::extend) {
      slot.ends_at = slot.ends_at + lifetime_.actual;
    } else if (def_.timed) {
      add_timed_stacks(sim_, asked_.unit, slot, own_.context.stacks, most_, deadline);
    } else if (!def_.sequential) {
      slot.ends_at = std::max(slot.ends_at, deadline);
    }
    if (slot.ends_at != earlier) note_renewal(slot, sim_.now(), asked_.context.source);
    if (def_.has_charges) ++slot.refills;
    if (def_.stacking == Stacking::stack) {
      // A limit that has fallen takes no stacks away.
      const int room = def_.timed ? 0 : std::clamp<int>(most_ - slot.stacks, 0, own_.context.stacks);
      slot.stacks = static_cast<std::uint16_t>(slot.stacks + room);
      own_.context.stacks = slot.stacks;
    }
    if (def_.restart_pulses) slot.rhythm = sim_.start();
    const Because because(sim_, tell(EventType::buff_refreshed, slot.stacks));
    const std::uint32_t serial = slot.serial;
    const std::int32_t stacks = slot.stacks;
    const bool rereads =
        def_.reread == Reread::always || (def_.reread == Reread::higher && asked_.context.level > slot.level);
    if (rereads) {
      slot.level = asked_.context.level;
      read_values(sim_, own_, list_.cells(slot), def_.restart_pulses ? &lifetime_ : nullptr);
    }
    if (def_.cells != 0) recharge(sim_, own_, list_.cells(slot), lifetime_);
    schedule(sim_, asked_.unit, slot);
    if (rereads || stacks != stacks_before_) {
      BuffEdit edit(sim_, asked_.unit);
      edit.changed(def_);
      edit.commit();
    }
    run_hooks(Trigger::When::refreshed, serial, stacks);
  }

  Verdict start() {
    const Unit unit = asked_.unit;
    std::uint32_t& last_serial = unit.part<BuffCounters>()[0].serial;
    const std::uint32_t serial = last_serial + 1;
    const Owner owner = owner_of(def_, serial);
    const Verdict mute = judge_debuff(sim_.rules, unit, def_, asked_.context.source, Immunity::Mode::dormant);
    const bool muted = !mute.accepted();

    const bool replaces_oldest = def_.stacking == Stacking::replace || instances_ >= most_;
    BuffSlot* leaving = request_.replaces != 0 ? list_.find(request_.replaces) : replaces_oldest ? oldest_ : nullptr;
    const std::int32_t stacks =
        stacks_before_ + own_.context.stacks - (leaving != nullptr && leaving == oldest_ ? leaving->stacks : 0);
    const auto judge = [&] {
      const auto is_leaving = [&](const Entry& entry) {
        return leaving != nullptr && entry.owner.kind == OwnerKind::buff && entry.owner.instance == leaving->serial;
      };
      return judge_arrival(sim_.rules, unit, def_.state, owner, is_leaving, muted);
    };
    Admission admission = judge();
    Reason why_it_leaves = Reason::replaced;
    bool fits = list_.has_room(def_, leaving);
    if (leaving == nullptr && (admission.reason == Reason::full || !fits)) {
      leaving = muted ? nullptr : instance_replaced_by(sim_.rules, unit, def_.state, owner);
      if (leaving == nullptr) {
        leaving = instance_to_evict(sim_.rules, unit, def_, request_.tie, admission.reason == Reason::full);
        why_it_leaves = Reason::full;
      }
      if (leaving != nullptr) admission = judge();
      fits = list_.has_room(def_, leaving);
    }
    if (!fits || last_serial == UINT32_MAX) return refuse({Reason::full, {}, {}, unit.type().where});
    if (!admission.accepted()) {
      if (request_.tie != Tie::kept) StackEdit(sim_, unit).push(def_.state, owner, admission);  // for its event alone
      return refuse(admission);
    }
    last_serial = serial;

    const bool untimed = request_.tie == Tie::kept || lifetime_.actual == Lifetime::endless;
    const Number uncut = lifetime_.actual != lifetime_.nominal ? Number::of(lifetime_.nominal.value) : Number{};
    const Because because(sim_, tell(EventType::buff_applied, untimed ? 0 : lifetime_.actual.value, uncut));
    const std::uint8_t repeat = applications_on_this_tick();
    BuffEdit edit(sim_, unit);
    if (leaving != nullptr) edit.end(*leaving, why_it_leaves, def_.ref, asked_.context.source);
    if (def_.state && unit->alive != 0) edit.stack().push(def_.state, owner, admission, muted);
    BuffSlot& slot = fill(list_.append(request_.buff), serial);
    slot.repeat = repeat;
    slot.set(BuffSlot::muted, muted);
    if (muted || admission.suspended)
      edit.set_dormant(slot, true, muted ? mute : blocked_state(sim_.rules, unit, def_.state));
    edit.changed(def_);
    edit.commit();
    run_hooks(Trigger::When::applied, serial, stacks);
    return {};
  }

  /// Of this buff from this source, as far as its instances tell.
  [[nodiscard]] std::uint8_t applications_on_this_tick() const {
    int count = 0;
    for (const BuffSlot& slot : list_) {
      const bool alike =
          slot.buff == request_.buff && slot.applied_at == sim_.now() && slot.source == asked_.context.source;
      if (alike) count = (slot.renewed_before.value == 0 ? slot.repeat : count) + 1;
    }
    return static_cast<std::uint8_t>(count);
  }

  BuffSlot& fill(BuffSlot& slot, std::uint32_t serial) {
    slot.stacks = own_.context.stacks;
    slot.source = own_.context.source;
    slot.serial = serial;
    slot.applied_at = sim_.now();
    slot.ends_at = sim_.start() + lifetime_.actual;
    slot.rhythm = sim_.start();
    slot.team = own_.context.team;
    slot.level = own_.context.level;
    slot.tie = request_.tie;
    slot.origin = own_.context.origin;
    if (slot.tie == Tie::held) slot.key = hold_key(sim_.rules, asked_.context);
    if (slot.tie == Tie::kept) slot.key = static_cast<std::uint32_t>(sim_.now().value);
    slot.set(BuffSlot::innate, request_.innate);
    slot.set(BuffSlot::of_item, request_.of_item);
    if (const std::span<Number> cells = list_.cells(slot); !cells.empty()) {
      std::copy(own_.variables.begin(), own_.variables.end(), cells.begin());
      read_values(sim_, own_, cells, &lifetime_);
      recharge(sim_, own_, cells, lifetime_);
      for (std::size_t i = 0; i < request_.kept_cells.size(); ++i) cells[request_.kept_cells[i]] = request_.kept[i];
    }
    schedule(sim_, asked_.unit, slot);
    return slot;
  }

  RIPOSTE_INLINE void run_hooks(Trigger::When when, std::uint32_t serial, std::int32_t stacks) {
    if (request_.tie == Tie::none && !def_.diminished_by.empty()) count_for_diminishing(sim_, asked_, def_, lifetime_);
    if (def_.whens == 0) return;
    Occasion occasion{.when = when, .context = asked_.context, .only = serial, .stacks_before = stacks_before_};
    occasion.context.stacks = static_cast<std::uint16_t>(std::min(stacks, most_stacks));
    fire_all(sim_, asked_.unit, occasion);
    occasion.when = Trigger::When::stacks;
    fire_all(sim_, asked_.unit, occasion);
  }

  Sim& sim_;
  const Call& asked_;
  const BuffRequest& request_;
  const BuffDef& def_;
  BuffList list_;
  std::array<Number, most_buff_variables> variables_{};
  Call own_;                    ///< what the buff's own expressions are read with
  BuffSlot* oldest_ = nullptr;  ///< of the instances that stacking looks at
  std::int32_t most_ = 0;       ///< stacks or instances
  std::int32_t instances_ = 0;
  std::int32_t stacks_before_ = 0;
  Lifetime lifetime_;
};

/// The request as the source's `<OnApplying>` triggers leave it.
BuffRequest pass_source(Sim& sim, const Call& call, BuffRequest request) {
  const bool heard = (sim.rules.shared<BuffRules>().whens & Trigger::bit(Trigger::When::applying)) != 0;
  if (!heard || request.tie != Tie::none || call.unit->alive == 0) return request;
  const std::optional<Ticks> nominal = Application(sim, call, request).nominal_duration();
  if (!nominal) return request;
  Occasion occasion{Trigger::When::applying, call.context};
  occasion.context.other = call.unit.id();
  occasion.context.what = request.buff;
  Number& seconds = occasion.context.amount = Number::ratio(nominal->value, sim.rules.tick_rate);
  for (Triggers each(sim, sim.seen(call.context.source), occasion, call.unit); each.next();) {
    if (each.trigger().amount.given) {
      seconds = std::max(evaluate(sim, each.trigger().amount, each.call()), Number{});
      const std::int64_t ticks = (seconds * Number::of(sim.rules.tick_rate)).round();
      request.duration = Ticks{static_cast<std::int32_t>(std::min<std::int64_t>(ticks, never.value - 1))};
    }
    each.send();
  }
  return request;
}

}  // namespace

std::uint32_t hold_key(std::string_view holder, std::uint32_t serial) {
  return static_cast<std::uint32_t>(mix(hash_name(holder), serial));
}

Verdict apply_buff(Sim& sim, const Call& call, const BuffRequest& request) {
  return Application(sim, call, request).run();
}

Verdict inflict_buff(Sim& sim, const Call& call, const BuffRequest& request) {
  const Verdict verdict = apply_buff(sim, call, pass_source(sim, call, request));
  if (!verdict.accepted() || !sim.rules[request.buff].debuff) return verdict;
  for (const auto listener : sim.registry.debuff_listeners) listener(sim, call);
  return verdict;
}

void remove_buff(Sim& sim, Unit unit, BuffId buff, Reason reason, UnitId source) {
  end_buffs(
      sim, unit, [&](const BuffSlot& slot) { return slot.buff == buff && (!source || slot.source == source); }, reason);
}

void release_buff(Sim& sim, const Call& call, BuffId buff) {
  end_buffs(
      sim, call.unit, [&](const BuffSlot& slot) { return is_hold(sim.rules, slot, buff, call.context); },
      Reason::owner_ended, call.context.by);
}

const BuffSlot* find_hold(const RuleSet& rules, ConstUnit unit, BuffId buff, const Context& context) {
  for (const BuffSlot& slot : ConstBuffList(rules, unit)) {
    if (is_hold(rules, slot, buff, context)) return &slot;
  }
  return nullptr;
}

void keep_buff(Sim& sim, const Call& call, BuffId buff, Ticks linger) {
  const BuffRequest request{buff, std::max(linger, one_tick), 1, Tie::kept};
  Application application(sim, call, request);
  BuffSlot* const slot = application.existing();
  if (slot == nullptr) {
    application.run();
    return;
  }
  const BuffDef& def = sim.rules[buff];
  if (!judge_debuff(sim.rules, call.unit, def, call.context.source, Immunity::Mode::refuse).accepted()) return;
  const Context& from = call.context;
  const bool taken_over = passes_to(*slot, from, sim.now());
  if (taken_over) {
    slot->source = from.source;
    slot->team = from.team;
    slot->level = from.level;
    slot->origin = from.origin;
    slot->applied_at = sim.now();
  }
  prolong_kept(sim, *slot, from, linger);
  if (!taken_over) return;
  sim.emit({.type = EventType::buff_applied,
            .unit = call.unit.id(),
            .other = from.source,
            .what = buff,
            .by = from.by,
            .rule = call.where});
  reread_instance(sim, call.unit, *slot);
}

bool prolong_if_unchanged(Sim& sim, UnitId holder, const Context& area, BuffId buff, Ticks linger) {
  const BuffDef& def = sim.rules[buff];
  // Every area judges by the same copy, and prolonging gives one result in any order, so turns can come in any order.
  const ConstUnit before = sim.before(holder);
  for (const BuffSlot& slot : ConstBuffList(sim.rules, before)) {
    if (slot.buff != buff || slot.tie != Tie::kept || (def.per_source && slot.source != area.source)) continue;
    if (passes_to(slot, area, sim.now()) ||
        !judge_debuff(sim.rules, before, def, area.source, Immunity::Mode::refuse).accepted())
      return false;
    const std::uint32_t serial = slot.serial;
    BuffSlot* const live = BuffList(sim.rules, sim.write(holder)).find(serial);
    if (live != nullptr) prolong_kept(sim, *live, area, linger);
    return true;
  }
  return false;
}

void reread_instance(Sim& sim, Unit unit, BuffSlot& slot) {
  BuffEdit edit(sim, unit);
  read_values(sim, {context_of(unit, slot), edit.list().variables(slot), unit}, edit.list().cells(slot), nullptr);
  edit.changed(sim.rules[slot.buff]);
  schedule(sim, unit, slot);
  edit.commit();
}

namespace {

void land_hold(Sim& sim, const Call& call, const void* def) {
  inflict_buff(sim, call, {.buff = BuffId::of(static_cast<const BuffDef*>(def)->ref), .tie = Tie::held});
}

void land_release(Sim& sim, const Call& call, const void* def) {
  release_buff(sim, call, BuffId::of(static_cast<const BuffDef*>(def)->ref));
}

}  // namespace

void send_hold(Sim& sim, UnitId holder, const Call& call, BuffId buff) {
  deliver(sim, holder, call, land_hold, &sim.rules[buff]);
}

void send_release(Sim& sim, UnitId holder, const Call& call, BuffId buff) {
  deliver(sim, holder, call, land_release, &sim.rules[buff], Reach::anyone);
}

}  // namespace riposte::detail
