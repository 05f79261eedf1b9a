#include "rules/attribute_order.hpp"

#include <algorithm>
#include <string>

#include "rules/attribute.hpp"
#include "rules/buff.hpp"

namespace riposte::detail {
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

void order_for_type(RuleSet& rules, AttributeGraph graph, std::uint64_t modified, Bases& bases) {
  std::vector<Bases::Step> by_id;
  for (const AttributeId id : rules.all<AttributeId>()) {
    by_id.push_back({id, &rules[id], &rules[id].initial, rules[id].where});
  }
  for (const Bases::Base& base : bases.given) {
    by_id[index_of(base.attribute)] = {base.attribute, &rules[base.attribute], &base.value, base.where};
  }
  for (const Bases::Step& step : by_id) {
    add_reads(rules, graph, step.id, *step.base, step.where);
    bases.restless = bases.restless || (!step.def->resource && variation_of(*step.base) == Varies::freely) ||
                     variation_of(step.def->min) == Varies::freely || variation_of(step.def->max) == Varies::freely;
    if (step.def->gauge >= 0 && !is_always_empty(*step.def, by_id, modified))
      bases.gauges = static_cast<std::size_t>(step.def->gauge) + 1;
  }
  for (const AttributeId id : sort_by_reads(rules, graph)) bases.steps.push_back(by_id[index_of(id)]);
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
  std::uint64_t modified = 0;
  for (const BuffId buff : rules.all<BuffId>()) {
    for (const Modifier& modifier : rules[buff].modifiers) modified |= bit_of(modifier.attribute);
  }
  for (const UnitTypeId type : rules.all<UnitTypeId>())
    order_for_type(rules, common, modified, rules[type].facet<Bases>());
  if (rules.count(Kind::unit_type) == 0) {
    Bases defaults;
    order_for_type(rules, common, modified, defaults);
  }
}

}  // namespace riposte::detail
