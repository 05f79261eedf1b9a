// What enemies, allies and spectators are told. A client refuses a packet with a byte that it did not use, and on a
// clean link it applies all that it reads, so its confirmed world and its events are all that it was sent.

#include <gmock/gmock.h>

#include "net/link.hpp"
#include "riposte/buffs.hpp"
#include "riposte/skills.hpp"
#include "riposte/space.hpp"
#include "riposte/vision.hpp"
#include "riposte/weapons.hpp"
#include "sim/access.hpp"
#include "storage/stored_state.hpp"

namespace riposte::test {
namespace {

/// All that a client has been told.
struct Disclosed {
  /// Call it after every step.
  void add(const Match::Guest& guest) {
    const World& world = guest.client.confirmed();
    detail::NameTable names;
    for (const auto& [subject, values] : state_of(detail::Access::sim(world), names)) {
      const bool is_row = subject.sort == detail::Subject::Sort::row;
      for (const auto& [field, value] : *values) {
        std::string path = names.path(field);
        std::erase_if(path, [](char c) { return c >= '0' && c <= '9'; });
        // A client numbers others' buffs by itself, and its unit table has a row for each unit that it has known.
        if (path == "buffs[].serial" || path == "generation") continue;
        (is_row ? fields[subject.id] : world_fields).insert(path);
        if (is_row) words[subject.id].insert(names.spell(field, value));
      }
    }
    for (const Notice& notice : guest.client.notices()) {
      const Event& event = notice.event;
      if (!event.unit) continue;
      words[detail::index_of(event.unit)].insert({std::string(name_of(event.type)),
                                                  std::string(world.rules().name(event.what)),
                                                  std::string(world.rules().name(event.by))});
    }
  }

