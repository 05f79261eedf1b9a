#include "systems/actions/contact.hpp"

#include <algorithm>

#include "core/geometry.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/actions/boxes.hpp"
#include "systems/actions/frames.hpp"
#include "systems/actions/motion.hpp"
#include "systems/damage/damage.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {
namespace {

struct BoxDamage {
  Expr amount;
  DamageTypeId type;
};

void deal_box_damage(Sim& sim, const Call& call, const void* def) {
  const auto& damage = *static_cast<const BoxDamage*>(def);
  if (call.context.amount.raw > 0)
    deal_damage(sim, call, {evaluate(sim, damage.amount, call) * call.context.amount, damage.type});
}

bool share_group(const std::vector<SymbolId>& a, const std::vector<SymbolId>& b) {
  return std::find_first_of(a.begin(), a.end(), b.begin(), b.end()) != a.end();
}

struct BoxPair {
  const AttackBoxDef* attack = nullptr;
  const HurtBoxDef* hurt = nullptr;
};

/// One attacker's boxes on this tick.
class Swing {
 public:
  Swing(Sim& sim, Unit unit, const ActionDef& action)
      : sim_(sim),
        unit_(unit),
        action_(action),
        playing_(*playing_of(unit)),
        pose_(unit),
        call_(action_call(unit, action)) {
    for (const HitRecord& record : unit.part<HitRecord>()) hits_before_ = std::max(hits_before_, record.count);
  }

  void judge() {
    TargetFilter anyone;
    anyone.include_untargetable = true;
    anyone.life = TargetFilter::Life::any;
    const Number reach = action_.attack_reach + sim_.rules.shared<ActionTables>().hurt_reach;
    Found near(sim_, call_, Area::circle(pose_.origin, reach), anyone);
    // When it cannot hit them all, it hits the nearest.
    for (Match& match : near) match.key = distance(pose_.origin, sim_.seen(match.id)->position);
    near.sort();
    for (const Match& match : near) {
      const ConstUnit victim = sim_.seen(match.id);
      if (match.id == unit_.id() || invulnerable(sim_.rules, victim)) continue;
      for (std::int32_t ago = playing_.swept - 1; ago >= 0; --ago) judge_frame(victim, ago);
    }
  }

 private:
  void judge_frame(ConstUnit victim, std::int32_t ago) {
    const std::int32_t frame = playing_.frame_before(action_, ago);
    if (!action_.frame(frame).attacks) return;
    const std::int32_t age = std::max(playing_.age - ago, 0);
    const std::span<HitRecord> records = unit_.part<HitRecord>();
    const auto record = std::find_if(records.begin(), records.end(),
                                     [&](const HitRecord& r) { return !r.target || r.target == victim.id(); });
    const bool room = record != records.end();
    if (room && record->target && (record->count >= action_.hits || age - record->age < action_.hit_interval)) return;
    const BoxPair pair = best_pair(victim, frame);
    if (pair.attack == nullptr) return;
    if (!room || sim_.scratch<ContactBoard>().contacts.full()) {
      sim_.emit({.type = EventType::pool_full,
                 .reason = Reason::full,
                 .unit = unit_.id(),
                 .other = victim.id(),
                 .what = action_.ref,
                 .rule = unit_.type().where});
      return;
    }
    *record = {victim.id(), record->count + 1, age};
    make_contact(victim, pair, record->count);
  }

  /// The highest attack box that meets any hurt box, and the highest hurt box that it meets; of equals, the first.
  [[nodiscard]] BoxPair best_pair(ConstUnit victim, std::int32_t frame) const {
    const ShownBoxes<HurtBoxDef> hurt_boxes = hurt_boxes_of(sim_.rules, victim);
    const Pose victim_pose(victim);
    BoxPair best;
    for (const AttackBoxDef& attack : action_.attack_boxes) {
      if (!attack.frames.holds(frame) || (best.attack != nullptr && attack.priority <= best.attack->priority)) continue;
      const HurtBoxDef* met = nullptr;
      if (hurt_boxes.undescribed() && box_meets_body(attack, pose_, victim))
        met = &sim_.rules.shared<ActionTables>().body_box;
      hurt_boxes.each([&](const HurtBoxDef& hurt) {
        if (met != nullptr && hurt.priority <= met->priority) return;
        if (share_group(attack.groups, hurt.groups) && boxes_meet(attack, pose_, hurt, victim_pose)) met = &hurt;
      });
      if (met != nullptr && passes(sim_, call_, attack.filter, victim)) best = {&attack, met};
    }
    return best;
  }

