#include <gmock/gmock.h>

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "cli/shell.hpp"
#include "riposte/rules.hpp"
#include "sim/access.hpp"
#include "xml/table_export.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

const std::string heroes = R"(<Riposte format="2" tickRate="10">
  <State id="Idle"/><Attribute id="armour"/>
  <Skill id="bolt" aim="unit" cooldown="10/9/8s" range="500"><Value id="damage" amount="1"/><Value id="twice" amount="{2 * level}"/>
    <Damage amount="{2 * damage}"/></Skill>
  <Skill id="刺" aim="unit" cooldown="10s"><Value id="damage" amount="7"/><Damage amount="{damage}"/></Skill>
  <Skill id="big_bolt" extends="bolt"/>
  <UnitType id="hero" base="Idle" skills="bolt 刺"><Base attribute="maxHealth" value="200"/></UnitType>
</Riposte>)";

/// The rules above with one sheet.
struct WithSheet {
  explicit WithSheet(const std::string& sheet, const std::string& table = "of='Skill'",
                     const std::string& base = heroes) {
    const std::map<std::string, std::string> files{
        {"main.xml",
         "<Riposte tickRate='10'><Include path='heroes.xml'/><Table path='s.csv' " + table + "/></Riposte>"},
        {"heroes.xml", base},
        {"s.csv", sheet}};
    const LoadResult loaded =
        load_rules("main.xml", {.read_file = [&](const std::string& path) { return files.at(path); }});
    for (const Diagnostic& diagnostic : loaded.diagnostics) problems += to_string(diagnostic) + "\n";
    rules = loaded.rules;
  }

  /// The cells that are not empty in a row of the export, as "title=value".
  [[nodiscard]] std::string row(const std::string& id, const std::string& element = "Skill") const {
    if (!rules) return problems;
    std::string text;
    const auto grid = detail::table_of(detail::Access::set(*rules), element, text);
    for (const auto& cells : grid) {
      for (std::size_t i = 1; cells[0] == id && i < cells.size(); ++i) {
        if (!cells[i].empty()) text += (text.empty() ? "" : " ") + grid[0][i] + "=" + cells[i];
      }
    }
    return text;
  }
  [[nodiscard]] std::uint64_t hash() const {
    EXPECT_EQ(problems, "");
    return rules ? rules->hash() : 0;
  }

  std::optional<Rules> rules;
  std::string problems;
};

TEST(Table, ACellSetsAnAttributeAValueOrOneLevel) {
  const WithSheet loaded("id,cooldown.2,damage.1,damage.2,range\nbolt,1.5s,20,42.5,\n刺,,20,,150\n");
  EXPECT_EQ(loaded.row("bolt"),
            "cooldown.1=10s cooldown.2=1.5s cooldown.3=8s damage.1=20 damage.2=42.5 range=500 twice={2 * level}");
  EXPECT_EQ(loaded.row("big_bolt"), loaded.row("bolt"));
  EXPECT_EQ(loaded.row("刺"), "cooldown.1=10s cooldown.2=10s cooldown.3=10s damage.1=20 damage.2=7 range=150");
}

TEST(Table, ACellSetsAUnitTypesBase) {
  EXPECT_EQ(WithSheet("id,maxHealth.2,armour,maxBuffs\nhero,260,3,12\n", "of='UnitType'").row("hero", "UnitType"),
            "armour=3 maxBuffs=12 maxHealth.1=200 maxHealth.2=260");
}

TEST(Table, ARowKeepsItsNumberWhenItsParentsRowChanges) {
  const WithSheet loaded("id,range\nbig_bolt,500\nbolt,300\n");
  EXPECT_THAT(loaded.row("big_bolt"), HasSubstr("range=500"));
  EXPECT_THAT(loaded.row("bolt"), HasSubstr("range=300"));
}

TEST(Table, AValueWinsItsNameAndAPrefixChoosesOrAdds) {
  const std::string base = "<Riposte><Skill id='a' range='1'><Value id='range' amount='2'/></Skill></Riposte>";
  EXPECT_EQ(WithSheet("id,range\na,5\n", "of='Skill'", base).row("a"), "Skill:range=1 range=5");
  EXPECT_EQ(WithSheet("id,Skill:range,Value:extra\na,5,6\n", "of='Skill'", base).row("a"),
            "Skill:range=5 extra=6 range=2");
}