  std::map<std::uint64_t, std::set<std::string>> fields;  ///< by the row of the unit
  std::map<std::uint64_t, std::set<std::string>> words;   ///< its values, and the types and definitions of its events
  std::set<std::string> world_fields;
};

TEST(Secrets, AnEnemyAnAllyAndASpectatorAreToldOnlyWhatTheyMayKnow) {
  const auto mana = skirmish().find<AttributeId>("mana");
  Match match(4, {}, 1, {.ally_attributes = {mana}, .skills = ShownTo::allies});
  match.watch({.team = 1});
  match.watch({});
  constexpr std::size_t enemy = 0, ally = 3, enemy_spectator = 4, spectator_of_all = 5;
  std::array<Disclosed, 6> told;
  for (int tick = 0; tick < 60; ++tick) {
    if (tick == 5) match.guests[1].orders = {cast(1, "plot"), cast(1, "rage"), button(1, InputType::hold, "fire")};
    if (tick == 25) {
      match.guests[1].orders = {button(1, InputType::release, "fire"), button(1, InputType::press, "reload"),
                                cast(1, "plot")};
    }
    match.step();
    for (const std::size_t guest : {enemy, ally, enemy_spectator, spectator_of_all})
      told.at(guest).add(match.guests[guest]);
  }
  ASSERT_EQ(stacks_of(*match.world.unit(hero(1)), skirmish().find<BuffId>("scheme")), 1);
  EXPECT_THAT(match.faults, testing::IsEmpty());

  const std::set<std::string> for_all{"type",
                                      "team",
                                      "level",
                                      "alive",
                                      "enteredAt",
                                      "position.x",
                                      "values.health",
                                      "values.maxHealth",
                                      "stack.size",
                                      "stack[].state",
                                      "stack[].ownerKind",
                                      "stack[].owner",
                                      "stack[].addedAt",
                                      "stack[].endsAt",
                                      "buffs.size",
                                      "buffs[].buff",
                                      "buffs[].stacks",
                                      "buffs[].source",
                                      "buffs[].appliedAt",
                                      "buffs[].endsAt",
                                      "hand.phase",
                                      "hand.phaseStart",
                                      "handling[].motion",
                                      "handling[].motionStart",
                                      "handling[].motionEnd",
                                      "handling[].aimSince"};
  for (const std::size_t guest : {enemy, ally, enemy_spectator, spectator_of_all}) {
    SCOPED_TRACE(guest);
    const bool allied = guest == ally || guest == spectator_of_all;
    std::set<std::string> fields = told.at(guest).fields[1];
    const auto for_allies = [](const std::string& it) {
      return it == "values.mana" || it.starts_with("skills[") || it.starts_with("cooldown");
    };
    EXPECT_EQ(std::erase_if(fields, for_allies) != 0, allied);
    EXPECT_THAT(fields, testing::IsSubsetOf(for_all));
    EXPECT_THAT(fields, testing::IsSupersetOf({"hand.phase", "hand.phaseStart", "buffs[].buff"}));
    EXPECT_THAT(told.at(guest).world_fields, testing::ElementsAre("tick"));
    EXPECT_THAT(told.at(guest).words[1], testing::IsSupersetOf({"shotFired", "reloadStarted", "fever"}));
    for (const char* word : {"scheme", "Scheming", "reloadCommitted", "cooldownChanged", "orderRefused"})
      EXPECT_FALSE(told.at(guest).words[1].contains(word)) << word;

    const UnitView seen = match.guests[guest].client.confirmed().unit(hero(1)).value();
    EXPECT_EQ(weapon_in_hand(seen).ammo, 0);
    EXPECT_EQ(seen.value(mana), Number::of(allied ? 290 : 0));
    EXPECT_EQ(skill_at(seen, 3).cooldown > Ticks{}, allied);
  }
  EXPECT_EQ(weapon_in_hand(*match.guests[1].client.world().unit(hero(1))).ammo, 17);
}

/// a and c are allies. b is in c's sight and d in nobody's, and d can set a trap and shoot.
const Rules& foggy() {
  static const Rules rules =
      rules_of(R"(<State id="Idle"/><Attribute id="sight"/><Vision sight="sight"/><Item id="ring"/>
    <Projectile id="arrow" speed="1500" range="4000" radius="1"/><Zone id="trap" radius="50" duration="9s"/>
    <Effects id="trap"><CreateZone zone="trap" x="0" y="-8000"/></Effects>
    <Effects id="flare"><Reveal x="0" y="3000" radius="200" duration="10t"/></Effects>
    <Buff id="charm"><ChangeTeam team="2"/></Buff>
    <Skill id="shoot" aim="point"><Launch projectile="arrow"/></Skill>
    <UnitType id="hero" base="Idle" skills="shoot" itemSlots="1" items="ring"><Base attribute="sight" value="500"/></UnitType>
    <Scenario ticks="9"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="5300"/>
      <Unit id="c" type="hero" team="1" x="5000"/><Unit id="d" type="hero" team="2" y="3000"/></Scenario>)");
  return rules;
}

TEST(Fog, TheRulesVisionDecidesWhatEachSeatAndSpectatorIsTold) {
  Match match(2, {}, 1, {.items = ShownTo::allies}, foggy());
  match.watch({.team = 1});
  match.watch({});
  match.run(10);
  std::array<Disclosed, 4> told;
  std::array<std::size_t, 4> zones{};
  std::array<Number, 4> furthest_arrow{};
  for (int tick = 0; tick < 70; ++tick) {
    const std::vector<Input> inputs{{InputType::run_effects, hero(1), foggy().find<EffectsId>("trap")},
                                    Input::cast(hero(3), foggy().find<SkillId>("shoot"), Vec3{Number::of(100)})};
    match.step(tick == 0 ? inputs : std::vector<Input>{});
    for (std::size_t i = 0; i < 4; ++i) {
      const World& world = match.guests[i].client.confirmed();
      told.at(i).add(match.guests[i]);
      zones.at(i) += zone_count(world);
      furthest_arrow.at(i) = std::max(furthest_arrow.at(i), projectile_at(world, 0).position.y);
    }
  }
  EXPECT_THAT(match.faults, testing::IsEmpty());
  for (std::size_t i = 0; i < 4; ++i) {
    SCOPED_TRACE(i);
    const bool of_team_1 = i % 2 == 0;
    EXPECT_EQ(told.at(i).fields.contains(3) || told.at(i).words.contains(3), !of_team_1);
    EXPECT_EQ(told.at(i).words[1].contains("zoneCreated"), !of_team_1);
    EXPECT_EQ(zones.at(i) != 0, !of_team_1);
    EXPECT_EQ(told.at(i).words[1].contains("ring"), !of_team_1);
    EXPECT_EQ(told.at(i).words[2].contains("ring"), i != 1);
    EXPECT_GT(furthest_arrow.at(i), Number::of(400));
    EXPECT_EQ(furthest_arrow.at(i) <= Number::of(500), of_team_1);
  }

  // A client can draw its team's fog, from its allies' sight and its team's reveals.
  const World& world = match.guests[0].client.world();
  const Vec3 by_d{{}, Number::of(3000)};
  EXPECT_TRUE(team_sees(world, 1, Vec3{Number::of(5400)}));
  EXPECT_FALSE(team_sees(world, 1, by_d));
  match.step({{InputType::run_effects, hero(2), foggy().find<EffectsId>("flare")}});
  match.run(2);
  EXPECT_TRUE(world.unit(hero(3)));
  EXPECT_TRUE(team_sees(world, 1, by_d));
  EXPECT_FALSE(match.guests[1].client.confirmed().unit(hero(0)));

  match.run(15);
  match.step({{InputType::apply_buff, hero(0), foggy().find<BuffId>("charm")}});
  match.run(5);
  ASSERT_EQ(world.unit(hero(0))->team(), 2);
  EXPECT_FALSE(world.unit(hero(3)));
}

TEST(Spectators, AreToldNothingUntilTheirDelayHasPassedAndGiveNoOrders) {
  for (const Weather weather : {Weather{}, stormy}) {
    Match match(0, weather, 2);
    Match::Guest& guest = match.watch({.delay = Ticks{40}});
    std::map<Tick, Number> health;
    for (int tick = 0; tick < 140; ++tick) {
      if (tick == 70) guest.orders = {cast(0, "rage")};
      match.step(tick == 55 ? std::vector{cast(1, "bolt", hero(0))} : std::vector<Input>{});
      health[match.world.tick()] = match.world.unit(hero(0))->health();
      if (guest.client.connection() == Connection::joining) continue;
      ASSERT_LE(guest.client.confirmed().tick().value, tick - 40);
      if (weather.loss_percent != 0) continue;
      EXPECT_EQ(guest.client.confirmed().unit(hero(0))->health(), health[guest.client.confirmed().tick()]);
    }
    EXPECT_THAT(match.faults, testing::IsEmpty());
    EXPECT_GT(guest.client.confirmed().tick(), Tick{80});
    EXPECT_EQ(guest.client.unit(), UnitId{});
    const auto is_damage = [](const Event& event) { return event.type == EventType::damaged; };
    EXPECT_EQ(keys_of(guest.presented.confirmed, is_damage), keys_of(match.events, is_damage));
    EXPECT_EQ(count_of(match.events, EventType::damaged), 1U);
    EXPECT_EQ(match.server.status(0).orders_refused, 1U);
  }
}

TEST(Spectators, CanTakeAUnitAndGoBackToWatching) {
  Match match(0, {1, 1});
  const Client& client = match.watch({.delay = Ticks{10}}).client;
  match.run(30);
  match.server.seat("0", std::array{hero(2)});
  match.run(15);
  EXPECT_EQ(client.unit(), hero(2));
  EXPECT_GT(client.confirmed().tick(), Tick{40});
  match.server.spectate("0", {.delay = Ticks{20}});
  match.run(40);
  EXPECT_EQ(client.unit(), UnitId{});
  EXPECT_NEAR(client.confirmed().tick().value, 85 - 20, 3);
}

TEST(Sightings, AClientHearsOnceOfEachUnitThatComesOrGoes) {
  bool fog = true;
  Match match(1, stormy, 4, {.visible = [&](std::uint32_t, const UnitView& it) { return !fog && it.id() == hero(1); }});
  std::vector<std::pair<UnitId, bool>> heard;
  for (int tick = 0; tick < 200; ++tick) {
    fog = tick < 50 || (tick >= 90 && tick < 130);
    if (tick == 170) match.world.despawn(hero(1));
    match.step();
    for (const Sighting& it : match.guests[0].client.sightings()) heard.emplace_back(it.unit, it.appeared);
  }
  using testing::Pair;
  EXPECT_THAT(heard, testing::ElementsAre(Pair(hero(0), true), Pair(hero(1), true), Pair(hero(1), false),
                                          Pair(hero(1), true), Pair(hero(1), false)));
}

TEST(AClientsCheck, AcceptsProvisionallyOnlyWhatItCannotTell) {
  const Rules rules =
      rules_of(R"(<State id="Idle"/><Skill id="bolt" aim="none"/><Buff id="mark"/><Buff id="plan" hidden="true"/>
    <Skill id="steal" aim="unit" range="200" if="target.lastCast != none"/>
    <Skill id="drain" aim="unit"><Target where="target.mana > 0"/></Skill>
    <Skill id="foil" aim="unit" if="target.stacks(plan) > 0"/>
    <Skill id="finish" aim="unit" if="target.health == 1 or target.stacks(mark) > 0"/>
    <Skill id="spend" aim="unit" if="mana > 99"/>
    <UnitType id="hero" base="Idle" skills="bolt steal drain foil finish spend"><Base attribute="maxMana" value="9"/></UnitType>
    <Scenario ticks="9"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
      <Unit id="c" type="hero" team="2" x="900"/></Scenario>)");
  Match match(1, {2, 2}, 1, {}, rules);
  match.step({Input::cast(hero(1), rules.find<SkillId>("bolt"))});
  match.run(20);
  const auto order = [&](const char* skill, std::size_t at) {
    return Input::cast(hero(0), rules.find<SkillId>(skill), hero(at));
  };
  const World& world = match.guests[0].client.world();
  for (const char* skill : {"steal", "drain", "foil"})
    EXPECT_EQ(world.check(order(skill, 1)).reason, Reason::none) << skill;
  for (const char* skill : {"finish", "spend"})
    EXPECT_EQ(world.check(order(skill, 1)).reason, Reason::condition) << skill;
  EXPECT_EQ(world.check(order("steal", 2)).reason, Reason::out_of_range);

  match.guests[0].orders = {order("steal", 1)};
  match.run(15);
  EXPECT_EQ(match.guests[0].presented.retracted.size(), 0U);
  match.guests[0].orders = {order("foil", 1)};
  match.run(15);
  EXPECT_EQ(count_of(match.guests[0].presented.retracted, EventType::cast_started), 1U);
  EXPECT_EQ(count_of(match.guests[0].presented.confirmed, EventType::order_refused), 1U);
}

}  // namespace
}  // namespace riposte::test
