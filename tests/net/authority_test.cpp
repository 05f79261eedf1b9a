#include <gmock/gmock.h>

#include <filesystem>

#include "cli/join/bot.hpp"
#include "net/link.hpp"
#include "net/messages.hpp"
#include "riposte/buffs.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

std::uint64_t unit_checksum(const World& world, UnitId unit) {
  const detail::Sim& sim = detail::Access::sim(world);
  return checksum_of(sim, sim.find(unit));
}

TEST(Authority, TenClientsConvergeOnABadLinkAndMissNoEvent) {
  constexpr std::uint64_t seed = 11;
  SCOPED_TRACE("seed " + std::to_string(seed));
  Match match(10, stormy, seed);
  std::vector<cli::RandomBot> bots;
  for (std::size_t i = 0; i < 10; ++i) bots.emplace_back(seed + i);
  match.run(45);
  const Tick start = match.world.tick();
  std::map<Tick, std::vector<std::uint64_t>> truth;
  std::vector<std::uint64_t> given(10);
  for (int tick = 0; tick < 130; ++tick) {
    for (std::size_t i = 0; i < 10 && tick < 90; ++i) {
      ASSERT_EQ(match.guests[i].client.connection(), Connection::playing);
      match.guests[i].orders = bots[i].orders(match.guests[i].client.world(), hero(i));
      given[i] += match.guests[i].orders.size();
    }
    match.step();
    for (std::size_t i = 0; i < 10; ++i) truth[match.world.tick()].push_back(unit_checksum(match.world, hero(i)));
  }
  EXPECT_THAT(match.faults, testing::IsEmpty());
  EXPECT_GT(count_of(match.events, EventType::damaged), 20U);
  for (std::uint32_t i = 0; i < 10; ++i) {
    const Match::Guest& guest = match.guests[i];
    const Tick known = guest.client.confirmed().tick();
    ASSERT_GT(known, start + Ticks{110});
    EXPECT_EQ(unit_checksum(guest.client.confirmed(), hero(i)), truth[known][i]);
    EXPECT_EQ(match.server.status(i).orders_run, given[i]);
    const auto owed = [&](const Event& event) {
      return event.tick >= start && event.tick < start + Ticks{110} &&
             (event.unit == hero(i) || event.type == EventType::damaged || event.type == EventType::shot_fired);
    };
    EXPECT_EQ(keys_of(guest.presented.confirmed, owed), keys_of(match.events, owed));
  }

  for (Match::Guest& guest : match.guests) guest.up.weather = guest.down.weather = {};
  match.run(10);
  std::vector<Vec3> places;
  for (std::size_t i = 0; i < 10; ++i) places.push_back(match.world.unit(hero(i))->position());
  match.step();
  for (const Match::Guest& guest : match.guests) {
    for (std::size_t i = 0; i < 10; ++i) EXPECT_EQ(guest.client.confirmed().unit(hero(i))->position(), places[i]);
  }
}

TEST(Authority, CastsPulsesCriticalHitsAndReloadsNeedNoCorrection) {
  Match match(1, {4, 4});
  Match::Guest& guest = match.guests[0];
  match.run(25);
  guest.orders = {cast(0, "rage"), button(0, InputType::hold, "fire")};
  match.run(40);
  guest.orders = {button(0, InputType::release, "fire"), button(0, InputType::press, "reload"), cast(0, "rage"),
                  cast(0, "throw", hero(1))};
  match.run(10);
  guest.orders = {Input::move(hero(0), {Number::of(-200)})};
  match.run(60);
  for (const EventType type : {EventType::cast_committed, EventType::buff_pulsed, EventType::critical_hit,
                               EventType::shot_fired, EventType::reload_committed, EventType::buff_ended}) {
    EXPECT_GT(count_of(guest.presented.confirmed, type), 0U) << name_of(type);
  }
  EXPECT_EQ(guest.corrections.size(), 0U);
  EXPECT_EQ(guest.presented.retracted.size(), 0U);
  EXPECT_EQ(match.server.status(0).orders_late, 0U);
}

TEST(Authority, DelaysRidersTimersAndSidesNeedNoCorrection) {
  const Rules rules = rules_of(R"(<Flags>Held</Flags><State id="Idle"/><State id="Held" flags="Held"/>
    <Buff id="held" state="Held" duration="5t"><ChangeTeam team="3"/></Buff>
    <Buff id="heat" duration="9t" stacking="timed" pausedBy="Held"/>
    <Buff id="stoked" duration="30t"><Every period="1t"><ApplyBuff buff="heat"/></Every>
      <OnDamage when="incoming" chance="0.4" distribution="pseudo" amount="0"/></Buff>
    <Weapon id="sword" cycle="1s"><Shot><Damage amount="1"/></Shot></Weapon>
    <Skill id="brew"><Sequence><ApplyBuff buff="stoked"/><Empower damage="3"><Heal amount="1"/></Empower>
      <After time="20t"><ApplyBuff buff="held"/><Damage amount="5"/><Damage amount="7"/></After></Sequence></Skill>
    <UnitType id="hero" base="Idle" skills="brew" weapons="sword"/>
    <Scenario ticks="200"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/></Scenario>)");
  Match match(2, {4, 4}, 1, {}, rules);
  match.run(25);
  match.guests[0].orders = {Input::cast(hero(0), rules.find<SkillId>("brew"))};
  match.run(70);
  EXPECT_THAT(match.faults, testing::IsEmpty());
  EXPECT_EQ(count_of(match.guests[0].presented.confirmed, EventType::effects_delayed), 1U);
  EXPECT_EQ(count_of(match.guests[0].presented.confirmed, EventType::team_changed), 2U);
  EXPECT_EQ(match.guests[0].corrections.size(), 0U);
  EXPECT_EQ(match.guests[0].presented.retracted.size(), 0U);
  EXPECT_EQ(count_of(match.guests[1].presented.confirmed, EventType::effects_delayed), 0U);
}

