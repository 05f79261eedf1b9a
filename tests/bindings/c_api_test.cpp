#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "riposte/riposte.h"
#include "riposte/testing.hpp"
#include "support/play.hpp"

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

template <class T>
T sized(T value = {}) {
  value.size = sizeof value;
  return value;
}

/// The rules of one test, and a world of their scenario.
struct CGame {
  riposte_rules* rules = nullptr;
  riposte_world* world = nullptr;

  explicit CGame(const std::string& body, std::vector<riposte_extension> extensions = {}) {
    const std::string xml = "<Riposte format='1'><State id='Idle'/>" + body + "</Riposte>";
    const auto options = sized<riposte_load_options>({0, static_cast<uint32_t>(extensions.size()), extensions.data()});
    if (riposte_rules_parse(xml.data(), xml.size(), nullptr, &options, &rules) != RIPOSTE_OK ||
        riposte_world_create_scenario(rules, &world) != RIPOSTE_OK) {
      throw std::runtime_error(riposte_last_error());
    }
  }
  CGame(const CGame&) = delete;
  ~CGame() {
    riposte_rules_destroy(rules);
    riposte_world_destroy(world);
  }
  [[nodiscard]] riposte_ref find(riposte_kind kind, const char* name) const {
    riposte_ref found{};
    EXPECT_EQ(riposte_rules_find(rules, kind, name, &found), RIPOSTE_OK);
    return found;
  }
  [[nodiscard]] riposte_unit_view unit() const {
    riposte_unit_id id = 0;
    auto view = sized<riposte_unit_view>();
    EXPECT_EQ(riposte_world_unit(world, 0, &id), RIPOSTE_OK);
    EXPECT_EQ(riposte_unit_get(world, id, &view), RIPOSTE_OK);
    return view;
  }
};

std::string one_unit(const std::string& steps = "") {
  return "<UnitType id='u' base='Idle'/><Scenario ticks='9'><Unit id='a' type='u'/>" + steps + "</Scenario>";
}

constexpr const char* burning = R"(<Buff id="burn"><Every period="1t"><Damage amount="1"/></Every></Buff>
  <UnitType id="hero" base="Idle"><Base attribute="maxHealth" value="100"/></UnitType>
  <Scenario ticks="9"><Unit id="a" type="hero"/><At tick="1" unit="a"><ApplyBuff buff="burn"/></At></Scenario>)";

TEST(CReplays, AreRecordedPlayedAndTriedAgainstAPatch) {
  const CGame game(burning);
  riposte_recorder* recorder = nullptr;
  ASSERT_EQ(riposte_recorder_create(game.world, nullptr, &recorder), RIPOSTE_OK);
  for (int tick = 0; tick < 5; ++tick) {
    ASSERT_EQ(riposte_world_step_scenario(game.world, nullptr, 0), RIPOSTE_OK);
    ASSERT_EQ(riposte_recorder_add(recorder), RIPOSTE_OK);
  }
  EXPECT_EQ(riposte_recorder_add(recorder), RIPOSTE_REFUSED);
  const void* bytes = nullptr;
  uint64_t count = 0;
  ASSERT_EQ(riposte_recorder_bytes(recorder, &bytes, &count), RIPOSTE_OK);

  riposte_replay* replay = nullptr;
  EXPECT_EQ(riposte_replay_open(bytes, count - 1, nullptr, &replay), RIPOSTE_REFUSED);
  const auto recovering = sized<riposte_replay_options>({.recover = 1});
  ASSERT_EQ(riposte_replay_open(bytes, count - 1, &recovering, &replay), RIPOSTE_OK);
  EXPECT_THAT(riposte_replay_note(replay, 0), HasSubstr("recovered"));
  auto divergence = sized<riposte_divergence_view>();
  while (riposte_replay_step(replay) == RIPOSTE_OK)
    EXPECT_EQ(riposte_replay_divergence(replay, &divergence), RIPOSTE_NOT_FOUND);
  EXPECT_EQ(riposte_world_checksum(riposte_replay_world(replay)), riposte_world_checksum(game.world));
  EXPECT_EQ(riposte_rules_hash(riposte_replay_rules(replay)), riposte_rules_hash(game.rules));
  riposte_replay_destroy(replay);

  std::string text = burning;
  const CGame patch(text.replace(text.find("\"1\""), 3, "\"4\""));
  const auto patched = sized<riposte_replay_options>({.rules = patch.rules});
  ASSERT_EQ(riposte_replay_open(bytes, count, &patched, &replay), RIPOSTE_OK);
  ASSERT_EQ(riposte_replay_seek(replay, 4), RIPOSTE_OK);
  ASSERT_EQ(riposte_replay_step(replay), RIPOSTE_OK);
  ASSERT_EQ(riposte_replay_divergence(replay, &divergence), RIPOSTE_OK);
  EXPECT_STREQ(divergence.field, "values.health");
  EXPECT_EQ(std::stoi(divergence.recorded) - std::stoi(divergence.simulated), 3);
  riposte_replay_destroy(replay);
  riposte_recorder_destroy(recorder);
}

