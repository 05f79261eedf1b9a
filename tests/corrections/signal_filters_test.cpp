// Every signal and every trigger that has filters, with every filter, through every carrier of an origin.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "support/play.hpp"

namespace riposte::test {
namespace {

enum class IsAttack : std::uint8_t { as_its_cause, never, always };

/// Something that a trigger can wait for. A new built-in signal needs one in `occasions`.
struct OccasionRow {
  std::string name;   ///< the signal, unless `element` is given
  std::string cause;  ///< effects that bring it about, in a hit with the flag Blow, by the skill strike with Rite
  std::string has;    ///< the skills, flags and damage types that its filters find
  IsAttack attack = IsAttack::as_its_cause;
  std::string element = "On";
  std::string attributes = "signal='" + name + "'";

  /// Of several such triggers, only the first fires.
  [[nodiscard]] bool fires_once() const { return element == "OnLethal" || element == "Block"; }
  friend std::ostream& operator<<(std::ostream& out, const OccasionRow& row) { return out << row.name; }
};

std::vector<OccasionRow> occasions() {
  using enum IsAttack;
  const std::string wound = "<Damage amount='10' type='fire' flags='Own'/>";
  const std::string slay = "<Damage amount='1000' type='fire' flags='Own'/>";
  const std::string heal = "<Heal amount='10'/>";
  const std::string touch = "<Cue cue='touched'/>";
  const std::string of_hit = "strike Rite Blow";
  const std::string of_damage = of_hit + " Own fire Burning";
  return {
      {"damageDealt", wound, of_damage},
      {"damageTaken", wound, of_damage},
      {"kill", slay, of_damage},
      {"death", slay, of_damage},
      {"assist", wound + "<ApplyBuff buff='doomed'/>", of_damage},
      {"hit", touch, of_hit, as_its_cause, "On", "signal='hit' if='other != self'"},
      {"hitTaken", touch, of_hit, as_its_cause, "On", "signal='hitTaken' if='other != self'"},
      {"healed", heal, of_hit},
      {"omen", "<Signal signal='omen'/>", of_hit},
      {"dealing", wound, of_damage, as_its_cause, "OnDamage", "when='dealing'"},
      {"incoming", wound, of_damage, as_its_cause, "OnDamage", "when='incoming'"},
      {"mitigated", wound, of_damage, as_its_cause, "OnDamage", "when='mitigated'"},
      {"lethal", slay, of_damage, as_its_cause, "OnLethal", ""},
      {"healing", heal, of_hit, as_its_cause, "OnHeal", ""},
      {"block", touch, of_hit, as_its_cause, "Block", ""},
      // These are about a skill, weapon or state of their own, whatever brought them about.
      {"cast", "<Cast skill='chant'/>", "chant Song", never},
      {"order", "<Cast skill='chant'/>", "chant Song", never},
      {"targeted", "<Cast skill='chant' target='target'/>", "chant Song", never},
      {"shot", "<Press button='fire'/>", "Steel", always},
      {"attacking", "<Press button='fire'/>", "Steel", always},
      {"stateActivated", "<PushState state='Held'/>", "Grip", never, "On", "signal='stateActivated' if='what != Idle'"},
      {"stateDeactivated", "<PushState state='Held'/>", "Grip", never},
      // These have no origin.
      {"moved", "<Teleport unit='target' x='150'/>", "", never},
      {"spawned", "<Summon type='pet'/>", "", never, "On", "signal='spawned' if='type == pet'"},
      {"revived", slay + "<Revive/>", "", never},
  };
}

/// How the skill gets the effects named `cause` to its target.
struct Carrier {
  const char* name;
  const char* effects;
  bool passes_attack;
};
constexpr Carrier carriers[] = {
    {"direct", "<Run effects='cause'/>", true},
    {"projectile", "<Launch projectile='dart' at='target'/>", true},
    {"zone", "<CreateZone zone='pit' at='target'/>", false},
    {"pulse", "<ApplyBuff buff='pulsing'/>", false},
    {"trigger", "<ApplyBuff buff='expiring'/>", false},
    {"free cast", "<FreeCast skill='echo'/>", false},
    {"delay", "<After time='1t'><Run effects='cause'/></After>", true},
    {"summon", "<Summon type='totem'><ForEach types='foe'><Run effects='cause'/></ForEach></Summon>", true},
    {"summon's pulse", "<Summon type='totem'><ApplyBuff buff='ward'/></Summon>", false},
};

enum class AttackPlace : std::uint8_t { nowhere, after_carrier, before_carrier };

/// One attribute of a trigger. It passes when `word` is among what the occasion has, or when it is not.
struct FilterColumn {
  std::string attribute;
  std::string word;
  bool when_found;
};

/// The first is no filter at all.
std::vector<FilterColumn> filter_columns(AttackPlace place) {
  std::vector<FilterColumn> all{
      {"", "nothing", false}, {"attacks='only'", "attack", true}, {"attacks='excluded'", "attack", false}};
  if (place != AttackPlace::nowhere) return all;
  for (const std::string skill : {"strike", "chant", "unused"}) all.push_back({"skills='" + skill + "'", skill, true});
  for (const std::string type : {"fire", "ice"}) all.push_back({"types='" + type + "'", type, true});
  for (const std::string flag : {"Rite", "Blow", "Own", "Burning", "Song", "Steel", "Grip", "Unused"}) {
    all.push_back({"flags='" + flag + "'", flag, true});
    all.push_back({"without='" + flag + "'", flag, false});
  }
  return all;
}

/// The buff `earN` has the trigger with filter N.
Rules rules_for(const OccasionRow& row, const Carrier& carrier, AttackPlace place) {
  std::string ears;
  std::string names;
  int count = 0;
  for (const FilterColumn& filter : filter_columns(place)) {
    ears += fmt::format("<Buff id='ear{0}' persist='true'><{1} {2} {3}><Cue cue='heard'/></{1}></Buff>", count,
                        row.element, row.attributes, filter.attribute);
    names += fmt::format(" ear{}", count++);
  }
  std::string start = fmt::format("<ForEach types='foe'>{}</ForEach>", carrier.effects);
  if (place == AttackPlace::before_carrier) start = "<Hit attack='true' target='self'>" + start + "</Hit>";
  return rules_of(ears + fmt::format(R"(
    <Flags>Rite Blow Own Burning Song Steel Grip Unused</Flags>
    <Signals>omen</Signals>
    <State id="Idle"/><State id="Held" flags="Grip" duration="1t"/>
    <DamageType id="fire" flags="Burning"/><DamageType id="ice"/>
    <Effects id="cause"><Hit flags="Blow" attack="{attack}">{cause}</Hit></Effects>
    <Skill id="strike" flags="Rite" aim="none"><Sequence><Wait time="2t"/>{start}</Sequence></Skill>
    <Skill id="echo"><Run effects="cause"/></Skill>
    <Skill id="chant" flags="Song"><Cue cue="sung"/></Skill>
    <Skill id="unused" flags="Unused"><Damage amount="1" type="ice"/></Skill>
    <Weapon id="gun" flags="Steel" cycle="1s" range="1"><Shot><Cue cue="grazed"/></Shot></Weapon>
    <Projectile id="dart" speed="3000" homing="true"><OnHit><Run effects="cause"/></OnHit></Projectile>
    <Zone id="pit" radius="10" team="enemy" duration="2t"><OnEnter><Run effects="cause"/></OnEnter></Zone>
    <Buff id="pulsing" duration="1t"><Every period="1t"><Run effects="cause"/></Every></Buff>
    <Buff id="expiring" duration="1t"><OnExpired><Run effects="cause"/></OnExpired></Buff>
    <Buff id="ward" duration="1t">
      <Every period="1t"><ForEach types="foe"><Run effects="cause"/></ForEach></Every>
    </Buff>
    <Buff id="doomed" duration="1t"><OnExpired><Damage amount="1000" credit="self"/></OnExpired></Buff>
    <UnitType id="totem" extends="hero" buffs="{names}"/>
    <UnitType id="pet" base="Idle" maxBuffs="40" buffs="{names}"/>
    <UnitType id="hero" base="Idle" maxBuffs="40" skills="strike chant" maxCasts="3" weapons="gun" assistWindow="1s">
      <Base attribute="health" value="50"/>
    </UnitType>
    <UnitType id="foe" extends="hero"/>
    <Scenario ticks="8" maxUnits="4" maxProjectiles="2" maxZones="2" maxQueuedEffects="64" maxEvents="256">
      <Unit id="a" type="hero" team="1"/><Unit id="b" type="foe" team="2" x="100"/>
      <At tick="0" unit="a"><Cast skill="strike"/></At>
    </Scenario>)",
                                     fmt::arg("attack", place == AttackPlace::after_carrier),
                                     fmt::arg("cause", row.cause), fmt::arg("start", start), fmt::arg("names", names)));
}

/// Adds how often each ear fires. Both units get them once the skill has been cast, so its own order goes unheard.
void count_firings(const Rules& rules, const std::vector<BuffId>& ears, std::map<std::string, int>& firings) {
  Play play(rules);
  play.step();
  std::vector<Input> inputs;
  for (const BuffId ear : ears) {
    for (const char* unit : {"a", "b"}) inputs.push_back({InputType::apply_buff, play.id(unit), ear});
  }
  play.step(inputs);
  for (const Event& event : play.finish().all(EventType::cue)) {
    if (rules.name(event.what) == "heard") ++firings[std::string(rules.name(event.by))];
  }
}

void expect_filters_work(const OccasionRow& row, const Carrier& carrier, AttackPlace place) {
  const Rules rules = rules_for(row, carrier, place);
  const std::vector<FilterColumn> filters = filter_columns(place);
  std::vector<BuffId> ears;
  for (std::size_t i = 0; i < filters.size(); ++i) ears.push_back(rules.find<BuffId>(fmt::format("ear{}", i)));
  std::map<std::string, int> firings;
  if (row.fires_once()) {
    for (const BuffId ear : ears) count_firings(rules, {ear}, firings);
  } else {
    count_firings(rules, ears, firings);
  }

  const bool carried = place == AttackPlace::before_carrier && carrier.passes_attack;
  const bool attack = row.attack == IsAttack::always ||
                      (row.attack == IsAttack::as_its_cause && (carried || place == AttackPlace::after_carrier));
  const std::string has = " " + row.has + (attack ? " attack " : " ");
  // A projectile that an attack launches is a hit itself, around the one that it carries.
  const bool two_hits = carried && carrier.name == std::string_view("projectile") && row.name.starts_with("hit");
  for (std::size_t i = 0; i < filters.size(); ++i) {
    const bool found = has.find(" " + filters[i].word + " ") != std::string::npos;
    const int expected = found != filters[i].when_found ? 0 : two_hits ? 2 : 1;
    EXPECT_EQ(firings[fmt::format("ear{}", i)], expected)
        << row.name << " through " << carrier.name << " with [" << filters[i].attribute << "]";
  }
}

class SignalFilters : public testing::TestWithParam<OccasionRow> {};

TEST_P(SignalFilters, FindTheOriginThroughEveryCarrier) {
  for (const Carrier& carrier : carriers) expect_filters_work(GetParam(), carrier, AttackPlace::nowhere);
}

TEST_P(SignalFilters, FindAnAttackThatAnyCarrierMakes) {
  for (const Carrier& carrier : carriers) expect_filters_work(GetParam(), carrier, AttackPlace::after_carrier);
}

TEST_P(SignalFilters, FindAnAttackOnlyThroughCarriersThatPassItOn) {
  for (const Carrier& carrier : carriers) expect_filters_work(GetParam(), carrier, AttackPlace::before_carrier);
}

INSTANTIATE_TEST_SUITE_P(Each, SignalFilters, testing::ValuesIn(occasions()), testing::PrintToStringParamName());

TEST(SignalTable, HasARowForEveryBuiltInSignal) {
  const Rules rules = rules_of("");
  const std::vector<OccasionRow> rows = occasions();
  ASSERT_GT(rules.count(Kind::signal), 0U);
  for (std::uint32_t id = 1; id <= rules.count(Kind::signal); ++id) {
    const std::string_view name = rules.name(SignalId{static_cast<std::uint16_t>(id)});
    EXPECT_TRUE(std::any_of(rows.begin(), rows.end(),
                            [&](const OccasionRow& row) { return row.element == "On" && row.name == name; }))
        << "add a row for \"" << name << "\" to occasions()";
  }
}

}  // namespace
}  // namespace riposte::test
