// The C forms of items, maps, vision, scenarios, the small way in and control nodes.

#include <gmock/gmock.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "bindings/c_calls.hpp"

namespace riposte::test {
namespace {

using CReach = CWorld;

TEST_F(CReach, ReadsTheInventoryTheShopAndTheGround) {
  load(R"(<Include path="configs/stock/shop.xml"/>
    <Item id="sword" price="400"/><Item id="claymore" price="200" recipe="sword sword"/>
    <Item id="potion" price="50" uses="2" aim="none"><Heal amount="40"/></Item><Skill id="punch"/>
    <Effects id="drop"><DropItem item="potion"/></Effects>
    <UnitType id="hero" base="Idle" itemSlots="3" items="sword potion"/>)");
  const riposte_unit_id hero = spawn("hero");
  const riposte_ref claymore = find(RIPOSTE_KIND_SKILL, "claymore");
  EXPECT_EQ(ask<riposte_unit_view>(riposte_unit_get, world, hero).item_count, 3U);
  const auto potion = ask<riposte_item_view>(riposte_unit_item, world, hero, 1U);
  EXPECT_EQ(potion.uses, 2);
  EXPECT_EQ(ask<riposte_verdict>(riposte_unit_check_skill, world, hero, potion.item).reason, RIPOSTE_REASON_NONE);
  EXPECT_EQ(ask<riposte_item_info>(riposte_rules_item, rules, claymore).full_price, 1000 * RIPOSTE_ONE);
  EXPECT_STREQ(riposte_rules_name(rules, ask<riposte_ref>(riposte_rules_item_part, rules, claymore, 1U)), "sword");
  EXPECT_EQ(ask<riposte_quote>(riposte_unit_quote, world, hero, claymore).price, 600 * RIPOSTE_ONE);
  EXPECT_ANY_THROW(ask<riposte_item_info>(riposte_rules_item, rules, find(RIPOSTE_KIND_SKILL, "punch")));

  riposte_input gold{sizeof gold, RIPOSTE_INPUT_SET_VALUE, hero, find(RIPOSTE_KIND_ATTRIBUTE, "gold")};
  gold.amount = 450 * RIPOSTE_ONE;
  must(riposte_world_apply(world, &gold, nullptr));
  std::string shop;
  riposte_ref item{};
  riposte_verdict verdict{sizeof verdict};
  const riposte_ref buy = find(RIPOSTE_KIND_ORDER, "buy");
  for (std::uint32_t i = 0; riposte_unit_order_choice(world, hero, buy, i, &item, &verdict) == RIPOSTE_OK; ++i)
    shop += std::string(riposte_rules_name(rules, item)) + ":" + riposte_reason_name(verdict.reason) + " ";
  EXPECT_EQ(shop, "claymore:noResource potion:none sword:none ");

  std::array<riposte_input, 64> orders{{{sizeof(riposte_input)}}};
  const auto count = ask<std::uint32_t>(riposte_world_legal_orders, world, hero, orders.data(), 64U);
  ASSERT_LT(count, 64U);
  EXPECT_EQ(orders[0].what.value, potion.item.value);
  EXPECT_EQ(orders[count - 1].type, RIPOSTE_INPUT_ISSUE);
  EXPECT_EQ(ask<riposte_verdict>(riposte_world_check, world, &orders[count - 1]).reason, RIPOSTE_REASON_NONE);

  apply(RIPOSTE_INPUT_RUN_EFFECTS, hero, find(RIPOSTE_KIND_EFFECTS, "drop"));
  riposte_unit_id sack = 0;
  EXPECT_EQ(ask<riposte_item_view>(riposte_world_ground_item, world, 0U, &sack).item.value, potion.item.value);
  EXPECT_STREQ(riposte_rules_name(rules, ask<riposte_unit_view>(riposte_unit_get, world, sack).type), "dropped_item");
}

TEST_F(CReach, ReadsTheMapAndTheFog) {
  load(R"(<Attribute id="sight" default="1000"/><Vision sight="sight"/><Map cell="100"><Row cells="...#*"/></Map>
    <State id="Idle"/><UnitType id="hero" base="Idle"/>)");
  const riposte_unit_id hero = spawn("hero");
  const auto grid = ask<riposte_cell_grid>(riposte_rules_map, rules);
  EXPECT_EQ(grid.columns, 5);
  EXPECT_EQ(ask<riposte_cell_view>(riposte_rules_cell, rules, 4, 0).ground, RIPOSTE_GROUND_BRUSH);
  EXPECT_TRUE(riposte_rules_has_vision(rules));
  EXPECT_TRUE(ask<riposte_bool>(riposte_world_team_sees, world, std::int16_t{1}, hero));
  EXPECT_FALSE(ask<riposte_bool>(riposte_world_team_sees, world, std::int16_t{2}, hero));
  const riposte_vec3 behind{200 * RIPOSTE_ONE, 0, 0};
  EXPECT_FALSE(ask<riposte_bool>(riposte_world_team_sees_point, world, std::int16_t{1}, &behind, 0));
  std::array<std::uint8_t, 5> fog{};
  EXPECT_EQ(riposte_world_fog(world, 1, &grid, fog.data(), 4), RIPOSTE_INVALID_ARGUMENT);
  must(riposte_world_fog(world, 1, &grid, fog.data(), fog.size()));
  EXPECT_THAT(fog, testing::ElementsAre(255, 255, 255, testing::_, 0));
}

TEST_F(CReach, ATerrainsVariantServesAUnitThatPassesItsFlag) {
  load(R"(<Flags>Tree</Flags><State id="Idle"/><State id="Ghost" passes="Tree"/>
    <Effects id="hop"><Teleport x="100" y="0"/></Effects><UnitType id="u" base="Idle"/>)");
  riposte_terrain open{.size = sizeof open, .flag = "Tree"};
  riposte_terrain closed{.size = sizeof closed, .variants = &open, .variant_count = 1};
  closed.sweep = [](void*, const riposte_vec3* from, const riposte_vec3*, riposte_number, riposte_vec3* answer) {
    *answer = *from;
  };
  const riposte_world_options options{.size = sizeof options, .terrain = &closed};
  riposte_world_destroy(std::exchange(world, nullptr));
  must(riposte_world_create(rules, &options, &world));
  const riposte_unit_id unit = spawn("u");
  const auto hop = [&] {
    apply(RIPOSTE_INPUT_RUN_EFFECTS, unit, find(RIPOSTE_KIND_EFFECTS, "hop"));
    return ask<riposte_unit_view>(riposte_unit_get, world, unit).position.x / RIPOSTE_ONE;
  };
  EXPECT_EQ(hop(), 0);
  apply(RIPOSTE_INPUT_PUSH_STATE, unit, find(RIPOSTE_KIND_STATE, "Ghost"));
  EXPECT_EQ(hop(), 100);

  open.variants = &open;
  open.variant_count = 1;
  EXPECT_ANY_THROW(ask<riposte_world*>(riposte_world_create, rules, &options));
  EXPECT_THAT(riposte_last_error(), testing::HasSubstr("more than 8 deep"));
}

TEST_F(CReach, RunsANamedScenarioWithAControlNode) {
  riposte_extension last{sizeof last, RIPOSTE_ROLE_CONTROL, "Last"};
  last.run = [](void*, const riposte_call* call, riposte_state_hook, int64_t*) {
    return riposte_call_tick_child(call, riposte_call_child_count(call) - 1);
  };
  load(R"(<State id="Idle"/><Skill id="s"><Last><Damage amount="1"/><Damage amount="7"/></Last></Skill>
    <UnitType id="u" base="Idle" skills="s"/><Scenario id="idle" ticks="1"/>
    <Scenario id="cast" ticks="3"><Unit id="a" type="u"/><At tick="0" unit="a"><Cast skill="s"/></At>
      <Expect tick="1" unit="a" that="health == 93"/><Expect tick="2" unit="a" that="health == 1"/></Scenario>)",
       {.extension_count = 1, .extensions = &last, .scenario = "cast"});
  EXPECT_EQ(riposte_rules_scenario_count(rules), 2U);
  EXPECT_STREQ(riposte_rules_scenario_name(rules, 0), "idle");
  EXPECT_THAT(riposte_rules_declarations(rules), testing::HasSubstr(R"(id="Last" kind="control")"));
  std::vector<std::string> failures;
  riposte_scenario_options options{.size = sizeof options, .sync_ticks = 3, .user = &failures};
  options.failure = [](void* user, const char*, uint32_t, uint32_t, const char* message, riposte_bool) {
    static_cast<std::vector<std::string>*>(user)->emplace_back(message);
  };
  const auto result = ask<riposte_scenario_result>(riposte_rules_run_scenario, rules, &options);
  EXPECT_EQ((std::array<std::uint32_t, 3>{result.held, result.failed, result.passed}),
            (std::array<std::uint32_t, 3>{1, 1, 0}));
  EXPECT_THAT(failures, testing::ElementsAre(testing::HasSubstr("health == 1")));
}

TEST_F(CReach, AppliesWhileItReadsEventsAndRecapsTheDeath) {
  load(R"(<State id="Idle"/><Effects id="hurt"><Damage amount="60"/><Damage amount="70"/></Effects>
    <UnitType id="u" base="Idle" host="health"/>)");
  const riposte_unit_id unit = spawn("u");
  auto* history = ask<riposte_history*>(riposte_history_create, rules, 0);
  const riposte_input hurt{sizeof hurt, RIPOSTE_INPUT_RUN_EFFECTS, unit, find(RIPOSTE_KIND_EFFECTS, "hurt")};
  must(riposte_world_step(world, &hurt, 1));
  auto* before = ask<riposte_world*>(riposte_world_clone, world);
  const riposte_input kill{sizeof kill, RIPOSTE_INPUT_KILL, unit};
  std::vector<std::string> kills;
  riposte_event event{sizeof event};
  for (std::uint32_t i = 0; riposte_world_event(world, i, &event) == RIPOSTE_OK; ++i) {
    must(riposte_history_add(history, &event));
    if (event.type != RIPOSTE_EVENT_DAMAGED) continue;
    kills.emplace_back(riposte_world_apply(world, &kill, nullptr) == RIPOSTE_REFUSED ? riposte_last_error() : "done");
  }
  EXPECT_THAT(kills, testing::ElementsAre("done", "the input was refused: dead"));

  std::array<const void*, 2> bytes{};
  const auto left = ask<std::uint64_t>(riposte_world_store, before, bytes.data());
  const auto right = ask<std::uint64_t>(riposte_world_store, world, &bytes[1]);
  EXPECT_FALSE(ask<riposte_comparison_view>(riposte_recordings_compare, bytes[0], left, bytes[0], left).diverged);
  EXPECT_EQ(ask<riposte_comparison_view>(riposte_recordings_compare, bytes[0], left, bytes[1], right).unit, unit);
  EXPECT_ANY_THROW(ask<riposte_comparison_view>(riposte_recordings_compare, bytes[0], left, "junk", 4U));

  must(riposte_world_step(world, nullptr, 0));
  must(riposte_history_add_step(history, world));
  EXPECT_EQ(ask<riposte_recap_view>(riposte_history_recap, history, unit).total, 130 * RIPOSTE_ONE);
  EXPECT_EQ(ask<riposte_recap_damage>(riposte_history_damage, history, unit, 0U).hits, 2);
  riposte_history_destroy(history);
  riposte_world_destroy(before);
}

TEST_F(CReach, RefusesADefinitionOfTheWrongKindOrOfOtherRules) {
  load(R"(<State id="Idle"/><Skill id="s"/><UnitType id="u" base="Idle"/>)");
  const riposte_unit_id unit = spawn("u");
  riposte_aim_view aim{sizeof aim};
  for (const riposte_ref wrong :
       {find(RIPOSTE_KIND_STATE, "Idle"), riposte_ref{RIPOSTE_KIND_SKILL, 2}, riposte_ref{}}) {
    EXPECT_EQ(riposte_unit_aim(world, unit, wrong, &aim), RIPOSTE_INVALID_ARGUMENT);
    EXPECT_STREQ(riposte_last_error(), "the definition is no skill of these rules");
    EXPECT_STREQ(riposte_rules_text(rules, wrong, "name", nullptr), "");
  }
}

}  // namespace
}  // namespace riposte::test