TEST(Authority, PulsesFromAHiddenOrVanishedSourceAreShownOnce) {
  Match match(1, {2, 2}, 1, {.visible = [](std::uint32_t, const UnitView&) { return false; }});
  match.run(15);
  Input poison = grant(1, "fever");
  poison.target = hero(0);
  match.step({poison});
  match.run(15);
  match.world.despawn(hero(1));
  match.run(25);
  EXPECT_EQ(count_of(match.guests[0].presented.shown, EventType::damaged), 5U);
  EXPECT_EQ(match.guests[0].presented.retracted.size(), 0U);
}

TEST(Authority, EachShippedGameCanBePlayedOverABadLink) {
  for (const char* folder :
       {"/configs/fighter/scenarios", "/configs/shooter/scenarios", "/configs/abilities/scenarios"}) {
    const std::set<std::filesystem::path> files(
        std::filesystem::directory_iterator(RIPOSTE_SOURCE_DIR + std::string(folder)), {});
    SCOPED_TRACE(files.rbegin()->string());
    Match match(1, stormy, 5, {}, load_rules(files.rbegin()->string()).rules.value());
    ASSERT_TRUE(match.world.unit(hero(0)));
    const Client& client = match.guests[0].client;
    cli::RandomBot bot(5);
    std::map<Tick, std::uint64_t> truth;
    std::vector<Input> inputs;
    for (int tick = 0; tick < 150; ++tick) {
      match.guests[0].orders = bot.orders(client.world(), client.unit());
      detail::scenario_inputs(match.world, inputs);
      match.step(inputs);
      truth[match.world.tick()] = unit_checksum(match.world, hero(0));
    }
    EXPECT_THAT(match.faults, testing::IsEmpty());
    ASSERT_GT(client.confirmed().tick(), Tick{130});
    EXPECT_EQ(unit_checksum(client.confirmed(), hero(0)), truth[client.confirmed().tick()]);
  }
}

TEST(Authority, AnOrderShowsOnTheTickItIsGiven) {
  Match match(1, {4, 4});
  match.run(25);
  match.guests[0].orders = {cast(0, "rage")};
  match.step();
  EXPECT_EQ(count_of(match.guests[0].presented.shown, EventType::cast_started), 1U);
  EXPECT_EQ(count_of(match.events, EventType::cast_started), 0U);
}

TEST(Authority, AnAllysAuraIsPredictedToGoOn) {
  Match match(1, {3, 3});
  match.step({grant(2, "banner")});
  match.run(50);
  EXPECT_EQ(stacks_of(*match.guests[0].client.world().unit(hero(0)), skirmish().find<BuffId>("inspired")), 1);
  EXPECT_EQ(match.guests[0].presented.retracted.size(), 0U);
  EXPECT_EQ(match.guests[0].corrections.size(), 0U);
}

TEST(Rollback, APredictedBuffThatIsNeverGrantedIsRemovedAndRetracted) {
  Match match(1, {6, 6});
  Match::Guest& guest = match.guests[0];
  const auto fever = skirmish().find<BuffId>("fever");
  match.run(35);
  guest.orders = {cast(0, "rage")};
  match.run(7);
  EXPECT_EQ(stacks_of(*guest.client.world().unit(hero(0)), fever), 1);
  match.step({grant(0, "stun")});
  match.run(25);
  const auto applied = [&](const Event& event) {
    return event.type == EventType::buff_applied && event.what == Ref(fever);
  };
  EXPECT_EQ(stacks_of(*guest.client.world().unit(hero(0)), fever), 0);
  EXPECT_EQ(keys_of(guest.presented.retracted, applied).size(), 1U);
  EXPECT_EQ(keys_of(guest.presented.confirmed, applied).size(), 0U);
  EXPECT_EQ(guest.corrections.size(), 1U);
}

TEST(Authority, OnlyOrdersForOwnUnitsRunAndAtABoundedRate) {
  Match match(1, {}, 1, {.orders_per_second = 5});
  match.run(5);
  match.guests[0].orders = {grant(0, "fever"), cast(1, "rage")};
  match.run(8);
  EXPECT_EQ(match.server.status(0).orders_refused, 2U);
  EXPECT_EQ(count_of(match.events, EventType::buff_applied) + count_of(match.events, EventType::cast_started), 0U);
  match.guests[0].orders.assign(20, Input::move(hero(0), {}));
  match.run(8);
  EXPECT_EQ(match.server.status(0).orders_run, 5U);
  EXPECT_EQ(match.server.status(0).orders_refused, 17U);
}

