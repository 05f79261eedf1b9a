#include <gtest/gtest.h>

#include <array>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "riposte/buffs.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

class BuffDice {
 public:
  explicit BuffDice(std::uint64_t seed) : seed_(seed) {}
  std::size_t below(std::size_t count) { return detail::draw_bits(seed_, 0, draws_++) % count; }
  std::string pick(std::initializer_list<const char*> words) { return words.begin()[below(words.size())]; }

 private:
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
};

constexpr std::size_t random_buffs = 12;
constexpr std::array<const char*, 6> watched_values{"maxHealth", "maxMana", "moveSpeed", "tenacity", "health", "mana"};

std::string random_buff(BuffDice& dice, std::size_t number, const std::string& attributes) {
  std::string xml = "<Buff id=\"b" + std::to_string(number) + "\" " + attributes + ">";
  for (int i = 0; i < 3; ++i) {
    xml += "<Modifier attribute=\"" + dice.pick({"maxMana", "moveSpeed", "tenacity"}) + "\" ";
    xml += dice.pick({R"(add="0.3333")", R"(add="-17.77")", R"(percent="13.37")", R"(percent="-70.01")",
                      R"(multiply="1.0101")", R"(multiply="0.7777")", R"(multiply="3.1415")", R"(add="{level / 7}")"});
    xml += dice.pick({"", "", R"( group="g")"}) + "/>";
  }
  return xml + R"(<Modifier attribute="maxHealth" percent=")" + dice.pick({"7.77", "-3.33"}) + "\"/>";
}

std::string with_two_units(const std::string& buffs) {
  return buffs + R"(<Flags>Stun</Flags><State id="Idle"/><State id="Stunned" flags="Stun" priority="9"/>
    <State id="Meek" priority="1" conflicts="Stun" onConflict="wait"/>
    <Effects id="purge"><Purge kind="any" count="2"/></Effects>
    <UnitType id="hero" base="Idle"><Base attribute="maxHealth" value="997"/><Base attribute="health" value="333.3333"/>
      <Base attribute="maxMana" value="301"/><Base attribute="mana" value="77"/><Base attribute="moveSpeed" value="333"/>
    </UnitType><Scenario ticks="1"><Unit id="a" type="hero"/><Unit id="b" type="hero"/></Scenario>)";
}

std::vector<std::string> values_of(const Play& play, const char* unit) {
  std::vector<std::string> values;
  for (const char* name : watched_values) values.push_back(play.value(unit, name));
  return values;
}

Input buff_input(const Play& play, const char* source, const char* holder, std::size_t number) {
  return {InputType::apply_buff, play.id(source), play.find<BuffId>("b" + std::to_string(number)), play.id(holder)};
}

TEST(BuffProperties, AttributesReturnExactlyToBase) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    BuffDice dice(seed);
    std::string buffs;
    for (std::size_t i = 0; i < random_buffs; ++i) {
      std::string attributes = "duration=\"" + std::to_string(1 + dice.below(6)) + "t\" ";
      attributes += dice.pick({"", R"(stacking="extend")", R"(stacking="stack" maxStacks="3" decay="1t")",
                               R"(stacking="ignore")", R"(stacking="replace")", R"(stacking="independent")"});
      attributes += dice.pick({"", R"( kind="debuff")", R"( kind="debuff" state="Meek")", R"( state="Stunned")"});
      buffs += random_buff(dice, i, attributes + " perSource=\"true\"");
      buffs += dice.pick({"", "", R"(<Immunity mode="dormant"/>)", R"(<Shield amount="1"/>)",
                          R"(<Modifier attribute="maxMana" set="0"/>)"});
      buffs += "</Buff>";
    }
    Play play(with_two_units(buffs));
    const std::vector<std::string> base = values_of(play, "a");
    for (int tick = 0; tick < 200; ++tick) {
      Input input = buff_input(play, dice.below(2) == 0 ? "a" : "b", "a", dice.below(random_buffs));
      if (dice.below(10) == 0) input = {InputType::run_effects, play.id("a"), play.find<EffectsId>("purge")};
      const std::size_t before = allocations();
      play.world.step({&input, 1});
      ASSERT_EQ(allocations(), before);
    }
    EXPECT_NE(values_of(play, "a"), base);
    for (int tick = 0; tick < 100; ++tick) play.world.step();
    EXPECT_EQ(buff_count(play.unit("a")), 0U);
    EXPECT_EQ(play.unit("a").stack_size(), 1U);
    EXPECT_EQ(values_of(play, "a"), base);
  }
}

TEST(BuffProperties, TheOrderOfArrivalNeverMatters) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    BuffDice dice(seed);
    std::string buffs;
    for (std::size_t i = 0; i < random_buffs; ++i) buffs += random_buff(dice, i, "") + "</Buff>";
    Play play(with_two_units(buffs));
    std::vector<Input> inputs;
    for (std::size_t i = 0; i < random_buffs; ++i) {
      inputs.push_back(buff_input(play, "a", "a", i));
      inputs.insert(inputs.begin() + static_cast<std::ptrdiff_t>(dice.below(inputs.size())),
                    buff_input(play, "b", "b", i));
    }
    play.step(inputs);
    EXPECT_EQ(values_of(play, "a"), values_of(play, "b"));
  }
}

TEST(BuffProperties, PercentModifiersComeAndGoAThousandTimes) {
  Play play(with_two_units(R"(<Buff id="b0" duration="1t"><Modifier attribute="moveSpeed" percent="33.3333"/>
                              <Modifier attribute="maxHealth" percent="-14.2857"/></Buff>)"));
  const std::vector<std::string> base = values_of(play, "a");
  for (int round = 0; round < 1000; ++round) {
    play.step({buff_input(play, "a", "a", 0)});
    ASSERT_EQ(play.value("a", "moveSpeed"), "443.9999");
    play.step();
  }
  EXPECT_EQ(values_of(play, "a"), base);
}

}  // namespace
}  // namespace riposte::test
