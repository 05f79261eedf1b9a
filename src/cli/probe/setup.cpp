#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <tuple>

#include "cli/probe/probe.hpp"
#include "cli/shared/narration.hpp"
#include "cli/shared/text.hpp"
#include "riposte/map.hpp"
#include "riposte/skills.hpp"
#include "riposte/space.hpp"
#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/items/item.hpp"
#include "systems/orders/definitions.hpp"
#include "systems/skills/skill.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/footing.hpp"
#include "systems/space/vision.hpp"
#include "systems/states/state.hpp"
#include "systems/weapons/weapon.hpp"

namespace riposte::cli {
namespace {

enum class Side : std::uint8_t { enemy, ally, self };

/// One way to try a subject.
struct Attempt {
  UnitTypeId model;  ///< the type that the caster and the dummy extend; none for plain units
  std::int32_t level = 1;
  bool unlearnt = false;  ///< no level teaches the skill, so a step does
  Side side = Side::enemy;
  Number distance = Number::of(100);
  bool forced = false;  ///< a free cast, or a pull of the trigger, stands in for the order
};

bool type_lists(const detail::UnitTypeDef& type, Ref subject) {
  const auto has = [&](const auto& ids) {
    return std::any_of(ids.begin(), ids.end(), [&](auto id) { return Ref(id) == subject; });
  };
  return has(type.facet<detail::SkillKit>().skills) || has(detail::weapons_of(type));
}

/// Writes the definitions, units and steps of one attempt, and loads them with the file under test.
class SetupWriter {
 public:
  SetupWriter(const Rules& rules, Ref subject, const Attempt& attempt)
      : rules_(rules),
        set_(detail::Access::set(rules)),
        subject_(subject),
        attempt_(attempt),
        skill_(SkillId::of(subject) ? &set_[SkillId::of(subject)] : nullptr),
        filter_(skill_ != nullptr ? skill_->demands.filter : set_[WeaponId::of(subject)].targets) {
    const auto taken = [&](Kind kind) {
      for (std::uint32_t i = 1; i <= rules.count(kind); ++i) {
        if (rules.name({kind, static_cast<std::uint16_t>(i)}).starts_with(prefix_)) return true;
      }
      return false;
    };
    while (taken(Kind::state) || taken(Kind::buff) || taken(Kind::unit_type)) prefix_ += '_';
    // The units stand clear of every wall.
    for (std::size_t i = 0; i < wall_count(rules); ++i) y_ = std::max(y_, wall_at(rules, i).high.y + Number::of(5'000));
  }

  Setup load(const SetupRequest& request) && {
    const std::string& file = request.file;
    write_units();
    write_use();
    if (!request.preparation.empty())
      setup_.preparation.push_back(
          {"caster", fmt::format(R"(<Run effects="{}" target="dummy"/>)", xml_escaped(request.preparation))});
    write_disturbances(request.extra_buffs);
    std::vector<Step*> steps;
    const auto collect = [&](std::vector<Step>& list) {
      for (Step& step : list) steps.push_back(&step);
    };
    for (auto* list : {&setup_.preparation, &setup_.use, &setup_.follow_up, &setup_.stop}) collect(*list);
    for (Disturbance& disturbance : setup_.disturbances) {
      collect(disturbance.steps);
      collect(disturbance.next_tick);
    }
    // With every step on tick 0, that tick's inputs are the steps in order.
    std::string body;
    for (const Step* step : steps) body += fmt::format(R"(<At tick="0" unit="{}">{}</At>)", step->unit, step->element);
    const std::string include = file.substr(file.find_last_of("/\\") + 1);
    LoadResult loaded = parse_rules(scenario_xml(setup_, rules_.tick_rate(), include, 1, body), file + ".probe");
    if (!loaded.rules) {
      const auto error = std::find_if(loaded.diagnostics.begin(), loaded.diagnostics.end(),
                                      [](const Diagnostic& it) { return !it.warning; });
      return {.description = "its scenario does not load: " + error->message};
    }
    std::vector<Input> inputs;
    detail::scenario_inputs(detail::create_scenario_world(*loaded.rules), inputs);
    assert(inputs.size() == steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) steps[i]->input = inputs[i];
    const auto& scenario = detail::Access::set(*loaded.rules).shared<detail::Scenario>();
    setup_.units = {scenario.find("caster"), scenario.find("dummy"), scenario.find("outsider")};
    setup_.subject = loaded.rules->find(subject_.kind, rules_.name(subject_));
    setup_.rules = std::move(loaded.rules);
    return std::move(setup_);
  }

 private:
  [[nodiscard]] std::string name(Ref definition) const { return xml_escaped(rules_.name(definition)); }

  template <class Test>
  [[nodiscard]] std::string flag_names(const Test& wanted) const {
    std::vector<std::string> names;
    for (const FlagId flag : set_.all<FlagId>()) {
      if (wanted(flag)) names.push_back(name(flag));
    }
    return fmt::format("{}", fmt::join(names, " "));
  }

  /// `{0}` is the prefix of the probe's own names.
  template <class... Values>
  void define(std::string_view element, const Values&... values) {
    setup_.definitions += "  " + fmt::format(fmt::runtime(element), prefix_, values...) + '\n';
  }

  /// A type that stays dead until it is revived, and keeps only the machines that run inside a state.
  [[nodiscard]] std::string extending(UnitTypeId model) const {
    if (!model) return fmt::format(R"(extends="{}plain")", prefix_);
    std::vector<std::string> machines;
    for (const MachineId machine : set_[model].facet<detail::MachineList>().machines) {
      if (set_[machine].within) machines.push_back(name(machine));
    }
    const auto& life = set_[model].facet<detail::OrderRules>();
    return fmt::format(R"(extends="{}" machines="{}"{}{})", name(model), fmt::join(machines, " "),
                       life.respawn.given ? R"( respawn="")" : "", life.corpse.given ? R"( corpse="")" : "");
  }

  void write_units() {
    const UnitTypeId model = attempt_.model;
    if (map_grid(rules_).rows != 0)
      define(R"(<Map replaces="true" cell="100000" y="{1}"><Row cells="{2}"/></Map>)", to_string(y_),
             std::string(25, '.'));
    define(R"(<State id="{0}idle"/>)");
    define(R"(<UnitType id="{0}plain" base="{0}idle"><Base attribute="maxHealth" value="10000"/>)"
           R"(<Base attribute="maxMana" value="10000"/><Base attribute="moveSpeed" value="300"/>{1}</UnitType>)",
           sight_ ? fmt::format(R"(<Base attribute="{}" value="1500"/>)", name(sight_)) : "");
    std::string kit;
    if (skill_ == nullptr) {
      kit = fmt::format(R"( weapons="{}")", name(subject_));
    } else if (skill_->is_item) {
      kit = fmt::format(R"( items="{}" itemSlots="1" backpackSlots="1" backpackDelay="0t"{})", name(subject_),
                        attempt_.forced ? R"( maxCasts="8")" : "");
    } else if (!model || !type_lists(set_[model], subject_)) {
      kit = fmt::format(R"( skills="{}" maxCasts="8")", name(subject_));
    } else if (attempt_.forced) {
      kit = R"( maxCasts="8")";
    }
    define(R"(<UnitType id="{0}caster" {1}{2}/>)", extending(model), kit);

    const UnitTypeId like = filter_.types.empty() ? model : filter_.types.front();
    const std::string flags = flag_names([&](FlagId flag) {
      return filter_.has.has(flag) || (like && set_[like].flags.has(flag) && !filter_.lacks.has(flag));
    });
    define(R"(<UnitType id="{0}dummy" {1} flags="{2}" skills="" weapons="" buffs="" items="">)"
           R"(<Base attribute="maxHealth" value="10000"/></UnitType>)",
           extending(like), flags);
    // A filter by type passes that very type, and none that extends it.
    const std::string dummy = filter_.types.empty() ? prefix_ + "dummy" : name(like);
    setup_.unit_elements = fmt::format(
        "    <Unit id=\"caster\" type=\"{0}caster\" team=\"1\" y=\"{1}\" level=\"{2}\"/>\n"
        "    <Unit id=\"dummy\" type=\"{3}\" team=\"{4}\" x=\"{5}\" y=\"{1}\" facing=\"180\"/>\n"
        "    <Unit id=\"outsider\" type=\"{0}plain\" team=\"3\" x=\"-1000000\" y=\"{1}\"/>\n",
        prefix_, to_string(y_), attempt_.level, dummy, attempt_.side == Side::ally ? 1 : 2,
        to_string(attempt_.distance));
  }

  void write_use() {
    // Both start hurt, so that healing shows.
    for (const char* unit : {"caster", "dummy"}) {
      const bool dead = filter_.life == detail::TargetFilter::Life::dead && unit == std::string_view("dummy");
      setup_.preparation.push_back(
          {unit, fmt::format(R"(<SetResource resource="health" value="{}"/>)", dead ? "0" : "{self.maxHealth / 2}")});
    }
    setup_.stop = {{"caster", "<Stop/>"}};
    const std::string how = skill_ != nullptr ? write_skill_use() : write_weapon_use();
    const std::string_view whom = attempt_.side == Side::self   ? "itself, with an enemy"
                                  : attempt_.side == Side::ally ? "an ally"
                                                                : "an enemy";
    setup_.description =
        fmt::format("{} of level {} {} {} {} away.",
                    attempt_.model ? "A caster like " + std::string(rules_.name(attempt_.model)) : "A plain caster",
                    attempt_.level, how, whom, to_string(attempt_.distance));
  }

  std::string write_skill_use() {
    const std::string skill = name(subject_);
    if (skill_->is_item && detail::terms_of(set_, SkillId::of(subject_)).keep_empty)
      setup_.preparation.push_back({"caster", R"(<AddUses slot="1" amount="1"/>)"});
    if (attempt_.unlearnt && !skill_->is_item)
      setup_.preparation.push_back({"caster", fmt::format(R"(<SetSkillLevel skill="{}" level="1"/>)", skill)});
    if (!skill_->castable) {
      constexpr std::string_view blow =
          R"(<Hit target="{}" attack="true"><Damage amount="{{caster.maxHealth / 10}}"/></Hit>)";
      setup_.use = {{"caster", fmt::format(blow, "dummy")}, {"dummy", fmt::format(blow, "caster")}};
      setup_.follow_up = setup_.use;
      return "holds it, and twice trades a blow with";
    }
    for (const detail::CastCost& cost : skill_->demands.costs) {
      if (cost.resource == detail::attributes::health) continue;
      setup_.preparation.push_back(
          {"caster", fmt::format(R"(<SetResource resource="{}" value="10000"/>)", name(cost.resource))});
    }
    const std::string aim =
        fmt::format(R"(skill="{}" target="{}"/>)", skill, attempt_.side == Side::self ? "caster" : "dummy");
    setup_.use = {{"caster", (attempt_.forced ? "<FreeCast " : "<Cast ") + aim}};
    setup_.follow_up = {{"caster", "<Cast " + aim}};
    setup_.free = attempt_.forced;
    return attempt_.forced ? "makes a free cast at" : "casts it at";
  }

  std::string write_weapon_use() {
    const detail::WeaponDef& weapon = set_[WeaponId::of(subject_)];
    const bool trigger = attempt_.forced || weapon.mode == detail::FireMode::charge;
    setup_.use = {{"caster", trigger ? R"(<Hold button="fire"/>)" : R"(<Attack target="dummy"/>)"}};
    setup_.follow_up = {{"caster", trigger ? R"(<Release button="fire"/>)" : "<Stop/>"}};
    if (weapon.mag_size != 0 && !weapon.reloads.empty() && !weapon.auto_reload)
      setup_.stop.push_back({"caster", R"(<Press button="reload"/>)"});
    return trigger ? "pulls the trigger at" : "attacks";
  }

  /// The game's own `stun` or, failing that, a state that blocks whatever no debuff holds.
  std::string define_stun() {
    if (rules_.find<BuffId>("stun")) return "stun";
    std::vector<StateId> states = set_.all<StateId>();
    for (const BuffId buff : set_.all<BuffId>()) {
      if (set_[buff].debuff) std::erase(states, set_[buff].state);
    }
    std::int32_t force = 0;
    for (const StateId state : states) force = std::max(force, set_[state].force);
    const std::string flags = flag_names([&](FlagId flag) {
      return std::any_of(states.begin(), states.end(), [&](StateId it) { return set_[it].conflicts.has(flag); });
    });
    define(R"(<State id="{0}stunned" flags="{1}" priority="{2}"/>)", flags, std::int64_t{force} + 1);
    define(R"(<Buff id="{0}stun" kind="debuff" state="{0}stunned"/>)");
    return prefix_ + "stun";
  }

  void write_disturbances(const std::vector<std::string>& extra_buffs) {
    const std::string stun = define_stun();
    std::string stealth =
        flag_names([&](FlagId flag) { return set_.shared<detail::TargetingRules>().stealth.has(flag); });
    if (stealth.empty()) {
      stealth = "Stealth";
      if (!rules_.find<FlagId>(stealth)) define("<Flags>Stealth</Flags>");
    }
    define(R"(<State id="{0}hidden" flags="{1}" priority="-1000"/>)", stealth);
    define(R"(<Buff id="{0}hidden" state="{0}hidden"/>)");
    if (sight_) define(R"(<Buff id="{0}blind"><Modifier attribute="{1}" set="0"/></Buff>)", name(sight_));
    define(R"(<Buff id="{0}immune"><Immunity/></Buff>)");
    define(R"(<Buff id="{0}dormant"><Immunity mode="dormant"/></Buff>)");

    // Walls and bodies are tried only in a game that has them.
    const auto& bodies = set_.shared<detail::BodyRules>();
    if (bodies.raised_walls)
      define(R"(<Zone id="{0}wall" radius="{1}" duration="1s" blocks="all"/>)",
             to_string(attempt_.distance / Number::of(4)));
    if (bodies.solid)
      define(R"(<UnitType id="{0}pillar" base="{0}idle" radius="{1}" solid="true"/>)",
             to_string(std::clamp(attempt_.distance / Number::of(4), Number::from_raw(1), detail::most_body_size)));

    const std::string far = to_string(y_ + attempt_.distance * Number::of(4) + Number::of(2'000));
    for (const auto& [role, whom] : {std::pair("target-", "dummy"), std::pair("caster-", "caster")}) {
      const auto step = [unit = whom](std::string_view element, const std::string& attributes = "") {
        return Step{"outsider", fmt::format(R"(<{} target="{}"{}/>)", element, unit, attributes)};
      };
      const auto buff = [&](const std::string& id) {
        return step("ApplyBuff", fmt::format(R"( buff="{}" duration="1s")", id));
      };
      const Step kill = step("SetResource", R"( resource="health" value="0")");
      std::vector<Disturbance> all{
          {"dies", {kill}},
          {"despawns", {step("Despawn")}},
          {"revives", {kill}, {step("Revive")}},
          {"blinks", {step("Teleport", fmt::format(R"( unit="{}" y="{}")", whom, far)), step("Dodge")}},
          {"hides", {buff(prefix_ + "hidden")}},
          {"stunned", {buff(stun)}},
          {"purged", {step("Purge", R"( kind="any" strength="strong")")}},
          {"immune", {buff(prefix_ + "immune")}},
          {"immune-dormant", {buff(prefix_ + "dormant")}},
          {"levels", {step("SetLevel", fmt::format(R"( level="{{{}.level + 1}}")", whom))}}};
      if (skill_ != nullptr && skill_->is_item && whom == std::string_view("caster")) {
        const auto move = [](int from, int to) {
          return Step{"caster", fmt::format(R"(<MoveItem slot="{}" toSlot="{}"/>)", from, to)};
        };
        all.push_back({"loses-item", {step("TakeItem", R"( slot="1")")}});
        all.push_back({"packs-item", {move(1, 2)}, {move(2, 1)}});
      }
      if (sight_) all.push_back({"blinded", {buff(prefix_ + "blind")}});
      const auto put_on_it = [&, unit = whom](std::string_view element) {
        return Step{"outsider", fmt::format(R"(<{} at="{}"/>)", fmt::format(fmt::runtime(element), prefix_), unit)};
      };
      if (bodies.raised_walls) all.push_back({"walled", {put_on_it(R"(CreateZone zone="{}wall")")}});
      if (bodies.solid)
        all.push_back({"crowded", {put_on_it(R"(Summon type="{}pillar" duration="1s" overWalls="true")")}});
      for (const std::string& extra : extra_buffs) all.push_back({"gains:" + extra, {buff(xml_escaped(extra))}});
      for (Disturbance& one : all) setup_.disturbances.emplace_back(std::move(one)).name.insert(0, role);
    }
  }

  const Rules& rules_;
  const detail::RuleSet& set_;
  Ref subject_;
  Attempt attempt_;
  const detail::SkillDef* skill_;  ///< null for a weapon
  const detail::TargetFilter& filter_;
  AttributeId sight_ = set_.shared<detail::VisionRules>().sight;  ///< none without vision
  std::string prefix_ = "probe_";
  Number y_{};
  Setup setup_;
};

/// The subject's owners, then the types with item slots if it is an item, then those with any skills, and last none.
std::vector<UnitTypeId> models_for(const detail::RuleSet& set, Ref subject) {
  constexpr std::size_t most_models = 8;
  std::vector<UnitTypeId> models = set.all<UnitTypeId>();
  std::erase_if(models, [&](UnitTypeId id) { return item_room(set[id]).loot; });
  const bool is_item = subject.kind == Kind::skill && set[SkillId::of(subject)].is_item;
  const auto rank = [&](UnitTypeId id) {
    const detail::UnitTypeDef& type = set[id];
    return std::tuple(!type_lists(type, subject), is_item && item_room(type).active == 0,
                      type.facet<detail::SkillKit>().skills.empty(), type.facet<detail::MachineList>().machines.size(),
                      id);
  };
  std::sort(models.begin(), models.end(), [&](UnitTypeId a, UnitTypeId b) { return rank(a) < rank(b); });
  models.resize(std::min(models.size(), most_models));
  models.emplace_back();
  return models;
}

/// Sets the attempt to the lowest level that teaches the skill, and gives the distances to try, farthest first.
std::vector<Number> fit_to_caster(const Setup& setup, Attempt& attempt) {
  constexpr std::int16_t highest_level = 100;
  World world = detail::create_scenario_world(*setup.rules);
  const UnitTypeId type = world.unit(setup.units.caster)->type();
  const Number touching = std::max(body_radius(*world.unit(setup.units.caster)) * Number::of(2), Number::of(1));
  std::optional<Number> range;
  if (const SkillId skill = SkillId::of(setup.subject)) {
    attempt.unlearnt = true;
    range = tooltip_of(*world.unit(setup.units.caster), skill).range;
    for (std::int16_t level = 1; level <= highest_level && attempt.unlearnt; ++level) {
      const UnitId id = world.spawn({.type = type, .level = level}).unit;
      if (id && skill_of(*world.unit(id), skill).level != 0) attempt = {attempt.model, level};
      world.despawn(id);
    }
  } else if (const detail::Expr& reach = detail::Access::set(*setup.rules)[WeaponId::of(setup.subject)].range;
             reach.is_constant()) {
    range = reach.constant;
  }
  const Number far = std::min(range.value_or(Number::of(400)), Number::of(800)) * Number::ratio(3, 4);
  return {far, far / Number::of(3), std::min(touching, far)};
}

/// How well an attempt went: 0 when the subject was not used, 1 when it was, and 2 when it also reached the dummy.
int grade(const Setup& setup, std::string& refusal) {
  const Play play = Player(setup).play({});
  const auto any = [&](const auto& test) { return std::any_of(play.events.begin(), play.events.end(), test); };
  if (any([&](const Event& it) { return it.unit == setup.units.dummy && it.other == setup.units.caster; })) return 2;
  if (play.shots != 0 || any([&](const Event& it) { return it.type == EventType::cast_started; })) return 1;
  for (const Event& event : play.events) {
    if (refusal.empty() && tone_of(*setup.rules, event) == Tone::setback)
      refusal = tell(*setup.rules, play.names, event);
  }
  return 0;
}

}  // namespace

Setup find_setup(const Rules& rules, Ref subject, const SetupRequest& request) {
  const auto load = [&](const Attempt& attempt) { return SetupWriter(rules, subject, attempt).load(request); };
  std::string refusal;
  std::string load_problem;
  for (const bool forced : {false, true}) {
    for (const UnitTypeId model : models_for(detail::Access::set(rules), subject)) {
      Attempt attempt{model};
      const Setup sample = load(attempt);
      if (!sample.rules) load_problem = sample.description;
      if (!sample.rules) continue;
      const std::vector<Number> distances = fit_to_caster(sample, attempt);
      attempt.forced = forced;
      Setup best;
      int best_grade = 0;
      for (const Side side : {Side::enemy, Side::ally, Side::self}) {
        for (const Number distance : distances) {
          attempt.side = side;
          attempt.distance = distance;
          Setup setup = load(attempt);
          const int mark = setup.rules ? grade(setup, refusal) : 0;
          if (mark > best_grade) best = std::move(setup);
          best_grade = std::max(best_grade, mark);
          if (mark == 2) break;
          // Coming closer helps an attack, but no cast that is refused within its range.
          if (mark == 0 && subject.kind == Kind::skill) break;
        }
        if (best_grade == 2) break;
      }
      if (best_grade == 0) continue;
      if (forced && !refusal.empty()) best.description += " Ordered, " + refusal + '.';
      return best;
    }
  }
  return {.description = !refusal.empty()        ? refusal
                         : !load_problem.empty() ? load_problem
                                                 : "nothing comes of using it"};
}

std::string scenario_xml(const Setup& setup, std::int32_t tick_rate, const std::string& include, std::int32_t ticks,
                         const std::string& body) {
  return fmt::format(
      "<Riposte format=\"1\" tickRate=\"{}\">\n  <Include path=\"{}\"/>\n{}  <Scenario ticks=\"{}\">\n{}{}"
      "  </Scenario>\n</Riposte>\n",
      tick_rate, xml_escaped(include), setup.definitions, ticks, setup.unit_elements, body);
}

}  // namespace riposte::cli
