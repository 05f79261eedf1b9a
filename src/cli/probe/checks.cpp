#include "cli/probe/checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/shared/text.hpp"
#include "riposte/actions.hpp"
#include "riposte/buffs.hpp"
#include "riposte/space.hpp"
#include "riposte/weapons.hpp"
#include "sim/access.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/skills/skill.hpp"
#include "systems/space/body_check.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/state.hpp"
#include "systems/states/entry.hpp"
#include "systems/weapons/weapon.hpp"

namespace riposte::cli {
namespace {

using detail::Access;
using detail::OwnerKind;

const detail::Motion* motion_under_way(const UnitView& unit) {
  const auto part = Access::unit(unit).part<detail::Motion>();
  return !part.empty() && part.front().active() ? &part.front() : nullptr;
}

detail::ConstBuffList buffs_held(const Rules& rules, const UnitView& unit) {
  return {Access::set(rules), Access::unit(unit)};
}

bool is_casting(const UnitView& unit, Ref skill) {
  for (std::size_t i = 0; i < cast_count(unit); ++i) {
    if (Ref(cast_at(unit, i).skill) == skill) return true;
  }
  return false;
}

bool holds_awake(const Rules& rules, const UnitView& unit, Ref buff) {
  for (const detail::BuffSlot& slot : buffs_held(rules, unit)) {
    if (Ref(slot.buff) == buff && !slot.is(detail::BuffSlot::dormant)) return true;
  }
  return false;
}

/// Whether it holds a state that will end by itself, or that only a new order keeps up.
bool holds_passing_state(const Rules& rules, const UnitView& unit) {
  for (const detail::Entry& entry : detail::stack_of(Access::unit(unit))) {
    const detail::BuffSlot* buff =
        entry.owner.kind == OwnerKind::buff ? buffs_held(rules, unit).find(entry.owner.instance) : nullptr;
    if (entry.ends_at != never || (buff != nullptr && buff->ends_at != never)) return true;
    if (entry.owner.kind == OwnerKind::weapon || entry.owner.kind == OwnerKind::order) return true;
  }
  return false;
}

std::int64_t rounds_carried(const UnitView& unit) {
  const WeaponView weapon = weapon_in_hand(unit);
  return std::int64_t{weapon.ammo} + weapon.reserve;
}

}  // namespace

bool anything_pending(const World& world) {
  if (projectile_count(world) != 0) return true;
  for (std::size_t i = 0; i < zone_count(world); ++i) {
    if (zone_at(world, i).ends_at != never) return true;
  }
  for (const UnitId id : world.units()) {
    const UnitView unit = *world.unit(id);
    if (cast_count(unit) != 0 || motion_under_way(unit) != nullptr) return true;
    if (weapon_in_hand(unit).motion != WeaponMotion::none) return true;
    for (const detail::Entry& entry : detail::stack_of(Access::unit(unit))) {
      if (entry.ends_at != never) return true;
    }
    for (const detail::BuffSlot& slot : buffs_held(world.rules(), unit)) {
      if (slot.ends_at != never && slot.tie != detail::Tie::kept) return true;
    }
  }
  return false;
}

std::string stack_words(const Rules& rules, const UnitView& unit, Ref without) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < unit.stack_size(); ++i) {
    const StateView entry = unit.stack(i);
    const std::string name(rules.name(entry.state));
    if (Ref(entry.state) != without) words.push_back(entry.suspended ? '(' + name + ')' : name);
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::string buff_words(const Rules& rules, const UnitView& unit, Ref without) {
  std::vector<std::string> words;
  for (const detail::BuffSlot& slot : buffs_held(rules, unit)) {
    const std::string name(rules.name(slot.buff));
    if (Ref(slot.buff) != without) words.push_back(slot.stacks == 1 ? name : fmt::format("{}*{}", name, slot.stacks));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

PlayChecks::PlayChecks(const Setup& setup, const World& world, Play& play, const Play* undisturbed)
    : setup_(setup), rules_(*setup.rules), world_(world), play_(play), undisturbed_(undisturbed) {
  if (undisturbed != nullptr) {
    for (const Event& event : undisturbed->events) {
      const bool ended = event.type == EventType::buff_ended || event.type == EventType::state_removed;
      const bool on_purpose = event.reason == Reason::removed || event.reason == Reason::owner_ended;
      if (ended && on_purpose && !undisturbed->kept.contains({event.unit, event.what}))
        cleaned_up_.emplace(event.unit, event.what);
    }
  }
  const detail::RuleSet& set = Access::set(rules_);
  std::set<StateId> states;
  for (const SkillId skill : set.all<SkillId>()) states.insert(set[skill].state);
  for (const WeaponId weapon : set.all<WeaponId>()) states.insert(set[weapon].state);
  states.erase(StateId{});
  for (const UnitId unit : {setup.units.caster, setup.units.dummy}) {
    abilities_.push_back(Input::move(unit, {}));
    for (const StateId state : states) abilities_.push_back({InputType::push_state, unit, state});
  }
  std::erase_if(abilities_, [&](const Input& input) { return !world.check(input).accepted(); });

  const std::optional<UnitView> caster = world.unit(setup.units.caster);
  if (!caster) return;
  if (!setup.free) costs_ = tooltip_of(*caster, SkillId::of(setup.subject)).costs;
  std::erase_if(costs_, [](const Tooltip::Cost& cost) { return cost.amount <= Number{}; });
  for (const AttributeId attribute : set.all<AttributeId>()) last_values_.push_back(caster->value(attribute));
  last_rounds_ = rounds_carried(*caster);
}

void PlayChecks::add(Violation violation) {
  const auto same = [&](const Violation& it) { return it.text == violation.text; };
  if (std::none_of(play_.violations.begin(), play_.violations.end(), same))
    play_.violations.push_back(std::move(violation));
}

std::string PlayChecks::expectation(UnitId unit, std::string_view attribute, const std::string& value) const {
  if (unit != setup_.units.caster && unit != setup_.units.dummy) return "";
  return fmt::format(R"(<Expect tick="{}" unit="{}" {}="{}"/>)", world_.tick().value - 1, play_.names(unit), attribute,
                     xml_escaped(value));
}

Violation PlayChecks::outlives(const UnitView& unit, Ref held, std::string_view after) const {
  const bool state = held.kind == Kind::state;
  return {fmt::format("the {} {} on {} outlives {}", state ? "state" : "buff", rules_.name(held),
                      play_.names(unit.id()), after),
          state ? expectation(unit.id(), "stack", stack_words(rules_, unit, held))
                : expectation(unit.id(), "buffs", buff_words(rules_, unit, held))};
}

void PlayChecks::check_tick(std::int32_t orders, bool recast_now) {
  for (const Event& event : world_.events()) {
    if (event.type == EventType::chain_cut) add({tell(rules_, play_.names, event)});
    if (event.type == EventType::motion_started) {
      const std::optional<UnitView> unit = world_.unit(event.unit);
      lifted_by_[event.unit] = unit && holds_awake(rules_, *unit, event.by) ? event.by : Ref{};
    }
  }
  if (world_.dropped_events() != 0) add({"one tick has more events than fit"});
  for (const UnitId id : world_.units()) check_owners(*world_.unit(id));
  if (const auto found = detail::find_misplaced_unit(Access::sim(world_))) {
    add({fmt::format("{} stands in {}", play_.names(found->unit),
                     found->body ? play_.names(found->body) : std::string(rules_.name(found->wall)))});
  }
  ownerless_.swap(ownerless_now_);
  ownerless_now_.clear();
  check_costs(orders, recast_now);
}

/// What one unit does to another may land a tick later, so only what has no owner on two ticks running is wrong.
void PlayChecks::check_owners(const UnitView& unit) {
  const auto still_ownerless = [&](Ref held) {
    ownerless_now_.emplace(unit.id(), held);
    return ownerless_.contains({unit.id(), held});
  };
  const detail::ConstBuffList buffs = buffs_held(rules_, unit);
  const detail::Motion* motion = motion_under_way(unit);
  const StateId walk_state = detail::body_of(Access::set(rules_)[unit.type()]).walk_state;
  for (const detail::Entry& entry : detail::stack_of(Access::unit(unit))) {
    const OwnerKind kind = entry.owner.kind;
    const bool gone = (kind != OwnerKind::base && !unit.alive()) ||
                      (kind == OwnerKind::buff && buffs.find(entry.owner.instance) == nullptr) ||
                      (kind == OwnerKind::skill && !is_casting(unit, entry.owner.def)) ||
                      (kind == OwnerKind::motion && motion == nullptr && entry.state != walk_state) ||
                      (kind == OwnerKind::action && !current_action(unit));
    if (gone && still_ownerless(entry.state)) add(outlives(unit, entry.state, "its owner"));
  }
  for (const detail::BuffSlot& slot : buffs) {
    if (!unit.alive() && !Access::set(rules_)[slot.buff].persist && still_ownerless(slot.buff))
      add(outlives(unit, slot.buff, "its holder"));
    // A buff that a unit holds on itself may be a passive's.
    if (slot.tie != detail::Tie::held || slot.source == unit.id()) continue;
    const std::optional<UnitView> source = world_.unit(slot.source);
    if ((!source || cast_count(*source) == 0) && still_ownerless(slot.buff))
      add(outlives(unit, slot.buff, "the cast that held it"));
  }
  if (motion == nullptr) return;
  const auto lifter = lifted_by_.find(unit.id());
  const bool lift = lifter != lifted_by_.end() && lifter->second && motion->height != Number{};
  const bool gone = !unit.alive() || (lift && !holds_awake(rules_, unit, lifter->second));
  if (gone && still_ownerless({})) {
    add({fmt::format("the motion of {} outlives {}", play_.names(unit.id()),
                     unit.alive() ? rules_.name(lifter->second) : "it"),
         expectation(unit.id(), "that", "not inMotion")});
  }
}

/// Paying gives no event, so a payment is a fall of the resource by about the cost that no event accounts for.
std::int64_t PlayChecks::payments_seen(const UnitView& caster, const Tooltip::Cost& cost, bool committed) const {
  const auto fall_of = [&](AttributeId attribute) {
    return last_values_[attribute.value - 1U] - caster.value(attribute);
  };
  Number fall = fall_of(cost.resource);
  if (fall <= Number{}) return 0;
  const bool health = cost.resource == detail::attributes::health;
  for (const Event& event : world_.events()) {
    if (event.unit != caster.id()) continue;
    const bool other_cast = event.type == EventType::cast_committed && event.what != setup_.subject;
    if (other_cast || event.type == EventType::unit_died || event.type == EventType::unit_revived) return 0;
    const bool changed = event.type == EventType::resource_changed && event.what == Ref(cost.resource);
    // A tree that takes its own cost as it commits makes the caster pay a second time.
    if (changed && committed && event.by == setup_.subject && event.amount == -cost.amount) continue;
    if (changed || (health && event.type == EventType::healed)) fall += event.amount;
    if (health && event.type == EventType::damaged) fall -= event.amount;
  }
  // A resource also falls with its maximum, which may read any attribute.
  const detail::RuleSet& set = Access::set(rules_);
  for (const AttributeId attribute : set.all<AttributeId>()) {
    if (!set[attribute].resource && fall_of(attribute) > Number{}) return 0;
  }
  return (fall / cost.amount + Number::ratio(1, 4)).floor();
}

void PlayChecks::check_costs(std::int32_t orders, bool recast_now) {
  std::int64_t commits = 0;
  for (const Event& event : world_.events()) {
    if (event.unit != setup_.units.caster || event.what != setup_.subject) continue;
    play_.shots += event.type == EventType::shot_fired ? 1 : 0;
    commits += event.type == EventType::cast_committed ? 1 : 0;
  }
  const std::optional<UnitView> caster = world_.unit(setup_.units.caster);
  for (const Tooltip::Cost& cost : costs_) {
    // A recast has a cost of its own.
    const std::int64_t seen = caster && !recast_now ? payments_seen(*caster, cost, commits != 0) : 0;
    const std::int64_t paid = payments_[cost.resource] += std::max(seen, commits);
    if (paid != 0) play_.paid[cost.resource] = cost.amount * Number::of(paid);
    if (paid <= orders || !caster) continue;
    const std::string_view resource = rules_.name(cost.resource);
    add({fmt::format("the cost in {} is paid twice", resource),
         expectation(caster->id(), "that",
                     fmt::format("self.{} > {}", resource, to_string(caster->value(cost.resource))))});
  }
  if (!caster) return;
  for (std::size_t i = 0; !costs_.empty() && i < last_values_.size(); ++i)
    last_values_[i] = caster->value(AttributeId{static_cast<std::uint16_t>(i + 1)});
  const std::int64_t rounds = rounds_carried(*caster);
  play_.rounds_spent += std::max<std::int64_t>(last_rounds_ - rounds, 0);
  last_rounds_ = rounds;
}

std::vector<Violation> PlayChecks::check_end() {
  std::vector<Violation> found;
  play_.kept.clear();
  play_.unable.clear();
  for (const UnitId id : world_.units()) {
    const UnitView unit = *world_.unit(id);
    if (unit.position().z > Number{}) {
      found.push_back({play_.names(id) + " is left in the air", expectation(id, "that", "z == 0")});
    } else if (motion_under_way(unit) != nullptr) {
      found.push_back(
          {"the motion of " + play_.names(id) + " outlives the use", expectation(id, "that", "not inMotion")});
    }
    check_leftovers(unit, found);
    if (unit.alive() && !holds_passing_state(rules_, unit)) check_abilities(unit, found);
  }
  if (undisturbed_ != nullptr && undisturbed_->shots != 0 &&
      play_.rounds_spent * undisturbed_->shots > undisturbed_->rounds_spent * play_.shots) {
    found.push_back({"the cost in rounds is paid twice"});
  }
  return found;
}

void PlayChecks::check_leftovers(const UnitView& unit, std::vector<Violation>& found) {
  const auto keep = [&](Ref held, bool needs_removing) {
    play_.kept.emplace(unit.id(), held);
    if (needs_removing && cleaned_up_.contains({unit.id(), held}))
      found.push_back(outlives(unit, held, "the use, which removes it when undisturbed"));
  };
  for (const detail::Entry& entry : detail::stack_of(Access::unit(unit))) {
    if (entry.ends_at == never) keep(entry.state, entry.owner.kind == OwnerKind::bare);
  }
  for (const detail::BuffSlot& slot : buffs_held(rules_, unit)) {
    if (slot.ends_at == never) keep(slot.buff, slot.tie == detail::Tie::none);
    const std::optional<UnitView> source = world_.unit(slot.source);
    if (slot.tie == detail::Tie::kept && zone_count(world_) == 0 && !(source && source->alive()))
      found.push_back(outlives(unit, slot.buff, "its aura or zone"));
  }
}

/// A caster may give up some things for good, as in a stance, but not everything, and no more for being disturbed.
void PlayChecks::check_abilities(const UnitView& unit, std::vector<Violation>& found) {
  bool can_do_something = false;
  bool unexpected = false;
  std::optional<Verdict> refusal;
  for (const Input& input : abilities_) {
    if (input.unit != unit.id()) continue;
    const Verdict verdict = world_.check(input);
    can_do_something = can_do_something || verdict.accepted();
    if (verdict.accepted()) continue;
    const Holding ability{unit.id(), input.what};
    play_.unable.insert(ability);
    refusal = verdict;
    unexpected = unexpected || unit.id() != setup_.units.caster ||
                 (undisturbed_ != nullptr && !undisturbed_->unable.contains(ability));
  }
  if (!refusal || (can_do_something && !unexpected)) return;
  const std::string because = refusal->by ? fmt::format(", because of {}", rules_.name(refusal->by)) : "";
  found.push_back(
      {play_.names(unit.id()) + " is left unable to act" + because,
       refusal->by.kind == Kind::state ? expectation(unit.id(), "stack", stack_words(rules_, unit, refusal->by)) : ""});
}

}  // namespace riposte::cli
