#include "systems/space/movement.hpp"

#include <memory>

#include "core/geometry.hpp"
#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/spawning.hpp"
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
  std::int32_t limit = 0;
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

void apply_summon_terms(Sim& sim, const Call& call, const void* written) {
  const auto& def = *static_cast<const SummonTermsDef*>(written);
  SummonTerms& terms = call.unit.part<SummonTerms>().front();
  terms.marks |=
      (def.ends_with_owner ? SummonTerms::ends_with_owner : 0) | (def.keep_dead ? 0 : SummonTerms::goes_when_dead);
  if (def.duration.given) {
    terms.ends_at = sim.start() + evaluate(sim, def.duration, call);
    call.unit.wake(Stage::move);
  }
  if (def.limit > 0) keep_to_limit(sim, call, def.limit);
  if (!def.ends_with_owner) return;
  const ConstUnit owner = sim.find(call.unit->owner);
  if (!owner || owner->alive == 0) return request_despawn(sim, call.unit);
  sim.write(owner.id()).part<SummonTerms>().front().marks |= SummonTerms::has_dependants;
}

struct SummonDef {
  UnitTypeId type;
  PlaceDef place;
  Expr team;
  Expr level;
  bool over_walls = false;
  EffectType terms_type{"Summon", Traits::none, Reach::anyone, {}, &apply_summon_terms};
  EffectList effects;

  void describe(Form& f) {
    f.about(
        "Spawns a unit that the caster owns, at the end of the tick. The effects inside then run with it as `target`.");
    f.need("type", type, "Its unit type.");
    place.describe(f);
    f.may("team", team, "Its team. The default is the caster's.");
    f.may("level", level, "Its level. The default is the cast's.");
    f.may("overWalls", over_walls, "It may appear beyond a wall. Otherwise the first wall stops it.");
    auto terms = std::make_shared<SummonTermsDef>();
    f.may("duration", Duration{terms->duration}, "How long it stays.");
    f.may("limit", Bounded{terms->limit, 0, 65535},
          "The most of this type that the owner keeps; the oldest go. 0 has no limit.");
    f.may("endsWithOwner", terms->ends_with_owner, "It goes when its owner dies or despawns.");
    f.may("keepDead", terms->keep_dead, "It stays when it dies, so that it can be revived.");
    if (variables_of(terms->duration.computed) > 0) f.error("a summon's duration cannot read variables", "duration");
    effects.push_back({&terms_type, std::move(terms), {}, f.where()});
    EffectList own;
    read_detached_effects(f, {}, own, {});
    effects.insert(effects.end(), own.begin(), own.end());
    if (f.reading()) f.rules().shared<SpaceNeeds>().summons = true;
  }
};

void run_summon(Sim& sim, const Call& call, const SummonDef& def) {
  const std::uint32_t number = take_number(sim, call.context.self);
  // Only the authority can know the new unit's id.
  if (sim.predicted) return;
  Aim aim = aim_of(sim, call, def.place);
  // Whatever it is aimed at may be in the air.
  if (const ConstUnit here = sim.seen(call.context.self, call)) aim.from.z = ground_height(sim, here);
  aim.at.z = aim.from.z;
  const Terrain& terrain = terrain_of(sim);
  const Number radius = body_of(sim.rules[def.type]).radius;
  const auto small = [&](const Expr& expression, std::int16_t fallback, std::int64_t least) {
    if (!expression.given) return fallback;
    return static_cast<std::int16_t>(
        std::clamp<std::int64_t>(evaluate(sim, expression, call).round(), least, INT16_MAX));
  };
  // In a buff, the context's team is that of whoever applied it.
  const ConstUnit owner = last_seen(sim, call.context.self, call);
  const Spawn spawn{def.type, small(def.team, owner ? owner->team : call.context.team, INT16_MIN),
                    terrain.nearest_walkable(def.over_walls ? aim.at : terrain.sweep(aim.from, aim.at, radius), radius),
                    heading(aim.direction()), small(def.level, call.context.level, 1)};
  request_spawn(sim, spawn, call.context.self, number, call.context, &def.effects);
}

void dismiss_dependants(Sim& sim, Unit owner) {
  const std::span<SummonTerms> terms = owner.part<SummonTerms>();
  if (terms.empty() || (terms.front().marks & SummonTerms::has_dependants) == 0) return;
  const Call call{Context::of(owner)};
  for (const Match& match : Found(sim, call, Area::everywhere({}), all_summons())) {
    const ConstUnit summon = sim.find(match.id);
    if ((summon.part<SummonTerms>().front().marks & SummonTerms::ends_with_owner) == 0) continue;
    request_despawn(sim, sim.write(match.id));
  }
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
  if (!unit->owner || unit.part<SummonTerms>().empty()) return;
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
  registry.effect<SummonDef, &run_summon>("Summon", Traits::none, Reach::here);
  registry.on(Moment::death, &summon_died);
  registry.on(Moment::despawn, &dismiss_dependants);
}

}  // namespace riposte::detail