TEST(Table, ASheetAsSpreadsheetsSaveItGivesTheSameRules) {
  const std::uint64_t clean =
      WithSheet("id,cooldown,damage.1,damage.2,toggle\nbolt,1.5s,20,42.5,true\n刺,1s,0.125,,\n").hash();
  EXPECT_NE(clean, WithSheet("id\n").hash());
  for (const std::string saved : {
           "\xEF\xBB\xBFid,cooldown,damage.1,damage.2,toggle\r\nbolt,1.5s,20,42.50,TRUE\r\n刺,1s,0.125",
           "id;cooldown;damage.1;damage.2;toggle\nbolt;1,5s;20;42,5;true\n刺;1s;0,125;;\n",
           "\"ID\",\"Cooldown\",\"DAMAGE.1\",Damage.2,Toggle\n\"bolt\",'1.5s,\"20\",\"42,5\",true\n刺,1s,\"0,125\",,\n",
           ("Skills, by id,,\n\n,id , damage.2,# why,damage.1,cooldown,toggle,\n,,,\n, 刺 ,,\"a "
            "\"\"jab\"\",\nweak\",0.125,1s\n"
            ",,,just a note\n,# removed,1\n,bolt,42.5,,20,1.5s,true,\n\n"),
           "sep=\t\rid\tcooldown\tdamage.1\tdamage.2\ttoggle\rbolt\t1.5s\t20\t42.5\ttrue\r刺\t1s\t0.125\r",
       }) {
    EXPECT_EQ(WithSheet(saved).hash(), clean) << saved;
  }
  EXPECT_EQ(WithSheet("id,range\n\xB4\xCC,9\n", "of='Skill' encoding='GBK'").hash(),
            WithSheet("id,range\n刺,9\n").hash());
  EXPECT_EQ(WithSheet(std::string("\xFF\xFEi\0d\0\t\0r\0a\0n\0g\0e\0\n\0\x3A\x52\t\0"
                                  "9\0",
                                  26))
                .hash(),
            WithSheet("id,range\n刺,9\n").hash());
}

