#include "systems/skills/skill.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "schema/choice.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/skills/caster.hpp"
#include "systems/skills/compiler.hpp"

namespace riposte::detail {
namespace {

constexpr std::int32_t most_skill_slots = 256;
constexpr std::int32_t default_casts = 8;
constexpr std::int32_t spare_cooldowns = 12;

void add_cost(Form& f, std::vector<CastCost>& costs, CastCost cost) {
  f.later([resource = cost.resource, where = f.where("resource")](RuleSet& rules) {
    if (!is_resource(rules, resource)) rules.error(where, in_quotes(rules.name(resource)) + " is not a resource");
  });
  std::erase_if(costs, [&](const CastCost& earlier) { return earlier.resource == cost.resource; });
  if (costs.size() == CastDemands::most_costs) {
    return f.error("a cast can cost at most " + std::to_string(CastDemands::most_costs) + " resources");
  }
  costs.push_back(std::move(cost));
}

void describe_values(Form& f, std::vector<SkillValue>& values) {
  f.each("Value", [&](Form& child) {
    child.about(
        "A named number or time. The tree reads it as a variable, and anything else as `skill.name`. A later one "
        "replaces an earlier.");
    SkillValue value;
    const bool named = child.need("id", value.name, "Its name.");
    value.where = child.where();
    value.is_time = child.reading() && has_time_unit(child.attribute({"amount", ""}).value_or(""));
    if (Time time; !value.is_time) {
      child.need("amount", value.amount, "A number, or a time with its unit, which expressions read in seconds.");
    } else if (child.need("amount", time, "")) {
      value.amount = in_seconds(time, child.rules());
    }
    if (!named) return;
    if (std::string problem = name_problem(value.name); !problem.empty()) return child.error(std::move(problem), "id");
    std::erase_if(values, [&](const SkillValue& earlier) { return earlier.name == value.name; });
    value.key = child.rules().shared<SkillValueNames>().key_of(value.name);
    values.push_back(std::move(value));
  });
}

void share_cooldowns(RuleSet& rules) {
  const AttributeId rate = AttributeId::of(rules.find(Kind::attribute, "cooldownRate"));
  std::map<SymbolId, SkillId> first_of_group;
  for (const SkillId id : rules.all<SkillId>()) {
    SkillDef& skill = rules.edit(id);
    skill.cooldown_key = skill.cooldown_group ? first_of_group.emplace(skill.cooldown_group, id).first->second : id;
    skill.rate_may_read_level = !skill.cooldown_rate.is_constant();
    if (rate && !skill.cooldown_rate.given) {
      std::string problem;
      skill.cooldown_rate = compile("cooldownRate", Syntax::formula, rules, nullptr, problem).value();
    }
    skill.level_varies = skill.passive && variation_of(skill.level) != Varies::by_level;
    // A change of an attribute is announced, but one of a resource is not.
    const std::vector<AttributeId> read = reads_of(skill.cooldown_rate).attributes;
    skill.rate_varies =
        variation_of(skill.cooldown_rate) == Varies::freely ||
        (skill.rate_may_read_level && variation_of(skill.level) != Varies::by_level) ||
        std::any_of(read.begin(), read.end(), [&](AttributeId each) { return is_resource(rules, each); });
  }
}

void size_kits(RuleSet& rules) {
  std::size_t largest = 0;
  for (const SkillId id : rules.all<SkillId>()) largest = std::max(largest, cast_bytes(rules[id]));
  const auto casts_itself = [&](SkillId id) { return rules[id].autocast.casts; };
  const std::vector<SkillId> all = rules.all<SkillId>();
  const bool any_casts_itself = std::any_of(all.begin(), all.end(), casts_itself);
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    auto& kit = rules[type].facet<SkillKit>();
    kit.open = kit.slots >= 0 || kit.max_casts >= 0;
    kit.may_autocast = kit.open ? any_casts_itself : std::any_of(kit.skills.begin(), kit.skills.end(), casts_itself);
    kit.slots = std::max(kit.slots, static_cast<std::int32_t>(kit.skills.size()));
    if (kit.max_casts < 0) kit.max_casts = std::min(kit.slots, default_casts);
    if (kit.max_cooldowns < 0) kit.max_cooldowns = kit.slots + (kit.open && kit.slots > 0 ? spare_cooldowns : 0);

    std::vector<std::size_t> sizes;
    for (const SkillId id : kit.skills) sizes.push_back(rules[id].castable ? cast_bytes(rules[id]) : 0);
    std::sort(sizes.begin(), sizes.end(), std::greater<>());
    sizes.resize(static_cast<std::size_t>(kit.max_casts));
    for (const std::size_t size : sizes) kit.cast_bytes += kit.open ? largest : size;
  }
}

}  // namespace

