#include <algorithm>
#include <span>

#include "core/number.hpp"
#include "sim/effects.hpp"
#include "systems/actions/contact.hpp"
#include "systems/actions/frames.hpp"

namespace riposte::detail {
namespace {

Number resisted(const Contact& contact, Number force) {
  const Number left = std::max(abs(force) - (contact.won ? contact.hurt->weight : contact.hurt->stability), Number{});
  return force.raw < 0 ? -left : left;
}

Ticks hit_stop_of(const Contact& contact, std::size_t side) {
  const AttackBoxDef& attack = *contact.attack;
  const Ticks imposed = side == Contact::attacking ? contact.hurt->attacker_stop : contact.hurt->hit_stop;
  if (!contact.won && imposed.value >= 0) return imposed;
  if (side == Contact::attacking) return contact.first ? attack.hit_stop : Ticks{};
  return attack.victim_stop.value >= 0 ? attack.victim_stop : attack.hit_stop;
}

Ticks hit_stun_of(const Contact& contact) {
  const AttackBoxDef& attack = *contact.attack;
  const Ticks stun = contact.won || attack.block_stun.value < 0 ? attack.stun : attack.block_stun;
  const std::int64_t total =
      std::max(stun.value - contact.hurt->stun_resistance.value, 0) + resisted(contact, attack.stagger).round();
  return {static_cast<std::int32_t>(std::min<std::int64_t>(total, never.value))};
}

/// All that one unit's contacts on this tick do to it.
class Reaction {
 public:
  Reaction(Sim& sim, Unit unit, std::span<const ContactSide> sides) : sim_(sim), unit_(unit), sides_(sides) {}

  void run() {
    stop();
    push();
    run_changes(change());
  }

 private:
  template <class Visit>
  void each(const Visit& visit) const {
    for (const ContactSide& side : sides_) {
      const Contact& contact = sim_.scratch<ContactBoard>().contacts[side.contact];
      if (contact.landed) visit(contact, side);
    }
  }

  void stop() const {
    Ticks longest{};
    const Contact* cause = nullptr;
    each([&](const Contact& contact, const ContactSide& side) {
      const Ticks length = hit_stop_of(contact, side.side);
      if (length <= longest) return;
      longest = length;
      cause = &contact;
    });
    if (cause == nullptr) return;
    const Because because(sim_, cause->event);
    halt_unit(sim_, unit_, longest, cause->context.by);
  }

  /// Pushes add up as vectors. The highest launch stands, and the time and state of the longest push.
  void push() const {
    PendingPush total{};
    each([&](const Contact& contact, const ContactSide& side) {
      const Number along = resisted(contact, contact.attack->push);
      const Number up = resisted(contact, contact.attack->launch);
      if (side.side != Contact::defending || (along.raw == 0 && up.raw == 0)) return;
      total.offset += contact.direction * along;
      total.offset.z = std::max(total.offset.z, up);
      if (contact.attack->push_time <= total.time) return;
      total = {total.offset,
               contact.attack->push_time,
               side.other,
               ActionId::of(contact.context.by),
               contact.attack->push_state,
               contact.context.team};
    });
    if (total.time.value == 0) return;
    unit_.part<PendingPush>()[0] = total;
    unit_.wake(Stage::action);
  }

  /// Starts the best of the actions asked for, and gives it; null when the unit keeps its own.
  [[nodiscard]] const ActionDef* change() const {
    Candidate best;
    const Contact* cause = nullptr;
    UnitId other;
    each([&](const Contact& contact, const ContactSide& side) {
      const Candidate& candidate = contact.changes[side.side];
      if (!candidate.beats(best) || !check_action(sim_, unit_, ActionId::of(candidate.action->ref)).accepted()) return;
      best = candidate;
      cause = &contact;
      other = side.other;
    });
    if (cause == nullptr) return nullptr;
    Ticks stun{};
    each([&](const Contact& contact, const ContactSide& side) {
      if (side.side == Contact::defending && contact.changes[side.side].action == best.action)
        stun = std::max(stun, hit_stun_of(contact));
    });
    const Because because(sim_, cause->event);
    const Played played = begin_candidate(sim_, unit_, best, {.by_contact = true, .stun = stun}, {.target = other});
    return played.accepted() ? best.action : nullptr;
  }

  /// Runs the effects of the hurt boxes that won, and of the changes that came about.
  void run_changes(const ActionDef* started) const {
    each([&](const Contact& contact, const ContactSide& side) {
      const bool attacking = side.side == Contact::attacking;
      Call call{Context::of(unit_, attacking ? contact.context.by : static_cast<Ref>(contact.victim_action))};
      call.context.other = side.other;
      call.context.what = contact.context.by;
      call.context.amount = contact.context.amount;
      if (attacking) call.context.level = contact.context.level;
      const Because because(sim_, contact.event);
      if (!attacking && !contact.won) run_effects(sim_, contact.hurt->effects, call);
      const ChangeDef& asked = contact.change(side.side);
      if (contact.changes[side.side].action == started && (started != nullptr || !asked.name))
        run_effects(sim_, asked.effects, call);
    });
  }

  Sim& sim_;
  Unit unit_;
  std::span<const ContactSide> sides_;
};

}  // namespace

void react_to_contacts(Sim& sim) {
  ContactBoard& board = sim.scratch<ContactBoard>();
  std::sort(board.sides.begin(), board.sides.end());
  for (const ContactSide* first = board.sides.begin(); first != board.sides.end();) {
    const ContactSide* last = first;
    while (last != board.sides.end() && last->unit == first->unit) ++last;
    const ConstUnit unit = sim.find(first->unit);
    if (unit && unit.able() && (!sim.predicted || unit.id() == sim.predicted)) {
      const Acting acting(sim, unit.id());
      Reaction(sim, acting.unit, {first, last}).run();
    }
    first = last;
  }
  board.sides.clear();
  board.contacts.clear();
}

}  // namespace riposte::detail