  void make_contact(ConstUnit victim, BoxPair pair, std::int32_t number) {
    Contact contact{};
    contact.context = call_.context;
    contact.context.target = contact.context.other = victim.id();
    contact.context.point = victim->position;
    contact.context.amount = action_.ratio * pair.attack->ratio * (Number::of(1) - pair.hurt->defence);
    contact.attack = pair.attack;
    contact.hurt = pair.hurt;
    contact.victim_action = playing_of(victim)->action;
    contact.won = pair.attack->priority > pair.hurt->priority || share_group(pair.attack->beats, pair.hurt->groups);
    contact.first = number > hits_before_;
    contact.landed = true;
    const Vec3 away = flat(victim->position - pose_.origin);
    contact.direction =
        pair.attack->radial && away != Vec3{} ? scaled_to(away, Number::of(1)) : rotated({Number::of(1)}, pose_.turn);
    for (const std::size_t side : {Contact::attacking, Contact::defending}) {
      const ChangeDef& change = contact.change(side);
      if (!change.name) continue;
      Candidate& chosen = contact.changes[side] =
          choose_by_name(sim_, side == Contact::attacking ? unit_ : victim, change.name);
      if (change.frame != 0) chosen.frame = change.frame;
    }
    contact.event = sim_.emit({.type = EventType::action_hit,
                               .reason = contact.won ? Reason::none : Reason::blocked,
                               .unit = unit_.id(),
                               .other = victim.id(),
                               .what = action_.ref,
                               .by = contact.victim_action,
                               .count = number,
                               .amount = contact.context.amount,
                               .position = victim->position,
                               .direction = contact.direction,
                               .rule = contact.won ? pair.attack->frames.where : pair.hurt->frames.where});

    ContactBoard& board = sim_.scratch<ContactBoard>();
    const auto index = static_cast<std::uint32_t>(board.contacts.size());
    board.contacts.push(contact);
    board.sides.push({unit_.id(), Contact::attacking, action_.rank, victim.id(), index});
    board.sides.push({victim.id(), Contact::defending, action_.rank, unit_.id(), index});
    const Because because(sim_, contact.event);
    deliver(sim_, victim.id(), {contact.context, {}, {}, pair.attack->frames.where}, &land, &board.contacts[index]);
  }

  /// A guard that stops all the damage has not been hit, as far as triggers and blocks can tell.
  static void land(Sim& sim, const Call& call, const void* def) {
    const auto& contact = *static_cast<const Contact*>(def);
    const BoxHits& hits = *contact.attack->hits;
    if (contact.won || contact.hurt->defence < Number::of(1)) {
      contact.landed = land_hit(sim, call, contact.won ? hits.won : hits.guarded);
    } else {
      run_effects(sim, hits.guarded.effects, call);
    }
  }

  Sim& sim_;
  Unit unit_;
  const ActionDef& action_;
  const Playing& playing_;
  Pose pose_;
  Call call_;
  std::int32_t hits_before_ = 0;
};

void part_bodies(Sim& sim, ContactBoard& board) {
  for (ContactBoard::Player& player : board.players) player.shove = way_out_of_bodies(sim, sim.find(player.unit));
  for (const ContactBoard::Player& player : board.players) {
    if (player.shove == Vec3{}) continue;
    slide_unit(sim, Acting(sim, player.unit).unit, player.shove);
  }
  sim.begin_pass();
}

void meet_boxes(Sim& sim) {
  ContactBoard& board = sim.scratch<ContactBoard>();
  if (sim.rules.shared<ActionTables>().bodies) part_bodies(sim, board);
  for (const ContactBoard::Player& player : board.players) {
    const ConstUnit unit = sim.find(player.unit);
    const Stance stance = stance_of(sim.rules, unit);
    bool attacks = false;
    for (std::int32_t frame = stance.from; stance.action != nullptr && frame <= stance.to; ++frame)
      attacks |= stance.action->frame(frame).attacks;
    if (!attacks || action_suspended(sim.rules, unit)) continue;
    const Acting acting(sim, unit.id());
    const Because because(sim, action_cause(sim, unit));
    Swing(sim, acting.unit, *stance.action).judge();
  }
  board.players.clear();
}

bool has_boxes(const RuleSet& rules) {
  const ActionTables& tables = rules.shared<ActionTables>();
  return tables.attacks || tables.bodies;
}

}  // namespace

void AttackBoxDef::describe(Form& f) {
  f.about(
      "Hits the units whose hurt boxes it meets. Its effects run on the victim when it wins, with the share of damage "
      "that passes as `amount`.");
  describe_contact(f);
  hits = std::make_shared<BoxHits>();
  hits->won.describe(f);
  hits->guarded = hits->won;
  hits->guarded.effects.clear();
  f.effects("OnGuarded", hits->guarded.effects, "Runs on the victim when the hurt box wins.");
  if (!damage.given) return;
  static const EffectType box_damage{"AttackBox", Traits::harms, Reach::living, {}, deal_box_damage};
  const Effect effect{&box_damage, std::make_shared<BoxDamage>(BoxDamage{damage, damage_type}), {}, f.where("damage")};
  for (HitDef* hit : {&hits->won, &hits->guarded}) hit->effects.insert(hit->effects.begin(), effect);
}

void offer_boxes(Sim& sim, Unit unit) {
  if (playing_of(unit)->action && has_boxes(sim.rules)) sim.scratch<ContactBoard>().players.push({unit.id(), {}});
}

ContactBoard::ContactBoard(const RuleSet& rules, const WorldOptions& options)
    : players(has_boxes(rules) ? options.max_units + std::size_t{16} : 0),
      contacts(players.capacity() * 8),
      sides(players.capacity() * 16) {}

void install_contacts(Registry& registry) {
  registry.scratch<ContactBoard>();
  registry.on(WorldStage::after_act, meet_boxes, has_boxes);
  registry.on(WorldStage::after_resolve, react_to_contacts, has_boxes);
}

}  // namespace riposte::detail
