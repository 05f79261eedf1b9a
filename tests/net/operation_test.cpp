// What a server must survive: a world that is replaced under it, large states, and casters in the fog.

#include <gmock/gmock.h>

#include <chrono>
#include <thread>

#include "net/link.hpp"
#include "riposte/enet.hpp"
#include "riposte/reload.hpp"
#include "riposte/space.hpp"
#include "sim/access.hpp"
#include "systems/space/state.hpp"

namespace riposte::test {
namespace {

Rules walkers_with(const std::string& more, int health = 100) {
  return rules_of(more + R"(<State id="Idle"/><Attribute id="luck"/>
    <UnitType id="hero" base="Idle"><Base attribute="maxHealth" value=")" +
                  std::to_string(health) + R"("/>
      <Base attribute="moveSpeed" value="30"/><Base attribute="luck" value="7"/></UnitType>
    <Scenario ticks="9" maxUnits="5100"><Unit id="a" type="hero"/><Unit id="b" type="hero"/></Scenario>)");
}

Vec3 east(int x) { return {Number::of(x), {}, {}}; }

TEST(AServersWorld, CanGoBackAndItsClientsFollow) {
  for (const bool stored : {false, true}) {
    Match match(1, stormy, 3, {}, walkers_with(""));
    Client& client = match.guests[0].client;
    match.run(40);
    Snapshot snapshot;
    match.world.save(snapshot);
    const std::string file = store_world(match.world);
    match.guests[0].orders = {Input::move(hero(0), east(1000))};
    match.run(300);
    ASSERT_TRUE(stored ? !load_world(match.world, file) : match.world.restore(snapshot));
    match.guests[0].presented.seen = match.guests[0].presented.open;  // these ticks will be shown again
    match.run(60);
    ASSERT_EQ(client.connection(), Connection::playing);
    EXPECT_NEAR(client.confirmed().tick().value, match.world.tick().value, 20);
    match.guests[0].orders = {Input::move(hero(0), east(-20))};
    match.run(90);
    EXPECT_EQ(match.world.unit(hero(0))->position(), east(-20));
    EXPECT_EQ(client.world().unit(hero(0))->position(), east(-20));
    EXPECT_THAT(match.guests[0].presented.open, testing::IsEmpty());
  }
}

TEST(AServersWorld, CanBeReloadedAndItsClientsAreToldToRejoinWithTheNewRules) {
  const Rules before = walkers_with("");
  Match match(1, {2, 2}, 1, {.public_attributes = {before.find<AttributeId>("luck")}}, before);
  match.run(30);
  ASSERT_FALSE(reload_rules(match.world, walkers_with("")));
  match.run(30);
  EXPECT_EQ(match.guests[0].client.connection(), Connection::playing);
  EXPECT_NEAR(match.guests[0].client.confirmed().tick().value, 60, 4);

  const Rules after = walkers_with(R"(<Attribute id="aim"/>)", 120);
  ASSERT_FALSE(reload_rules(match.world, after));
  match.run(10);
  EXPECT_THAT(match.guests[0].client.refusal(), testing::StartsWith("the server has reloaded its rules"));
  match.guests[0].client = Client(after, {"0"});
  match.run(30);
  const UnitView other = match.guests[0].client.world().unit(hero(1)).value();
  EXPECT_EQ(other.health(), Number::of(120));
  EXPECT_EQ(other.value(after.find<AttributeId>("luck")), Number::of(7));
}

TEST(LargeStates, FiveThousandUnitsAreJoinedOverALossyLinkInShortPackets) {
  const Rules rules = walkers_with("");
  Match match(1, {4, 8, 10, 5}, 1, {}, rules);
  for (int i = 0; i < 5000; ++i) ASSERT_TRUE(match.world.spawn({rules.find<UnitTypeId>("hero"), 2, east(i * 37)}).unit);
  const Client& client = match.guests[0].client;
  while (client.connection() != Connection::playing && match.now < 150) match.step();
  ASSERT_EQ(client.connection(), Connection::playing);
  EXPECT_EQ(client.world().units().size(), 5002U);
  EXPECT_THAT(match.faults, testing::IsEmpty());
  std::size_t bytes = 0;
  for (const std::string& packet : match.guests[0].packets) {
    EXPECT_LE(packet.size(), 1200U);
    bytes += packet.size();
  }
  // The state is not sent again on every tick: it has some 50 bytes a unit.
  EXPECT_LT(bytes, 5000U * 50 * 2);
}

TEST(LargeStates, ManyLongOrdersAreSentInShortPacketsAndNoneIsLost) {
  const Number far = Number::from_raw(INT64_MAX / 3);
  const std::vector<Input> orders(
      100, {InputType::face, hero(0), {}, {}, {far, far, far}, true, false, false, INT32_MAX, far});
  Match match(1, {2, 2});
  match.run(20);
  match.guests[0].orders = orders;
  Table table(2, {2, 2});
  table.members[1].inputs = orders;
  for (int tick = 0; tick < 60; ++tick) {
    match.step();
    table.step();
    for (const Packet& packet : match.guests[0].client.outgoing()) EXPECT_LE(packet.bytes.size(), 1200U);
    for (const Packet& packet : table.members[1].peer.outgoing()) EXPECT_LE(packet.bytes.size(), 1200U);
  }
  EXPECT_EQ(match.server.status(0).orders_run, 100U);
  EXPECT_GT(table.members[0].peer.confirmed().tick(), Tick{40});
  EXPECT_NE(table.members[0].peer.confirmed().unit(hero(0))->facing(), Number{});
  EXPECT_FALSE(table.members[0].peer.disagreement());
}

TEST(HiddenCasters, TheirProjectilesAndZonesAreSentWhereTheyAreSeenOrStrike) {
  const Rules rules = rules_of(R"(<State id="Idle"/><Projectile id="p" speed="1000" range="3000" radius="30"/>
    <Zone id="z" radius="200" team="enemy" duration="2s" period="1s"><OnPulse><Damage amount="5"/></OnPulse></Zone>
    <Skill id="s" aim="point"><Sequence><Launch projectile="p"/><CreateZone zone="z"/></Sequence></Skill>
    <UnitType id="hero" base="Idle" skills="s"/>
    <Scenario ticks="9"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="1500"/></Scenario>)");
  for (const bool asks_points : {false, true}) {
    ServerOptions options{
        .visible = [](std::uint32_t, const UnitView& unit) { return unit.position().x < Number::of(1200); }};
    if (asks_points)
      options.visible_place = [](std::uint32_t, Vec3 at, Number radius) { return at.x - radius < Number::of(1200); };
    Match match(1, {1, 1}, 1, options, rules);
    match.run(20);
    match.step({Input::cast(hero(1), rules.find<SkillId>("s"), east(0))});
    std::size_t projectiles = 0;
    std::size_t zones = 0;
    for (int tick = 0; tick < 40; ++tick) {
      match.step();
      const World& told = match.guests[0].client.confirmed();
      EXPECT_FALSE(told.unit(hero(1)));
      zones += zone_count(told);
      for (std::size_t i = 0; i < projectile_count(told); ++i, ++projectiles) {
        const detail::Projectile& it = detail::ProjectilePool(detail::Access::sim(told))[i];
        EXPECT_LT(std::max(it.context.point.x, it.from.x), Number::of(1230));
      }
    }
    EXPECT_GT(zones, 35U);
    EXPECT_EQ(projectiles > 25, asks_points);
  }
}

#ifdef RIPOSTE_WITH_ENET
TEST(ALink, ThatIsNeverAnsweredDialsAgain) {
  EnetLink server;
  EnetLink client;
  ASSERT_EQ(server.listen("127.0.0.1", 0).reason, "");
  ASSERT_EQ(client.connect("127.0.0.1", server.port()).reason, "");
  std::set<std::uint32_t> connections;
  for (int round = 0; round < 3000 && connections.size() < 2; ++round) {
    client.send(std::array{Packet{0, "anyone?"}});
    static_cast<void>(client.receive());
    for (const Packet& packet : server.receive()) connections.insert(packet.peer);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_EQ(connections.size(), 2U);
}
#endif

}  // namespace
}  // namespace riposte::test
