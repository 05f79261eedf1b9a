#include "systems/space/movement.hpp"

#include <memory>

#include "core/geometry.hpp"
#include "schema/registry.hpp"
#include "sim/count.hpp"
#include "sim/departed.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/spawning.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/buffs/sides.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/install.hpp"
#include "systems/space/place.hpp"
#include "systems/space/state.hpp"

namespace riposte::detail {
namespace {

void dismiss(Sim& sim, const Call& call, UnitId summon) {
  deliver(
      sim, summon, call, [](Sim& s, const Call& landed, const void*) { request_despawn(s, landed.unit); }, nullptr,
      Reach::anyone);
}

TargetFilter all_summons() {
  TargetFilter filter;
  filter.owned = filter.include_untargetable = true;
  filter.life = TargetFilter::Life::any;
  return filter;
}

/// The terms of a summon, which its first effect gives it.
struct SummonTermsDef {
  Time duration;
  Count limit{0};
  bool copies = false;
  bool ends_with_owner = false;
  bool keep_dead = false;
};

/// Sends away the oldest of the owner's summons of this one's type.
void keep_to_limit(Sim& sim, const Call& call, std::int32_t limit) {
  Found found(sim, call, Area::everywhere({}), all_summons());
  for (Match& match : found) match.key = -Number::of(sim.find(match.id)->number);
  found.sort();
  for (const Match& match : found) {
    const ConstUnit other = sim.find(match.id);
    if (other->type == call.unit->type && other.able() && other->leaving == 0 && --limit < 0)
      dismiss(sim, call, match.id);
  }
}

/// Makes `call.unit` like the context's `other`.
void copy_original(Sim& sim, const Call& call) {
  const ConstUnit original = sim.find(call.context.other);
  if (!original) return;
  for (const auto copy : sim.registry.copiers) copy(sim, call, original);
  // Last, since what was copied may have raised the maximums.
  for (std::uint16_t value = 1; original.able() && value <= sim.rules.count(Kind::attribute); ++value) {
    const AttributeId id{value};
    if (sim.rules[id].resource && !sim.rules[id].persist) set_resource(sim, call.unit, id, original.value(id));
  }
}

void apply_summon_terms(Sim& sim, const Call& call, const void* written) {
  const auto& def = *static_cast<const SummonTermsDef*>(written);
  if (def.copies) copy_original(sim, call);
  SummonTerms& terms = call.unit.part<SummonTerms>().front();
  terms.marks |=
      (def.ends_with_owner ? SummonTerms::ends_with_owner : 0) | (def.keep_dead ? 0 : SummonTerms::goes_when_dead);
  if (def.duration.given) {
    terms.ends_at = sim.start() + evaluate(sim, def.duration, call);
    call.unit.wake(Stage::move);
  }
  if (const std::int32_t limit = evaluate(sim, def.limit, call); limit > 0) keep_to_limit(sim, call, limit);
  if (!def.ends_with_owner) return;
  const ConstUnit owner = sim.find(call.unit->owner);
  if (!owner || owner->alive == 0) return request_despawn(sim, call.unit);
  sim.write(owner.id()).part<SummonTerms>().front().marks |= SummonTerms::has_dependants;
}

struct SummonDef {
  UnitTypeId type;
  Expr copy_of;
  PlaceDef place;
  Expr owner;
  Expr team;
  Expr level;
  bool over_walls = false;
  EffectType terms_type{"Summon", Traits::none, Reach::anyone, {}, &apply_summon_terms};
  EffectList effects;