TEST(CMigration, ReportsItsLossesAndCanBeRefused) {
  const CGame game(burning);
  const CGame patch(
      R"(<Buff id="chill"/><UnitType id="hero" base="Idle"><Base attribute="maxHealth" value="100"/></UnitType><Scenario ticks="1"/>)");
  for (int tick = 0; tick < 3; ++tick) ASSERT_EQ(riposte_world_step_scenario(game.world, nullptr, 0), RIPOSTE_OK);
  const void* bytes = nullptr;
  uint64_t count = 0;
  ASSERT_EQ(riposte_world_store(game.world, &bytes, &count), RIPOSTE_OK);
  EXPECT_EQ(riposte_world_migrate(patch.world, bytes, count, nullptr, nullptr), RIPOSTE_REFUSED);

  const riposte_accept_fn accept = [](void* user, const riposte_migration* report) -> riposte_bool {
    auto loss = sized<riposte_loss_view>();
    if (riposte_migration_loss(report, 0, &loss) != RIPOSTE_OK) return 0;
    *static_cast<std::string*>(user) = std::string(riposte_migration_change(report, 0)) + ", " + loss.field;
    return 1;
  };
  std::string heard;
  ASSERT_EQ(riposte_world_migrate(patch.world, bytes, count, accept, &heard), RIPOSTE_OK);
  EXPECT_EQ(heard, R"(<Buff id="burn"> is gone, buffs[0])");
  ASSERT_EQ(riposte_world_reload(game.world, patch.rules, accept, &heard), RIPOSTE_OK);
  EXPECT_EQ(riposte_world_checksum(game.world), riposte_world_checksum(patch.world));
}

TEST(CApi, PlaysTheDemoToTheSameChecksumsAndEventsWithoutAllocating) {
  const char* path = RIPOSTE_SOURCE_DIR "/configs/demo.xml";
  riposte_rules* rules = nullptr;
  riposte_world* world = nullptr;
  ASSERT_EQ(riposte_rules_load(path, nullptr, &rules), RIPOSTE_OK);
  ASSERT_EQ(riposte_world_create_scenario(rules, &world), RIPOSTE_OK);
  riposte::ScenarioOptions options;
  options.after_step = [&](const riposte::World& expected, auto /*inputs*/) {
    const std::size_t before = riposte::test::allocations();
    ASSERT_EQ(riposte_world_step_scenario(world, nullptr, 0), RIPOSTE_OK);
    EXPECT_EQ(riposte::test::allocations(), before);
    EXPECT_EQ(riposte_world_checksum(world), expected.checksum());
    auto event = sized<riposte_event>();
    uint32_t index = 0;
    for (const riposte::Event& each : expected.events()) {
      ASSERT_EQ(riposte_world_event(world, index++, &event), RIPOSTE_OK);
      EXPECT_EQ(riposte_event_type_name(event.type), name_of(each.type));
      EXPECT_EQ(std::tuple(event.key, event.unit, event.amount),
                std::tuple(each.key.value, each.unit.value, each.amount.raw));
    }
    EXPECT_EQ(riposte_world_event(world, index, &event), RIPOSTE_NOT_FOUND);
  };
  EXPECT_EQ(run_scenario(*riposte::load_rules(path).rules, options).ticks.value, riposte_rules_scenario_ticks(rules));
  riposte_rules_destroy(rules);
  riposte_world_destroy(world);
}