TEST(Table, EachMistakeIsNamedWithItsRowAndColumn) {
  const std::pair<std::string, std::string> cases[] = {
      {"id,range\nblot,1\n", "s.csv:2:1: no <Skill> has the id \"blot\"; did you mean \"bolt\"?"},
      {"id,damgae\n", "s.csv:1:2: unknown column \"damgae\"; did you mean \"damage\"?"},
      {"id,remarks\n", "s.csv:1:2: unknown column \"remarks\"; a column of notes starts with #"},
      {"id,range,range\n", "s.csv:1:3: column \"range\" is repeated"},
      {"id,range,Range\nbolt,1,2\n", "s.csv:2:3: this row gives \"range\" twice"},
      {"id,damage,damage.1\nbolt,1,2\n", "s.csv:2:3: this row gives \"damage\" twice"},
      {"id,range\nbolt,1\n\nbolt,2\n", "s.csv:4:1: \"bolt\" is repeated; it already has row 2"},
      {"id,range\n,1\n", "s.csv:2:1: this row has no id"},
      {"id,range\nbolt,1,5\n", "s.csv:2:3: \"5\" has no header"},
      {"id,twice\n刺,1\n", "s.csv:2:2: \"刺\" has nothing for column \"twice\""},
      {"id,damage\nbolt,10/9/2008\n", "s.csv:2:2: \"10/9/2008\" looks like a date"},
      {"id,damage\nbolt,10/09/08\n", "s.csv:2:2: \"10/09/08\" looks like a date"},
      {"id,damage\nbolt,9-Oct\n", "s.csv:2:2: \"9-Oct\" looks like a date"},
      {"id;damage\nbolt;10.09.2008\n", "s.csv:2:2: \"10.09.2008\" looks like a date"},
      {"id,damage\nbolt,\"1,500\"\n", "s.csv:2:2: \"1,500\" may have a decimal mark or a thousands separator"},
      {"id;damage\nbolt;1.500\n", "s.csv:2:2: \"1.500\" may have a decimal mark or a thousands separator"},
      {"id,cooldown.2\nbolt,7\n", "s.csv:2:2: \"7\" has no unit"},
      {"id,cooldown\nbolt,7\n", "s.csv:2:2: cooldown=\"7\" has no unit"},
      {"id,range,damage\nbolt,1,lots\n", "s.csv:2:3: amount=\"lots\" is not a number"},
      {"id,damage.1\nbolt,1/2\n", "s.csv:2:2: \"1/2\" is not one number or time"},
      {"id,twice.2\nbolt,1\n", "s.csv:2:2: the value is a formula"},
      {"id,charges.2\nbolt,1\n", "s.csv:2:2: level 1 has no value"},
      {"id,aim.2\n", "s.csv:1:2: \"aim\" cannot vary by level"},
      {"id,range\nbolt,\"1\n", "s.csv:2:2: the quote that opens this cell is never closed"},
      {"id,range\nbolt,\"1\"2\n", "s.csv:2:2: there is text after this cell's closing quote"},
      {"name,range\nbolt,1\n", "s.csv:1:1: there is no header"},
      {"id,range\n\xB4\xCC,9\n", "s.csv:2:1: these bytes are not UTF-8"},
      {"PK\3\4", "s.csv:1:1: this is a workbook"},
      {"id,range\nbolt" + std::string(20'000, ','), "s.csv:2:16385: this row has more than the limit of 16384 columns"},
  };
  for (const auto& [sheet, message] : cases) {
    const WithSheet loaded(sheet);
    EXPECT_THAT(loaded.problems, testing::StartsWith(message));
    EXPECT_FALSE(loaded.rules);
  }
  EXPECT_THAT(WithSheet("id\n", "of='Skills'").problems, HasSubstr("no table of \"Skills\"; did you mean \"Skill\"?"));
}

class TableCommand : public Shell {
 protected:
  TableCommand() {
    write("heroes.xml", heroes);
    write("s.csv", "id,damage.1,damage.2\nbolt,10,20\n");
    write("game.xml", R"(<Riposte format="2" tickRate="10"><Include path="heroes.xml"/><Table path="s.csv" of="Skill"/>
      <UnitType id="hero" override="true"><Base attribute="maxHealth" value="300"/></UnitType>
      <Scenario ticks="2"><Unit id="a" type="hero" team="1" level="2"/><Unit id="b" type="hero" team="2"/>
        <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At><Expect tick="1" unit="b" that="health == 260"/>
      </Scenario></Riposte>)");
  }
};

TEST_F(TableCommand, WritesAColumnForEachLevel) {
  EXPECT_EQ(riposte("table game.xml --of Skill").out,
            "\xEF\xBB\xBFid,cooldown.1,cooldown.2,cooldown.3,damage.1,damage.2,range,twice\n"
            "bolt,10s,9s,8s,10,20,500,{2 * level}\n刺,10s,10s,10s,7,7,,\nbig_bolt,10s,9s,8s,10,20,500,{2 * level}\n");
  EXPECT_EQ(riposte("table game.xml --of Skill --output s.csv").code, 2);
  EXPECT_THAT(riposte("table game.xml --of Spell").err, HasSubstr("Skill"));
}

TEST_F(TableCommand, ExportedTextStaysText) {
  write("odd.xml", "<Riposte><Buff id='=1+1' duration='1s'/><Buff id='007' duration='2s'/></Riposte>");
  EXPECT_EQ(riposte("table odd.xml --of Buff --output odd.csv").code, 0);
  EXPECT_EQ(read("odd.csv"), "id,duration\n'=1+1,1s\n'007,2s\n");
  write("back.xml", "<Riposte><Include path='odd.xml'/><Table path='odd.csv' of='Buff'/></Riposte>");
  EXPECT_EQ(riposte("check back.xml").code, 0);
}

TEST_F(TableCommand, ReadingTheRosterBackChangesNothing) {
  const std::string match = RIPOSTE_SOURCE_DIR "/configs/moba/match.xml";
  const Rules plain = load_rules(match).rules.value();
  std::string tables;
  for (const std::string element :
       {"Skill", "Buff", "UnitType", "Weapon", "Projectile", "Zone", "State", "Attribute"}) {
    ASSERT_EQ(riposte("table \"" + match + "\" --output " + element + ".csv --of " + element).code, 0);
    tables += "<Table path='" + element + ".csv' of='" + element + "'/>";
  }
  EXPECT_THAT(read("Skill.csv"), HasSubstr("cooldown"));
  write("back.xml", "<Riposte tickRate='" + std::to_string(plain.tick_rate()) + "'><Include path='" + match + "'/>" +
                        tables + "</Riposte>");
  const LoadResult back = load_rules((folder / "back.xml").string());
  ASSERT_TRUE(back.rules) << to_string(back.diagnostics.at(0));
  EXPECT_EQ(back.rules->hash(), plain.hash());
}

TEST_F(TableCommand, SetComesBeforeTablesAndOverrides) {
  EXPECT_EQ(riposte("run game.xml").code, 0);
  EXPECT_THAT(riposte("run game.xml --set \"bolt/Value[damage].amount=50\"").err, HasSubstr("health = 200"));
  EXPECT_THAT(riposte("run game.xml --set \"hero/Base[maxHealth].value=90\"").err, HasSubstr("health = 50"));
  EXPECT_THAT(
      riposte("explain game.xml --unit b --tick 1 --attribute maxHealth --set \"hero/Base[maxHealth].value=91\"").out,
      HasSubstr("91"));
  EXPECT_THAT(riposte("check game.xml --set bolt.cooldown=8").err, HasSubstr("note: changed by --set bolt.cooldown=8"));
  EXPECT_THAT(riposte("check game.xml --set blot.range=8").err, HasSubstr("names no element"));
  EXPECT_THAT(riposte("run game.xml --set bolt.range=8 --set bolt.range=9").err, HasSubstr("given twice"));
}

}  // namespace
}  // namespace riposte::test
