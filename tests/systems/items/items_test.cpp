// What scenarios cannot show: the messages of a load, the queries, storage and migration.

#include "riposte/items.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "riposte/reload.hpp"
#include "riposte/skills.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(ItemRules, AMistakeIsNamed) {
  const std::string common = R"(<State id="Idle"/><Skill id="bolt"/><Item id="gem"/><Buff id="b"><Var id="v"/></Buff>)";
  const auto effects = [](const std::string& body) { return "<Effects id=\"e\">" + body + "</Effects>"; };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"(<Item id="a" recipe="c"/><Item id="c" recipe="gem a"/>)", "leads round in a ring"},
      {R"(<Item id="a" recipe="bolt"/>)", R"("bolt" is a <Skill>, and not an <Item>)"},
      {R"(<Item id="bolt"/>)", "is already defined"},
      {R"(<Item id="a" extends="bolt"/>)", "no <Item> defines it"},
      {R"(<Item id="a" price="-1"/>)", "a price cannot be negative"},
      {R"(<Skill id="a" price="1"/>)", "price"},
      {R"(<Item id="a" uses="0"/>)", "needs maxUses and keepEmpty"},
      {R"(<Item id="a" keepEmpty="true"/>)", "needs maxUses and keepEmpty"},
      {R"(<Item id="a" uses="3" maxUses="2"/>)", "maxUses is less than uses"},
      {R"(<Item id="a" uses="1" maxUses="2" maxStack="2"/>)", "an item that stacks cannot"},
      {R"(<Item id="a" passive="b" maxStack="2"/>)", "its copies cannot each have a passive"},
      {R"(<Item id="a" level="{health}"/>)", "reads more than its holder's level"},
      {R"(<Item id="a" passive="b"><Value id="v" amount="1"/></Item>)", "is both a <Value> of the item and a <Var>"},
      {R"(<Item id="a" aim="none"><Autocast/></Item>)", "Autocast"},
      {R"(<Buff id="c"><Var id="a"/><Var id="b"/><Var id="c"/><Var id="d"/><Var id="e"/></Buff>
          <Item id="a" passive="c" uniquePassive="c"/>)",
       "a copy can keep 8"},
      {R"(<UnitType id="u" base="Idle" skills="gem"/>)", R"(is an item: list it in "items")"},
      {R"(<UnitType id="u" base="Idle" itemSlots="1" items="gem gem"/>)", "need 2 slots, and it has 1"},
      {R"(<UnitType id="u" base="Idle" itemSlots="60" backpackSlots="5"/>)", "at most 64 slots"},
      {R"(<UnitType id="u" base="Idle"/><Scenario ticks="1"><Unit id="a" type="u" items="gem"/></Scenario>)",
       "has no itemSlots"},
      {effects(R"(<GiveItem item="bolt"/>)"), "not an <Item>"},
      {effects(R"(<GiveItem item="gem" count="0"/>)"), "at least 1"},
      {effects(R"(<GiveItem item="gem" count="2" combine="true"/>)"), "takes no count"},
      {effects(R"(<GiveItem item="gem" payWith="maxHealth"/>)"), "is not a resource"},
      {effects(R"(<TakeItem slot="0"/>)"), "slots count from 1"},
      {effects(R"(<AddUses item="gem" amount="1"/>)"), "has no uses"},
      {effects(R"(<MoveItem item="gem"/>)"), R"(needs "to" or "toSlot")"},
      {effects(R"(<DropItem item="gem"/>)"), R"(needs a <UnitType> with loot="true")"},
      {effects(R"(<GrantSkill skill="gem"/>)"), "see <GiveItem>"},
      {effects(R"x(<Heal amount="{items(bolt)}"/>)x"), "not an <Item>"}};
  for (const auto& [xml, message] : cases) EXPECT_THAT(problems_of(common + xml), HasSubstr(message)) << xml;
  EXPECT_EQ(problems_of(common), "");
}