  void describe(Form& f) {
    f.about(
        "Spawns a unit that the caster owns, at the end of the tick. The effects inside then run with it as `target`.");
    f.may("type", type, "Its unit type.");
    f.may("copyOf", Formula{copy_of},
          "A unit whose type, level, facing, skills and resources it takes. The effects inside read it as `other`.");
    if (f.reading() && f.attribute({"type", {}}).has_value() == f.attribute({"copyOf", {}}).has_value())
      f.error("<Summon> needs exactly one of type and copyOf");
    place.describe(f);
    f.may("owner", Formula{owner}, "The unit that owns it, such as `source` in a debuff. The default is `self`.");
    f.may("team", team, "Its team. The default is the owner's.");
    f.may("level", level, "Its level. The default is the cast's, or for a copy the original's.");
    f.may("overWalls", over_walls, "It may appear beyond a wall. Otherwise the first wall stops it.");
    auto terms = std::make_shared<SummonTermsDef>();
    f.may("duration", Duration{terms->duration}, "How long it stays.");
    terms->copies = copy_of.given;
    terms->limit.describe(f, "limit", 0, 65535, 65535,
                          "The most of this type that the owner keeps; the oldest go. 0 has no limit.");
    f.may("endsWithOwner", terms->ends_with_owner, "It goes when its owner dies or despawns.");
    f.may("keepDead", terms->keep_dead, "It stays when it dies, so that it can be revived.");
    if (variables_of(terms->duration.computed) > 0) f.error("a summon's duration cannot read variables", "duration");
    if (variables_of(terms->limit.value) > 0) f.error("a summon's limit cannot read variables", "limit");
    effects.push_back({&terms_type, std::move(terms), {}, f.where()});
    EffectList own;
    read_detached_effects(f, {}, own, {});
    effects.insert(effects.end(), own.begin(), own.end());
    if (f.reading()) f.rules().shared<SpaceNeeds>().summons = true;
  }
};

void run_summon(Sim& sim, const Call& call, const SummonDef& def) {
  const UnitId owner_id = def.owner.given ? to_unit(evaluate(sim, def.owner, call)) : call.context.self;
  // Another unit may not be changed here, so it numbers its summon when that spawns.
  const std::uint32_t number = owner_id == call.context.self ? take_number(sim, owner_id) : 0;
  // Only the authority can know the new unit's id.
  if (sim.predicted) return;
  const ConstUnit original = sim.seen(to_unit(evaluate(sim, def.copy_of, call)), call);
  if (def.copy_of.given && !original) return;
  const UnitTypeId type = original ? original->type : def.type;
  Aim aim = aim_of(sim, call, def.place);
  // Whatever it is aimed at may be in the air.
  if (const ConstUnit here = sim.seen(call.context.self, call)) aim.from.z = ground_height(sim, here);
  aim.at.z = aim.from.z;
  const auto small = [&](const Expr& expression, std::int16_t fallback, std::int64_t least) {
    if (!expression.given) return fallback;
    return static_cast<std::int16_t>(
        std::clamp<std::int64_t>(evaluate(sim, expression, call).round(), least, INT16_MAX));
  };
  // In a buff, the context's team is that of whoever applied it.
  const ConstUnit owner = last_seen(sim, owner_id, call);
  const std::int16_t team = small(def.team, owner ? owner->team : call.context.team, INT16_MIN);
  const Number facing = original ? original->facing : heading(aim.direction());
  const BodyTerrain ground(sim, body_of(sim.rules[type]).radius, team, facing);
  const Spawn spawn{type, team, ground.nearest_walkable(def.over_walls ? aim.at : ground.sweep(aim.from, aim.at)),
                    facing, small(def.level, original ? original->level : call.context.level, 1)};
  Context context = call.context;
  if (original) context.other = original.id();
  request_spawn(sim, spawn, owner_id, number, context, &def.effects);
}

void dismiss_dependants(Sim& sim, Unit owner) {
  const std::span<SummonTerms> terms = owner.part<SummonTerms>();
  if (terms.empty() || (terms.front().marks & SummonTerms::has_dependants) == 0) return;
  const Call call{Context::of(owner)};
  for (const Match& match : Found(sim, call, Area::everywhere({}), all_summons())) {
    const ConstUnit summon = sim.find(match.id);
    if ((summon.part<SummonTerms>().front().marks & SummonTerms::ends_with_owner) == 0) continue;
    if (home_owner(summon) == owner.id()) request_despawn(sim, sim.write(match.id));
  }
}

/// A summon that another had taken over was not dismissed with its owner.
void dismiss_if_orphaned(Sim& sim, Unit unit) {
  const SummonTerms* terms = find_part<SummonTerms>(unit);
  if (terms == nullptr || (terms->marks & SummonTerms::ends_with_owner) == 0 || unit->owner != home_owner(unit)) return;
  if (const ConstUnit owner = sim.seen(unit->owner); !owner || owner->alive == 0) request_despawn(sim, unit);
}

void summon_died(Sim& sim, Unit unit) {
  const std::span<SummonTerms> terms = unit.part<SummonTerms>();
  if (!terms.empty() && (terms.front().marks & SummonTerms::goes_when_dead) != 0) request_despawn(sim, unit);
  dismiss_dependants(sim, unit);
}

std::size_t summon_terms_if_used(const RuleSet& rules, const UnitTypeDef& /*type*/) {
  return rules.shared<SpaceNeeds>().summons ? 1 : 0;
}

}  // namespace

void despawn_if_expired(Sim& sim, Unit unit) {
  if (unit.part<SummonTerms>().empty()) return;
  const Tick ends_at = unit.part<SummonTerms>().front().ends_at;
  if (ends_at.value == 0) return;
  const Tick last = ends_at + Ticks{-1};
  if (sim.now() < last) {
    unit.wake(Stage::move, last);
  } else {
    request_despawn(sim, unit);
  }
}

void install_summons(Registry& registry) {
  registry.unit_part<SummonTerms, &summon_terms_if_used>("tenure");
  registry.effect<SummonDef, &run_summon>("Summon", Traits::stands_alone, Reach::here);
  registry.on(Moment::death, &summon_died);
  registry.on(Moment::side_changed, &dismiss_if_orphaned);
  registry.on(Moment::despawn, &dismiss_dependants);
}

}  // namespace riposte::detail