TEST(CApi, AStructIsTouchedOnlyAsFarAsItsSize) {
  const CGame game(one_unit());
  riposte_unit_view older{.size = offsetof(riposte_unit_view, health), .health = -1};
  ASSERT_EQ(riposte_unit_get(game.world, game.unit().id, &older), RIPOSTE_OK);
  EXPECT_EQ(older.alive, 1);
  EXPECT_EQ(older.health, -1);

  struct Newer {
    riposte_input input;
    int64_t later_field;
  };
  const Newer stop{{.size = sizeof(Newer), .type = RIPOSTE_INPUT_STOP, .unit = older.id}, -1};
  std::vector<Newer> inputs{stop, stop};
  inputs[1].input.type = 9999;
  ASSERT_EQ(riposte_world_step(game.world, &inputs[0].input, 2), RIPOSTE_OK);
  std::vector<int32_t> refused;
  auto event = sized<riposte_event>();
  for (uint32_t i = 0; riposte_world_event(game.world, i, &event) == RIPOSTE_OK; ++i) {
    if (event.type == RIPOSTE_EVENT_ORDER_REFUSED) refused.push_back(event.count);
  }
  EXPECT_THAT(refused, ElementsAre(9999));
}

TEST(CApi, AMistakeGivesACodeAndAReasonAndChangesNothing) {
  const CGame game(one_unit());
  const uint64_t before = riposte_world_checksum(game.world);
  const riposte_input unsized{};
  EXPECT_EQ(riposte_world_step(game.world, &unsized, 1), RIPOSTE_INVALID_ARGUMENT);
  EXPECT_THAT(riposte_last_error(), HasSubstr("size"));
  EXPECT_EQ(riposte_world_step(nullptr, nullptr, 0), RIPOSTE_INVALID_ARGUMENT);
  EXPECT_EQ(riposte_world_step(game.world, nullptr, 1), RIPOSTE_INVALID_ARGUMENT);
  EXPECT_EQ(riposte_world_despawn(game.world, 12345), RIPOSTE_NOT_FOUND);
  EXPECT_EQ(riposte_world_load(game.world, "junk", 4), RIPOSTE_REFUSED);
  const auto spawn = sized<riposte_spawn>({.type = game.find(RIPOSTE_KIND_STATE, "Idle")});
  riposte_unit_id unit = 0;
  EXPECT_EQ(riposte_world_spawn(game.world, &spawn, &unit), RIPOSTE_NOT_FOUND);
  EXPECT_EQ(riposte_world_checksum(game.world), before);

  riposte_ref found{};
  EXPECT_EQ(riposte_rules_find(game.rules, 9999, "Idle", &found), RIPOSTE_NOT_FOUND);
  EXPECT_EQ(riposte_rules_count(game.rules, 9999), 0U);
  EXPECT_STREQ(riposte_rules_name(game.rules, {9999, 9999}), "");
  EXPECT_STREQ(riposte_event_type_name(9999), "");
  riposte_number value = -1;
  EXPECT_EQ(riposte_unit_value(game.world, game.unit().id, {RIPOSTE_KIND_ATTRIBUTE, 9999}, &value), RIPOSTE_OK);
  EXPECT_EQ(value, 0);
  riposte_rules* rules = nullptr;
  EXPECT_EQ(riposte_rules_parse("\n<Riposte><Oops/></Riposte>", 27, "mine.xml", nullptr, &rules), RIPOSTE_BAD_RULES);
  EXPECT_THAT(riposte_last_error(), HasSubstr("mine.xml:2:"));
  EXPECT_EQ(rules, nullptr);
}

TEST(CApi, NoExceptionLeaves) {
  auto options = sized<riposte_load_options>();
  options.read = [](void*, const char*, riposte_sink*) -> riposte_bool { throw std::bad_alloc(); };
  riposte_rules* rules = nullptr;
  EXPECT_EQ(riposte_rules_load("any.xml", &options, &rules), RIPOSTE_OUT_OF_MEMORY);
}