/// The parts that a patch may replace.
struct Armoury {
  std::string slots = R"(itemSlots="3" backpackSlots="1")";
  std::string variables = R"(<Var id="kills" value="1"/><Var id="other_count"/>)";
  std::string potion = R"(<Item id="potion" aim="none" uses="4" maxStack="2" price="40"><Heal amount="1"/></Item>)";
  std::string ring = R"(<Item id="ring" passive="ring" price="100"/>)";
  std::string scenario;

  [[nodiscard]] std::string xml() const {
    return R"(<State id="Idle"/><Attribute id="vigour"/><Signals>count</Signals>
      <Buff id="ring"><Modifier attribute="vigour" add="100"/></Buff>
      <Buff id="tally">)" +
           variables + R"(<Modifier attribute="vigour" add="{kills}" live="true"/>
        <On signal="count"><Script code="kills += 1"/></On></Buff>
      <Item id="tally" passive="tally" price="7"/><Item id="relic"/>
      <Item id="crown" recipe="tally tally" price="5"/><Item id="throne" recipe="crown relic"/>
      <UnitType id="sack" base="Idle" loot="true"/><UnitType id="hero" base="Idle" )" +
           slots + "/>" + potion + ring + scenario;
  }
};

/// `a` has a ring, two potions and, in its backpack, a tally at 3. Another at 3 lies on the ground.
Play stocked() {
  Armoury armoury;
  armoury.scenario = R"(<Scenario ticks="9"><Unit id="a" type="hero" items="tally*2 potion*2"/>
    <At tick="0" unit="a"><Signal signal="count"/><Signal signal="count"/><Cast skill="potion"/></At>
    <At tick="1" unit="a"><DropItem slot="2" x="30"/><MoveItem slot="1" toSlot="4"/><GiveItem item="ring"/></At>
  </Scenario>)";
  Play play(armoury.xml());
  play.through(1);
  return play;
}

std::vector<std::string> held_by(const World& world, UnitId unit) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < item_slot_count(*world.unit(unit)); ++i)
    names.emplace_back(world.rules().name(item_at(*world.unit(unit), i).item));
  return names;
}

TEST(ItemQueries, GiveTheSlotsTheGroundAndPrices) {
  const Play play = stocked();
  EXPECT_THAT(held_by(play.world, play.id("a")), ElementsAre("ring", "", "potion", "tally"));
  const ItemView potions = item_at(play.unit("a"), 2);
  EXPECT_EQ(std::tuple(potions.count, potions.uses, potions.max_uses, potions.active), std::tuple(2, 3, 4, true));
  EXPECT_EQ(potions.worth, Number::of(70));
  EXPECT_TRUE(item_at(play.unit("a"), 3).in_backpack && !item_at(play.unit("a"), 3).active);
  EXPECT_FALSE(item_at(play.unit("a"), 4).item);
  EXPECT_EQ(skill_of(play.unit("a"), potions.item).level, 1);

  const std::vector<GroundItem> ground = ground_items(play.world);
  ASSERT_EQ(ground.size(), 1U);
  EXPECT_EQ(ground[0].copy.item, play.find<SkillId>("tally"));
  EXPECT_EQ(ground[0].position, Vec3{Number::of(30)});

  const ItemInfo crown = item_info(play.world.rules(), play.find<SkillId>("crown")).value();
  EXPECT_EQ(std::tuple(crown.price, crown.full_price, crown.recipe.size(), crown.for_sale),
            std::tuple(Number::of(5), Number::of(19), 2U, true));
  EXPECT_FALSE(item_info(play.world.rules(), SkillId{999}));
  EXPECT_EQ(quote_of(play.unit("a"), play.find<SkillId>("crown")).price, Number::of(12));
  const Verdict throne = quote_of(play.unit("a"), play.find<SkillId>("throne")).verdict;
  EXPECT_EQ(std::tuple(throne.reason, throne.by), std::tuple(Reason::not_for_sale, Ref(play.find<SkillId>("relic"))));
  EXPECT_EQ(quote_of(play.unit("a"), {}).verdict.reason, Reason::unknown_definition);
}