void CastDemands::describe(Form& f) {
  where = f.where();
  f.choice("aim", aim, {"any", "none", "unit", "point", "direction"},
           "What the order must give. `any` takes a unit, a point or nothing.");
  f.may("range", range, "The furthest target or point; for a direction, how far off the point is put.");
  f.may("clamp", clamp, "A point beyond `range` is brought into range, instead of being refused.");
  f.may("if", Formula{condition}, "A condition for the order, which may read `target` and `point`.");
  f.may("refusedBy", refused_by, "Flags on the caster that refuse the order.");
  CastCost cost;
  const bool has_resource = f.may("resource", cost.resource, "What `cost` is paid in.");
  if (f.may("cost", cost.amount, "Checked at the order, and paid at the commit.") || has_resource) {
    add_cost(f, costs, std::move(cost));
  }
  f.each("Cost", [&](Form& child) {
    child.about("A cost in one more resource. It replaces an earlier one in the same resource.");
    CastCost more;
    const bool named = child.need("resource", more.resource, "What it is paid in.");
    child.need("amount", more.amount, "How much.");
    if (named) add_cost(child, costs, std::move(more));
  });
  filter.include_stealthed = false;
  f.one("Target", [&](Form& child) {
    child.about("Which units the order may be aimed at.");
    filter.describe(child);
  });
}

void AutocastDef::describe(Form& f) {
  f.about(
      "Gives the skill a switch. While it is on, the unit casts the skill whenever it can and has nothing else to do "
      "but attack. The filter picks among the targets that the skill allows.");
  given = true;
  where = f.where();
  f.may("on", starts_on, "Whether the switch starts on.");
  casts = true;
  f.may("casts", casts, "With false it is only a switch, which `autocast(skill)` reads. So is that of a passive.");
  f.may("if", Formula{condition}, "It casts only while this holds.");
  f.may("radius", radius, "How far it looks for a target; by default the skill's range.");
  f.may("prefer", Formula{prefer}, "The `target` for which this is least is chosen; by default the nearest.");
  if (f.may("every", every, "How often it looks.") && every.value == 0) f.error("a period cannot be zero", "every");
  filter.describe(f);
}

