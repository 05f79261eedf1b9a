#include "systems/buffs/trigger.hpp"

#include <array>

#include "schema/form.hpp"
#include "schema/form_text.hpp"
#include "schema/mentions.hpp"
#include "sim/inputs.hpp"
#include "systems/buffs/resources.hpp"

namespace riposte::detail {
namespace {

void describe_trigger_odds(Form& f, Trigger& trigger) {
  f.may("if", Formula{trigger.condition}, "It fires only when this is true.");
  f.may("chance", trigger.chance, "The chance that it fires, from 0 to 1.");
  if (trigger.chance.is_constant() && (trigger.chance.constant.raw < 0 || trigger.chance.constant > Number::of(1))) {
    f.error("a chance is from 0 to 1, so write 25% as 0.25", "chance");
  }
}

void describe_trigger_limits(Form& f, Trigger& trigger) {
  describe_trigger_odds(f, trigger);
  f.choice("distribution", trigger.distribution, {"uniform", "pseudo"},
           "With `pseudo`, the chance starts lower and rises after each miss, and comes up as often in the long run.");
  if (trigger.distribution == Trigger::Distribution::pseudo && !trigger.chance.given)
    f.error("a distribution needs a chance", "distribution");
  f.may("cooldown", trigger.cooldown, "How long it rests after it fires.");
  f.may("charges", trigger.charges, "How many times it can fire; then the buff ends. Applying the buff restores them.");
  f.may("outlastsCharges", trigger.outlasts_charges, "Whether the buff stays when the charges are gone.");
  if (trigger.charges.given && trigger.charges.is_constant() && trigger.charges.constant < Number::of(1)) {
    f.error("charges must be 1 or more", "charges");
  }
}

void describe_trigger_filter(Form& f, Trigger& trigger) {
  f.may("flags", trigger.flags,
        "Only for what has any of these flags: its skill, weapon, hit, damage, damage type or state.");
  f.may("without", trigger.without, "Not for what has any of these flags.");
  f.may("types", trigger.types, "Only for damage of one of these types.");
  f.may("skills", trigger.skills, "Only for what one of these skills did or led to.");
  f.choice("attacks", trigger.attack, {"any", "only", "excluded"}, "Whether basic attacks count.");
  f.may("order", trigger.order, "A unit's triggers fire lowest first, and among equals the oldest buff's first.");
  describe_trigger_limits(f, trigger);
}

void describe_damage_trigger(Form& f, Trigger& trigger) {
  enum class Point : std::uint8_t { dealing, incoming, mitigated } point = Point::incoming;
  f.choice("when", point, {"dealing", "incoming", "mitigated"},
           "As the holder deals it, as it reaches the holder, or after the holder's mitigation and before shields.",
           true);
  trigger.when = point == Point::dealing    ? Trigger::When::dealing
                 : point == Point::incoming ? Trigger::When::incoming
                                            : Trigger::When::mitigated;
  f.may("amount", trigger.amount, "The new amount, in which `amount` is the old one.");
  if (std::int32_t level = INT32_MIN;
      f.may("level", level, "It does not fire for damage whose `pierce` is at least this."))
    trigger.level = level;
  f.may("critical", trigger.critical, "Whether it makes a critical hit. Damage is critical once at most.");
  describe_trigger_filter(f, trigger);
}

/// `World::check` must give the answer that the step will, so these triggers draw nothing.
void refuse_chance(Form& f, const Trigger& trigger, std::string_view what) {
  if (trigger.chance.given)
    f.error(std::string(what) + " cannot have a chance, since an order is checked beforehand", "chance");
}

void describe_cost_trigger(Form& f, Trigger& trigger) {
  trigger.resource = attributes::mana;
  f.may("resource", trigger.resource, "It answers the costs in this resource.");
  f.may("amount", trigger.amount, "The new cost, in which `amount` is the old one.");
  f.may("payWith", trigger.pay_with, "Another resource, in which the cost is paid instead.");
  f.later([named = std::array{trigger.resource, trigger.pay_with}, where = f.where()](RuleSet& rules) {
    for (const AttributeId id : named) {
      if (id && !is_resource(rules, id)) rules.error(where, in_quotes(rules.name(id)) + " is not a resource");
    }
  });
  describe_trigger_filter(f, trigger);
  refuse_chance(f, trigger, "<OnCost>");
}

void describe_order_trigger(Form& f, Trigger& trigger) {
  bool veto = false;
  trigger.orders =
      describe_order_types(f, "orders", "For `order`: only these of cast, move, attack, attackMove, stop and recall.");
  f.may("veto", veto, "For `order`: it fires before a player's order is carried out, and refuses it.");
  if ((veto || trigger.orders != 0) && trigger.signal && trigger.signal != signals::order)
    f.error(R"(orders and veto need signal="order")", veto ? "veto" : "orders");
  if (!veto) return;
  trigger.when = Trigger::When::veto;
  refuse_chance(f, trigger, "a veto");
}

void describe_block_trigger(Form& f, Trigger& trigger) {
  enum class As : std::uint8_t { spell_shield, dodge, immunity } as = As::spell_shield;
  f.choice("as", as, {"spellShield", "dodge", "immunity"}, "The reason that the event gives.");
  trigger.block_as = as == As::dodge ? Reason::dodged : as == As::immunity ? Reason::immune : Reason::spell_shield;
  std::int32_t level = 1;
  f.may("level", level, "A hit whose `pierce` is at least this passes.");
  trigger.level = level;
  describe_trigger_filter(f, trigger);
}

}  // namespace

void describe_triggers(Form& f, std::vector<Trigger>& into) {
  using When = Trigger::When;
  const auto read = [&](std::string_view element, When when, std::string_view doc, void (*describe)(Form&, Trigger&)) {
    f.each(element, [&](Form& child) {
      child.about(doc);
      Trigger trigger;
      trigger.when = when;
      trigger.where = child.where();
      describe(child, trigger);
      const Mentions::Inside* inside = f.rules().shared<Mentions>().filling;
      const auto read_so_far = [&] { return inside != nullptr ? inside->effects.size() : 0; };
      trigger.first_effect = read_so_far();
      child.effects(trigger.effects);
      trigger.effect_count = read_so_far() - trigger.first_effect;
      trigger.number = static_cast<std::uint16_t>(into.size() + 1);
      if (into.size() == most_triggers)
        child.error("a buff has at most " + std::to_string(most_triggers) + " triggers");
      into.push_back(std::move(trigger));
    });
  };
  read("OnApplied", When::applied, "Runs when a new instance of the buff starts.", describe_trigger_odds);
  read("OnRefreshed", When::refreshed, "Runs when the buff is applied again to this instance.",
       describe_trigger_limits);
  read("OnStacks", When::stacks, "Runs when the buff's stacks rise to a threshold.", [](Form& child, Trigger& trigger) {
    child.need("count", Bounded{trigger.count, 1, 65535}, "The threshold.");
    describe_trigger_limits(child, trigger);
  });
  read("OnExpired", When::expired, "Runs when the buff has reached its deadline.", describe_trigger_odds);
  read("OnPurged", When::purged, "Runs when a purge has taken the buff; `other` is who purged.", describe_trigger_odds);
  read("OnEnded", When::ended, "Runs when the buff has ended, for any reason.", describe_trigger_odds);
  read("On", When::signal, "Runs when a signal is raised on the holder.", [](Form& child, Trigger& trigger) {
    child.need("signal", trigger.signal, "A built-in signal, or one from `<Signals>`.");
    describe_trigger_filter(child, trigger);
    describe_order_trigger(child, trigger);
  });
  read("OnDamage", When::incoming, "Runs on damage that is on its way, and can change it.", describe_damage_trigger);
  read("OnApplying", When::applying,
       "Runs as the holder applies a timed buff, `what`, to `other`, and can change its time.",
       [](Form& child, Trigger& trigger) {
         child.choice("kind", trigger.kind, {"any", "buff", "debuff"}, "Only for this kind of buff.");
         child.may("amount", trigger.amount, "The new duration in seconds, in which `amount` is the old one.");
         describe_trigger_filter(child, trigger);
       });
  read("OnLethal", When::lethal, "Stops damage from killing the holder.", [](Form& child, Trigger& trigger) {
    trigger.amount.constant = Number::of(1);
    child.may("health", trigger.amount, "What the holder is left with, unless it had less.");
    describe_trigger_filter(child, trigger);
  });
  read("OnHeal", When::healing, "Runs on healing that is reaching the holder, and can change it.",
       [](Form& child, Trigger& trigger) {
         child.may("amount", trigger.amount, "The new amount, in which `amount` is the old one.");
         describe_trigger_filter(child, trigger);
       });
  read("Block", When::block, "Stops a whole hit from another team, as a dodge or a spell shield does.",
       describe_block_trigger);
  read("OnCost", When::cost, "Changes a cost of the holder's skills. Its effects run once that is paid.",
       describe_cost_trigger);
}

}  // namespace riposte::detail