class ItemMigration : public testing::Test {
 protected:
  /// Moves to the patched rules, and then runs these effects on `a`.
  void patch(Armoury armoury, const std::string& then = "") {
    armoury.scenario = R"(<Effects id="then">)" + then + "</Effects>";
    const auto accept = [&](const MigrationReport& report) {
      for (const MigrationLoss& loss : report.losses) losses += to_string(loss) + '\n';
      return true;
    };
    ASSERT_EQ(reload_rules(play.world, rules_of(armoury.xml()), accept).reason, "");
    const Input input{InputType::run_effects, a, play.find<EffectsId>("then")};
    play.world.step({&input, 1});
  }
  [[nodiscard]] std::int64_t vigour() const {
    return play.world.unit(a)->value(play.find<AttributeId>("vigour")).floor();
  }

  Play play = stocked();
  UnitId a = play.id("a");
  std::string losses;
  const std::string unpack = R"(<MoveItem item="tally" toSlot="2"/>)";
};

TEST_F(ItemMigration, ASavedWorldLoadsAsItWas) {
  World loaded(play.world.rules());
  ASSERT_EQ(load_world(loaded, store_world(play.world)).reason, "");
  EXPECT_EQ(loaded.checksum(), play.world.checksum());
}

TEST_F(ItemMigration, NewItemsAndReorderedVariablesLoseNothing) {
  Armoury patched;
  patched.variables = R"(<Var id="other_count"/><Var id="kills" value="1"/>)";
  patched.ring += R"(<Item id="amulet"/>)";
  patch(patched, unpack);
  EXPECT_EQ(losses, "");
  EXPECT_THAT(held_by(play.world, a), ElementsAre("ring", "tally", "potion", ""));
  EXPECT_EQ(vigour(), 103);
  EXPECT_EQ(ground_items(play.world).at(0).copy.item, play.find<SkillId>("tally"));
}

TEST_F(ItemMigration, APassiveWithANewVariableStartsAfresh) {
  Armoury patched;
  patched.variables += R"(<Var id="more" value="5"/>)";
  patch(patched, unpack);
  EXPECT_THAT(losses, HasSubstr("its passive starts afresh"));
  EXPECT_EQ(vigour(), 101);
}

TEST_F(ItemMigration, TheBackpackStaysTheBackpack) {
  patch({.slots = R"(itemSlots="5" backpackSlots="1")"});
  EXPECT_EQ(losses, "");
  EXPECT_THAT(held_by(play.world, a), ElementsAre("ring", "", "potion", "", "", "tally"));
}

TEST_F(ItemMigration, ACopyWhoseSlotIsGoneTakesAFreeOne) {
  patch({.slots = R"(itemSlots="3")"});
  EXPECT_EQ(losses, "");
  EXPECT_THAT(held_by(play.world, a), ElementsAre("ring", "tally", "potion"));
  EXPECT_EQ(vigour(), 103);
}

TEST_F(ItemMigration, WithNoSlotsLeftTheLossIsReported) {
  patch({.slots = ""});
  EXPECT_THAT(losses, HasSubstr(R"(the item "ring" is dropped: no slot is left)"));
  EXPECT_EQ(vigour(), 0);
}

TEST_F(ItemMigration, AnItemThatIsGoneTakesItsPassiveWithIt) {
  for (const char* ring : {"", R"(<Skill id="ring"/>)"}) {
    play = stocked();
    losses.clear();
    patch({.ring = ring});
    EXPECT_THAT(losses, HasSubstr("items[0]"));
    EXPECT_THAT(held_by(play.world, a), ElementsAre("", "", "potion", "tally"));
    EXPECT_EQ(vigour(), 0);
  }
}

TEST_F(ItemMigration, APassiveAndUsesFollowThePatch) {
  patch({.potion = R"(<Item id="potion" uses="2" maxStack="2"/>)", .ring = R"(<Item id="ring" passive="tally"/>)"});
  EXPECT_THAT(losses, HasSubstr("lowered from 3 to 2"));
  EXPECT_EQ(item_at(*play.world.unit(a), 2).uses, 2);
  EXPECT_EQ(vigour(), 1);
}

}  // namespace
}  // namespace riposte::test