void SkillDef::describe(Form& f) {
  f.about(is_item ? "A skill that is held by the copy, in slots for items."
                  : "Something that a unit casts. Its one tree node, or the tree that it names, says what it does.");
  f.may("state", state, "The state that the caster holds while the tree runs.");
  f.may("flags", flags,
        "Labels, by which effects pick skills, and by which triggers know all that the skill leads to.");
  labels = flags;
  demands.describe(f);
  f.may("level", level, "Its level until one is set; by default the unit's. At 0 it is not yet learnt.");
  f.may("cooldown", cooldown, "How long one charge takes to come back.");
  f.may("charges", charges, "How many casts it can store.");
  f.may("interval", interval, "The least time between two commits, whatever the charges.");
  f.may("cooldownRate", cooldown_rate,
        "How fast the cooldown runs. It follows what it reads. By default it is the attribute `cooldownRate`, if the "
        "rules have one.");
  f.choice("cooldownStart", cooldown_start, {"commit", "end"},
           "With `end`, the cooldown waits until the cast is over.");
  f.may("cooldownGroup", cooldown_group, "Skills of one group share one cooldown on each unit.");
  f.may("passive", passive,
        is_item ? "A buff that its holder has once for each active copy."
                : "A buff that its owner holds. With no tree, the skill cannot be cast.");
  f.may("toggle", toggle, "Casting it while it runs ends it.");
  if (!is_item)
    f.choice_by_format(
        "passiveOnLevel", passive_on_level, {"restart", "keep"}, PassiveOnLevel::restart, PassiveOnLevel::keep,
        "Whether the passive starts afresh at a new level, or keeps its variables, cooldowns, charges and shields.");
  f.may_by_format("endsWithSlot", ends_with_slot, false, true, "Whether a toggle ends when the skill leaves its slot.");
  f.may_by_format("needsTarget", needs_target, false, true,
                  "Whether a cast at a unit ends, free, if before its commit the target dies, fails `<Target>` or is "
                  "beyond `range` + `rangeBuffer`.");
  f.may("rangeBuffer", range_buffer, "See `needsTarget`. By default, half the range.");
  const bool says_of_orders = f.may_by_format("keepsOrders", keeps_orders, false, true,
                                              "Whether casting it leaves waiting orders and a recall alone. The "
                                              "default is false for a skill that holds a state.");
  stealable = !is_item;
  f.may("stealable", stealable, "Whether a cast of it becomes the caster's `lastCast`.");
  if (!is_item) f.one("Autocast", [&](Form& child) { autocast.describe(child); });
  describe_values(f, values);

  TreeId tree;
  f.may("tree", tree, "A `<BehaviorTree>`, in place of a tree of its own.");
  castable = compile_skill_tree(f, *this, tree) || (!passive && !is_item);
  autocast.casts = autocast.casts && castable;
  if (autocast.casts && demands.aim != CastAim::none && !demands.range.given && !autocast.radius.given) {
    f.error(R"(<Autocast> needs a radius in which to look for a target, unless the skill has a range or aim="none")");
  }
  const auto holds_state = [](const TreeNode& node) { return node.op == TreeOp::with_state; };
  if (!says_of_orders && (state || std::any_of(program.nodes.begin(), program.nodes.end(), holds_state)))
    keeps_orders = false;
}

void SkillKit::describe(Form& f) {
  f.may("skills", skills, "The skills that it spawns with, in slots from 1.");
  f.may("skillSlots", Bounded{slots, 0, most_skill_slots},
        "How many slots it has. With this or `maxCasts` it has room for any skill, and otherwise only for its own.");
  f.may("maxCasts", Bounded{max_casts, 0, 64}, "How many casts can run at once: by default one a slot, up to 8.");
  f.may("maxCooldowns", Bounded{max_cooldowns, 1, 1024},
        "How many cooldowns can run at once: by default one a slot, and 12 more if it has room for any skill.");
  const auto room = static_cast<std::size_t>(slots >= 0 ? slots : most_skill_slots);
  if (skills.size() > room)
    return f.error("there are more skills than the " + std::to_string(room) + " slots", "skills");
  for (auto skill = skills.begin(); skill != skills.end(); ++skill) {
    if (std::find(skills.begin(), skill, *skill) != skill) {
      f.error("the skill " + in_quotes(f.rules().name(*skill)) + " is listed twice", "skills");
    }
    if (f.rules()[*skill].is_item)
      f.error(in_quotes(f.rules().name(*skill)) + " is an item: list it in \"items\"", "skills");
  }
}

void describe_skill_choice(Form& f, Expr& into, bool required, std::string_view doc) {
  describe_choice<SkillId>(f, "skill", into, required, doc);
}

void refuse_item_choice(Form& f, const Expr& choice) {
  const SkillId skill = choice.given && choice.is_constant() ? skill_from(f.rules(), choice.constant) : SkillId{};
  if (!skill || !f.rules()[skill].is_item) return;
  f.error(
      in_quotes(f.rules().name(skill)) + " is an item, which is in no slot for skills: see <GiveItem> and <TakeItem>",
      "skill");
}

SkillId skill_from(const RuleSet& rules, Number value) {
  const Ref ref = to_ref(value);
  if (!rules.holds(ref)) return {};
  // A bare name in an expression may have been taken for a buff of the same name.
  return SkillId::of(ref.kind == Kind::skill ? ref : rules.find(Kind::skill, rules.name(ref)));
}

void install_skill_definitions(Registry& registry) {
  registry.definition<Kind::skill>("Skill");
  registry.definition<Kind::tree>("BehaviorTree");
  registry.facet<SkillKit>(Kind::unit_type);
  install_tree_nodes(registry);
  registry.finish.push_back(&share_cooldowns);
  registry.finish.push_back(&size_kits);
}

}  // namespace riposte::detail