TEST(Authority, AFilterHidesAUnitItsEventsAndOrdersAgainstIt) {
  bool fog = true;
  Match match(2, {}, 1, {.visible = [&](std::uint32_t, const UnitView& unit) { return !fog || unit.id() != hero(1); }});
  match.run(5);
  match.guests[0].orders = {cast(0, "bolt", hero(1))};
  match.guests[1].orders = {cast(1, "bolt", hero(0))};
  match.run(20);
  EXPECT_FALSE(match.guests[0].client.world().unit(hero(1)));
  EXPECT_EQ(match.server.status(0).orders_refused, 1U);
  EXPECT_EQ(count_of(match.guests[0].presented.confirmed, EventType::damaged), 1U);
  EXPECT_THAT(keys_of(match.guests[0].presented.confirmed,
                      [](const Event& it) { return it.unit == hero(1) || it.other == hero(1); }),
              testing::IsEmpty());
  fog = false;
  match.run(2);
  EXPECT_TRUE(match.guests[0].client.world().unit(hero(1)));
}

TEST(Authority, AClientComesBackOverANewConnectionAndLosesNoEvent) {
  Match match(1, {1, 1});
  Match::Guest& guest = match.guests[0];
  match.run(10);
  guest.up.weather.loss_percent = guest.down.weather.loss_percent = 100;
  match.step({cast(1, "bolt", hero(0))});
  match.run(70);
  EXPECT_EQ(guest.client.connection(), Connection::interrupted);
  EXPECT_FALSE(match.server.status(0).connected);
  guest.peer = 9;
  guest.up.weather = guest.down.weather = {1, 1};
  match.run(10);
  EXPECT_EQ(guest.client.connection(), Connection::playing);
  EXPECT_EQ(count_of(guest.presented.confirmed, EventType::damaged), 1U);
  EXPECT_EQ(guest.client.missed(), Ticks{});
}

TEST(Authority, ALaterClientTakesTheSeatAndTheFormerIsTold) {
  Match match(1, {});
  match.step({cast(1, "bolt", hero(0))});
  match.run(20);
  match.guests.push_back({Client(skirmish(), {"0"}), {{}, 1}, {{}, 2}, 7});
  match.run(40);
  EXPECT_EQ(match.guests[0].client.refusal(), "another client has taken the seat");
  EXPECT_EQ(match.guests[1].client.world().unit(hero(0))->health(), Number::of(980));
}

TEST(Handshake, AMismatchIsNamedOnBothSides) {
  Match match(3, {});
  match.guests[0].client = Client(rules_of("<State id='Idle'/>"), {"0"});
  match.guests[1].client = Client(skirmish(), {"stranger"});
  match.run(3);
  EXPECT_THAT(match.guests[0].client.refusal(), HasSubstr("the rules differ: the server has hash"));
  EXPECT_EQ(match.guests[1].client.refusal(), "no seat has that ticket");
  EXPECT_TRUE(match.faults.contains(match.guests[0].client.refusal()));
  const std::string hello = seal_packet(0, detail::begin_packet(detail::Message::hello, 99)).bytes;
  EXPECT_EQ(match.server.receive(5, hello).reason,
            "the protocol versions differ: the server has 2, and the client has 99");
  Client old(skirmish());
  EXPECT_TRUE(old.receive(seal_packet(0, detail::begin_packet(detail::Message::refusal, 99)).bytes));
  EXPECT_EQ(old.refusal(), "the protocol versions differ: the server has 99, and the client has 2");
}

TEST(Packets, ADamagedUpdateIsRefusedAndChangesNothing) {
  Match match(1, {});
  match.run(5);
  match.step({cast(0, "throw", hero(1)), cast(1, "rage"), grant(0, "fever")});
  Client& client = match.guests[0].client;
  const std::string good = match.guests[0].packets.back();
  const std::uint64_t before = client.confirmed().checksum();
  for (std::size_t size = 0; size < good.size(); ++size) {
    std::string flipped = good;
    flipped[size] = static_cast<char>(flipped[size] ^ 4);
    EXPECT_TRUE(client.receive(flipped));
    EXPECT_TRUE(client.receive(good.substr(0, size)));
    // With a checksum that fits, the parser has to find it out.
    if (size + 4 < good.size()) {
      EXPECT_TRUE(client.receive(seal_packet(0, detail::ByteWriter{good.substr(0, size)}).bytes));
    }
  }
  EXPECT_EQ(client.confirmed().checksum(), before);
  EXPECT_EQ(client.receive(good).reason, "");
  EXPECT_EQ(unit_checksum(client.confirmed(), hero(0)), unit_checksum(match.world, hero(0)));
}

}  // namespace
}  // namespace riposte::test
