#include "systems/buffs/attribute.hpp"

#include <algorithm>
#include <string>

#include "schema/expressions/code.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/buffs/host_bases.hpp"

namespace riposte::detail {
namespace {

Expr given_number(std::int64_t whole) {
  Expr number(Number::of(whole));
  number.given = true;
  return number;
}

template <std::int64_t Default>
void set_up_quantity(Definition& definition) {
  auto& def = static_cast<AttributeDef&>(definition);
  def.initial = given_number(Default);
  def.min = given_number(0);
}

void set_up_tenacity(Definition& definition) { static_cast<AttributeDef&>(definition).max = given_number(1); }

template <std::uint16_t Maximum>
void set_up_pool(Definition& definition) {
  auto& def = static_cast<AttributeDef&>(definition);
  def.resource = true;
  def.min = given_number(0);
  def.max.given = true;
  def.max.code = {{static_cast<std::uint16_t>(Op::attribute), Maximum, static_cast<std::uint32_t>(Given::self)}};
}

void describe_attribute(Form& f, AttributeDef& def) {
  f.about("A number that each unit has, computed from its base and the modifiers of its buffs.");
  f.may("default", def.initial, "The base, where the unit's type gives none. A formula follows what it reads.");
  f.may("min", def.min, "The least value, after all modifiers.");
  f.may("max", def.max, "The greatest value, after all modifiers.");
  f.choice("combine", def.combine, {"sum", "complement"},
           "How `add` modifiers join the base. With `complement` they are shares that multiply: 0.5 and 0.5 give 0.75, "
           "and none counts for more than 1.");
}

void describe_resource(Form& f, AttributeDef& def) {
  f.about("A number that each unit stores and effects change, such as energy. With no `max` it is a plain variable.");
  f.may("initial", def.initial, "What it starts at, where the unit's type gives no base; full, or 0 with no `max`.");
  f.may("min", def.min, "The least value; 0 when there is a `max`.");
  f.may("max", def.max, "The greatest value, such as `{maxEnergy}`.");
  f.may("regen", def.regen, "What it gains in a second, spread over the ticks with no loss. It may be negative.");
  f.may("regenHeals", def.regen_heals, "For health: whether regeneration passes `<OnHeal>` and raises `healed`.");
  if (def.regen_heals && (def.ref != Ref(attributes::health) || !def.regen.given))
    f.error("regenHeals is for health, and needs a regen", "regenHeals");
  f.choice("keep", def.keep, {"ratio", "amount"}, "What stays the same when the maximum changes.");
  f.may("persist", def.persist, "Whether it keeps its value when the unit revives, instead of starting again.");
  if (def.max.given && !def.min.given) def.min = given_number(0);
}

}  // namespace

Varies variation_of(const Expr& expression) {
  Varies most = Varies::by_level;
  for (const Instruction& instruction : expression.code) {
    const auto given = static_cast<Given>(instruction.b);
    switch (static_cast<Op>(instruction.op)) {
      case Op::attribute:
        if (given != Given::self) return Varies::freely;
        most = Varies::by_own_attributes;
        break;
      case Op::given:
        if (given != Given::level) return Varies::freely;
        break;
      case Op::variable:
      case Op::property:
      case Op::call:
      case Op::skill_value:
      case Op::random: return Varies::freely;
      default: break;
    }
  }
  return most;
}

void AttributeDef::describe(Form& f) {
  const bool as_resource = f.element() == "Resource";
  const bool built_in = f.reading() && ref.value <= attributes::mana.value;
  if (built_in && as_resource != resource) {
    f.error("\"" + name + "\" is built in as " + (resource ? "a <Resource>" : "an <Attribute>"), "id");
  }
  constexpr std::array<std::string_view, 7> reserved = {"self", "target", "source", "other", "and", "or", "not"};
  if (std::find(reserved.begin(), reserved.end(), name) != reserved.end() || name.find('-') != std::string::npos) {
    f.warn("expressions cannot read an attribute called \"" + name + "\": that means something else in them", "id");
  }
  resource = as_resource;
  if (resource) {
    describe_resource(f, *this);
  } else {
    describe_attribute(f, *this);
  }
  if (min.given && max.given && min.is_constant() && max.is_constant() && min.constant > max.constant) {
    f.error("min is greater than max", "min");
  }
  if (ref == Ref(attributes::health) && (persist || !min.is_constant() || min.constant.raw != 0)) {
    f.error("health always runs down to 0, and starts again when the unit revives");
  }
}

void check_share(Form& f, AttributeId attribute, const Expr& value, std::string_view name) {
  Number most = value.constant;
  if (!value.is_constant()) {
    if (static_cast<Op>(value.code.front().op) != Op::by_level || value.code.size() != value.code.front().b + 1U)
      return;
    for (const Instruction& level : value.code) most = std::max(most, level.value);
  }
  if (!attribute || most <= Number::of(1)) return;
  f.later([attribute, most, where = f.where(name)](RuleSet& rules) {
    if (rules[attribute].combine != AttributeDef::Combine::complement) return;
    rules.error(where, in_quotes(rules.name(attribute)) + " is a share of at most 1, so write " + to_string(most) +
                           "% as " + to_string(most / Number::of(100)));
  });
}

void Bases::describe(Form& f) {
  f.each("Base", [&](Form& child) {
    child.about("An attribute's base for this unit type, or what a resource starts at. A later one overrides.");
    Base base{{}, {}, child.where()};
    const bool named = child.need("attribute", base.attribute, "The attribute or resource.");
    child.need("value", base.value, "A number, a list by the unit's level, or a formula.");
    if (!named) return;
    check_share(child, base.attribute, base.value, "value");
    std::erase_if(given, [&](const Base& earlier) { return earlier.attribute == base.attribute; });
    given.push_back(std::move(base));
  });
}

namespace {

struct AttributeRead {
  AttributeId attribute;
  Where where;
};
/// For each attribute, those that it reads.
using AttributeGraph = std::vector<std::vector<AttributeRead>>;

void add_reads(RuleSet& rules, AttributeGraph& graph, AttributeId reader, const Expr& formula, Where where) {
  for (const AttributeId read : reads_of(formula).attributes) {
    graph[index_of(reader)].push_back({read, where});
    rules.edit(read).watched = rules[read].resource;
  }
}

AttributeGraph reads_common_to_all_types(RuleSet& rules) {
  AttributeGraph graph(rules.count(Kind::attribute));
  for (const AttributeId id : rules.all<AttributeId>()) {
    add_reads(rules, graph, id, rules[id].min, rules[id].where);
    add_reads(rules, graph, id, rules[id].max, rules[id].where);
  }
  for (const BuffId buff : rules.all<BuffId>()) {
    for (const Modifier& modifier : rules[buff].modifiers) {
      if (modifier.live) add_reads(rules, graph, modifier.attribute, modifier.value, modifier.where);
    }
  }
  return graph;
}

struct AttributeVisit {
  AttributeId attribute;
  std::size_t next = 0;
};

void report_attribute_cycle(RuleSet& rules, const AttributeGraph& graph, const std::vector<AttributeVisit>& path,
                            AttributeId again) {
  std::string chain;
  Where where;
  for (const AttributeVisit& visit : path) {
    if (chain.empty() && visit.attribute != again) continue;
    chain += rules[visit.attribute].name + " reads ";
    where = std::max(where, graph[index_of(visit.attribute)][visit.next - 1].where);
  }
  rules.error(where, "a value may not depend on itself: " + chain + rules[again].name);
}

/// Depth first with a stack of its own, since a chain of formulas can be as long as the file. Empty for a cycle.
std::vector<AttributeId> sort_by_reads(RuleSet& rules, const AttributeGraph& graph) {
  enum class Seen : std::uint8_t { no, open, done };
  std::vector<Seen> seen(graph.size());
  std::vector<AttributeId> order;
  std::vector<AttributeVisit> path;
  const auto open = [&](AttributeId id) {
    if (seen[index_of(id)] != Seen::no) return;
    seen[index_of(id)] = Seen::open;
    path.push_back({id});
  };
  for (const AttributeId root : rules.all<AttributeId>()) {
    open(root);
    while (!path.empty()) {
      AttributeVisit& top = path.back();
      const auto& reads = graph[index_of(top.attribute)];
      if (top.next == reads.size()) {
        seen[index_of(top.attribute)] = Seen::done;
        order.push_back(top.attribute);
        path.pop_back();
        continue;
      }
      const AttributeId read = reads[top.next++].attribute;
      if (seen[index_of(read)] == Seen::open) {
        report_attribute_cycle(rules, graph, path, read);
        return {};
      }
      open(read);
    }
  }
  return order;
}

/// As `mana` is for a type with no `maxMana`, unless some buff modifies that.
bool is_always_empty(const AttributeDef& resource, const std::vector<Bases::Step>& by_id, std::uint64_t modified) {
  const auto is_zero = [](const Expr& expression) { return expression.is_constant() && expression.constant.raw == 0; };
  const std::vector<AttributeId> read = reads_of(resource.max).attributes;
  if (resource.max.code.size() != 1 || read.size() != 1 || variation_of(resource.max) == Varies::freely) return false;
  const Bases::Step& maximum = by_id[index_of(read[0])];
  return is_zero(resource.min) && !maximum.def->resource && (modified & bit_of(maximum.id)) == 0 &&
         is_zero(*maximum.base) && is_zero(maximum.def->min) && is_zero(maximum.def->max);
}

/// What the buffs of a game can do to attributes.
struct Modifications {
  explicit Modifications(const RuleSet& rules) : live(rules.count(Kind::attribute)) {
    for (const BuffId buff : rules.all<BuffId>()) {
      most_of_one_buff = std::max(most_of_one_buff, rules[buff].modifiers.size());
      for (const Modifier& modifier : rules[buff].modifiers) {
        modified |= bit_of(modifier.attribute);
        if (modifier.live) live[index_of(modifier.attribute)] = true;
      }
    }
  }
  std::uint64_t modified = 0;
  std::vector<bool> live;
  std::size_t most_of_one_buff = 0;
};

void note_if_constant(Bases::Step& step, const Modifications& buffs) {
  const AttributeDef& def = *step.def;
  step.constant = !def.resource && !buffs.live[index_of(step.id)] && step.base->is_constant() &&
                  def.min.is_constant() && def.max.is_constant();
  if (!step.constant) return;
  step.unmodified = def.max.given ? std::min(step.base->constant, def.max.constant) : step.base->constant;
  if (def.min.given) step.unmodified = std::max(step.unmodified, def.min.constant);
}

void order_for_type(RuleSet& rules, AttributeGraph graph, const Modifications& buffs, Bases& bases,
                    std::span<const AttributeId> set_by_host = {}) {
  std::vector<Bases::Step>& by_id = bases.steps;
  for (const AttributeId id : rules.all<AttributeId>()) {
    by_id.push_back({id, &rules[id], &rules[id].initial, rules[id].where});
  }
  for (const Bases::Base& base : bases.given) {
    by_id[index_of(base.attribute)] = {base.attribute, &rules[base.attribute], &base.value, base.where};
  }
  std::uint64_t modified = buffs.modified;
  for (const AttributeId id : set_by_host) modified |= bit_of(id);
  for (Bases::Step& step : by_id) {
    if (std::find(set_by_host.begin(), set_by_host.end(), step.id) == set_by_host.end()) note_if_constant(step, buffs);
    if (step.unmodified.raw != 0) bases.not_zero |= bit_of(step.id);
    if (step.constant) continue;
    add_reads(rules, graph, step.id, *step.base, step.where);
    bases.varies_freely = bases.varies_freely || (!step.def->resource && variation_of(*step.base) == Varies::freely) ||
                          variation_of(step.def->min) == Varies::freely ||
                          variation_of(step.def->max) == Varies::freely;
    if (step.def->gauge >= 0 && !is_always_empty(*step.def, by_id, modified))
      bases.gauges = static_cast<std::size_t>(step.def->gauge) + 1;
  }
  for (const AttributeId id : sort_by_reads(rules, graph)) {
    if (by_id[index_of(id)].constant) continue;
    bases.formulas.push_back(by_id[index_of(id)]);
    bases.in_formulas |= bit_of(id);
    for (const AttributeRead& read : graph[index_of(id)]) bases.in_formulas |= bit_of(read.attribute);
  }
}

/// The attributes that are 0 until a buff changes them share as many places as the type's buffs can need at once,
/// if that takes less room than a place for each.
void place_values(UnitTypeDef& type, const Modifications& buffs) {
  std::vector<std::uint16_t> places;
  std::uint16_t taken = 0;
  for (const Bases::Step& step : type.facet<Bases>().steps) {
    const bool shares = step.id.value > attributes::mana.value && step.constant && step.unmodified.raw == 0;
    places.push_back(shares ? Layout::no_place : taken++);
  }
  const std::size_t shared = static_cast<std::size_t>(type.max_buffs) * buffs.most_of_one_buff;
  if (2 * shared >= places.size() - taken) return;  // a shared place is twice as large
  type.layout.places = std::move(places);
  type.layout.shared_values = static_cast<std::uint32_t>(shared);
}

}  // namespace

void order_attributes(RuleSet& rules) {
  auto& tables = rules.shared<AttributeTables>();
  std::int32_t gauges = 0;
  for (const AttributeId id : rules.all<AttributeId>()) {
    AttributeDef& def = rules.edit(id);
    if (def.regen.given) tables.regenerating.push_back(&def);
    if (def.resource && (def.regen.given || !def.max.is_constant())) def.gauge = gauges++;
    def.regen_varies = variation_of(def.regen) == Varies::freely;
  }
  const AttributeGraph common = reads_common_to_all_types(rules);
  const Modifications buffs(rules);
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    order_for_type(rules, common, buffs, rules[type].facet<Bases>(), rules[type].host_bases);
    place_values(rules.edit(type), buffs);
  }
  if (rules.count(Kind::unit_type) == 0) {
    Bases defaults;
    order_for_type(rules, common, buffs, defaults);
  }
}

void install_attribute_rules(Registry& registry) {
  registry.definition<Kind::attribute>("Attribute");
  registry.definition<Kind::attribute>("Resource");
  registry.built_ins.insert(registry.built_ins.end(),
                            {{Kind::attribute, "maxHealth", set_up_quantity<100>},
                             {Kind::attribute, "maxMana", set_up_quantity<0>},
                             {Kind::attribute, "moveSpeed", set_up_quantity<0>},
                             {Kind::attribute, "attackSpeed", set_up_quantity<1>},
                             {Kind::attribute, "tenacity", set_up_tenacity},
                             {Kind::attribute, "health", set_up_pool<attributes::max_health.value>},
                             {Kind::attribute, "mana", set_up_pool<attributes::max_mana.value>}});
  registry.facet<Bases>(Kind::unit_type);
  registry.shared<AttributeTables>();
  registry.finish.push_back(order_attributes);
}

std::optional<Number> constant_base(const UnitTypeDef& type, AttributeId attribute) {
  if (host_sets_base(type, attribute)) return {};
  for (const Bases::Step& step : type.facet<Bases>().steps) {
    if (step.id == attribute && step.base->is_constant()) return step.base->constant;
  }
  return {};
}

}  // namespace riposte::detail