TEST(CApi, AnEffectHasParametersAndMemoryAndMayNotUseItsWorld) {
  struct Host {
    riposte_world* world = nullptr;
    std::vector<int64_t> totals;
    int releases = 0;
  } host;
  const auto buff =
      sized<riposte_parameter>({.type = RIPOSTE_PARAMETER_TYPE_DEFINITION, .kind = RIPOSTE_KIND_BUFF, .name = "buff"});
  auto tally = sized<riposte_extension>(
      {.name = "Tally", .parameters = &buff, .parameter_count = 1, .memory_count = 1, .user = &host});
  tally.release = [](void* user) { ++static_cast<Host*>(user)->releases; };
  tally.run = [](void* user, const riposte_call* call, riposte_state_hook, int64_t* memory) -> riposte_node_status {
    auto about = sized<riposte_call_view>();
    auto unit = sized<riposte_unit_view>();
    riposte_call_get(call, &about);
    riposte_unit_get(riposte_call_world(call), about.target, &unit);
    static_cast<Host*>(user)->totals.push_back(memory[0] += unit.health / RIPOSTE_ONE);
    auto input = sized<riposte_input>({.type = RIPOSTE_INPUT_APPLY_BUFF, .unit = about.target});
    riposte_call_definition(call, 0, &input.what);
    riposte_call_give(call, &input);
    EXPECT_EQ(riposte_world_step(static_cast<Host*>(user)->world, nullptr, 0), RIPOSTE_BUSY);
    return RIPOSTE_NODE_STATUS_SUCCESS;
  };
  {
    const CGame game(
        "<Buff id='mark'/>" + one_unit("<At tick='0' unit='a'><Tally buff='mark'/><Tally buff='mark'/></At>"), {tally});
    host.world = game.world;
    riposte_world_step_scenario(game.world, nullptr, 0);
    EXPECT_THAT(host.totals, ElementsAre(100, 200));
    EXPECT_EQ(game.unit().buff_count, 1U);
    EXPECT_EQ(host.releases, 0);
  }
  EXPECT_EQ(host.releases, 1);

  auto nameless = tally;
  nameless.name = nullptr;
  EXPECT_THROW(CGame(one_unit(), {nameless, tally}), std::runtime_error);
  EXPECT_EQ(host.releases, 3);
}

TEST(CApi, AWeaponReadsAsItFires) {
  const CGame game(R"(<Weapon id="gun" fireMode="auto" rpm="600" magSize="30" reserve="90"/>
    <UnitType id="u" base="Idle" weapons="gun"/><Scenario ticks="9"><Unit id="a" type="u"/></Scenario>)");
  const auto fire = sized<riposte_input>(
      {.type = RIPOSTE_INPUT_PRESS, .unit = game.unit().id, .what = game.find(RIPOSTE_KIND_BUTTON, "fire")});
  auto verdict = sized<riposte_verdict>({.reason = RIPOSTE_REASON_DEAD});
  ASSERT_EQ(riposte_world_check(game.world, &fire, &verdict), RIPOSTE_OK);
  EXPECT_EQ(verdict.reason, RIPOSTE_REASON_NONE);
  riposte_world_step(game.world, &fire, 1);
  auto weapon = sized<riposte_weapon_view>();
  ASSERT_EQ(riposte_unit_weapon(game.world, fire.unit, 0, &weapon), RIPOSTE_OK);
  EXPECT_EQ(std::tuple(weapon.ammo, weapon.reserve, weapon.shots, weapon.next_shot_at), std::tuple(29, 90, 1, 6));
  EXPECT_EQ(weapon.phase, RIPOSTE_WEAPON_PHASE_READY);
  EXPECT_EQ(riposte_unit_weapon(game.world, fire.unit, 1, &weapon), RIPOSTE_NOT_FOUND);
}

TEST(CApi, AServerOutlivesItsWorldsHandleAndRefusesAnUnknownTicket) {
  CGame game(one_unit());
  riposte_session* server = nullptr;
  riposte_session* client = nullptr;
  const auto options = sized<riposte_client_options>({.ticket = "unknown"});
  ASSERT_EQ(riposte_server_create(game.world, nullptr, &server), RIPOSTE_OK);
  ASSERT_EQ(riposte_client_create(game.rules, &options, &client), RIPOSTE_OK);
  riposte_world_destroy(std::exchange(game.world, nullptr));
  EXPECT_EQ(riposte_session_receive(server, 1, "junk", 4), RIPOSTE_REFUSED);
  auto packet = sized<riposte_packet>();
  for (int turn = 0; turn < 8; ++turn) {
    riposte_session* from = turn % 2 == 0 ? client : server;
    EXPECT_EQ(riposte_session_step(from, nullptr, 0), from == client ? RIPOSTE_WAITING : RIPOSTE_OK);
    for (uint32_t i = 0; riposte_session_packet(from, i, &packet) == RIPOSTE_OK; ++i) {
      riposte_session_receive(from == client ? server : client, 1, packet.bytes, packet.count);
    }
  }
  auto view = sized<riposte_session_view>();
  ASSERT_EQ(riposte_session_get(client, &view), RIPOSTE_OK);
  EXPECT_EQ(view.connection, RIPOSTE_CONNECTION_REFUSED);
  EXPECT_THAT(view.refusal, HasSubstr("ticket"));
  riposte_session_destroy(client);
  riposte_session_destroy(server);
}

}  // namespace
