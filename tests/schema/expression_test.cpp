#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <initializer_list>
#include <random>
#include <utility>

#include "schema/expressions/code.hpp"
#include "support/expression_bench.hpp"

namespace riposte::detail {
namespace {

class Expression : public testing::Test {
 protected:
  using Cases = std::initializer_list<std::pair<std::string, std::string>>;

  void expect_values(Cases cases, Syntax syntax = Syntax::formula) {
    for (const auto& [text, value] : cases) EXPECT_EQ(bench.run(text, syntax), value) << text;
  }
  void expect_problems(Cases cases, Syntax syntax = Syntax::formula) {
    for (const auto& [text, cause] : cases) {
      EXPECT_THAT(bench.run(text, syntax), testing::HasSubstr(cause)) << text.substr(0, 80);
    }
  }

  test::ExpressionBench bench;
};

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST_F(Expression, OperatorsBindAsInPython) {
  expect_values({{"2 + 3 * 4", "14"},
                 {"10 - 3 - 2", "5"},
                 {"100/4/5", "5"},
                 {"-(1 + 2) * -2", "6"},
                 {"-7.5 % 2", "-1.5"},
                 {"not 1 == 2", "1"},
                 {"!1 == 2", "0"},
                 {"1 or 0 and 0", "1"},
                 {"5 and 7", "1"},
                 {"3 > 2 > 1", "1"},
                 {"0 ? 1 : 0 ? 2 : 3", "3"},
                 {"6 & 3 == 2", "1"},
                 {"{ True and not FALSE }", "1"},
                 {"1e3 + 25e-2 + .5 + 0x10", "1016.75"}});
}

TEST_F(Expression, ArithmeticRoundsSaturatesAndNeverFails) {
  expect_values({{"2 / 3", "0.6667"},
                 {"-0.0001 * 0.5", "-0.0001"},
                 {"1 / 0", "0"},
                 {"1 % 0", "0"},
                 {"1e14 * 1e14", "922337203685477.5807"},
                 {"(-1e14 * 1e14) % -0.0001", "0"},
                 {"sqrt(-1)", "0"},
                 {"pow(10, 1e14)", "922337203685477.5807"},
                 {"pow(0.1, 1e14)", "0"},
                 {"pow(-8, 0.5)", "0"},
                 {"pow(0, -1)", "0"}});
}

TEST_F(Expression, HasTheUsualFunctions) {
  expect_values({{"min(4, 2, 3)", "2"},
                 {"max(4, 2, 9)", "9"},
                 {"clamp(7, 1, 5)", "5"},
                 {"lerp(10, 20, 0.25)", "12.5"},
                 {"abs(-2) + sign(-9)", "1"},
                 {"floor(-1.5)", "-2"},
                 {"ceil(1.2)", "2"},
                 {"round(2.5)", "3"},
                 {"sin(30) + cos(60)", "1"},
                 {"atan2(1, -1)", "135"},
                 {"if(0, 1, 2)", "2"},
                 {"pow(-2, 3)", "-8"},
                 {"pow(2, 40)", "1099511627776"},
                 {"pow(2, -2)", "0.25"},
                 {"tickRate", "30"}});
}

TEST_F(Expression, PowersAreRightToTheLastPlace) {
  for (Number base = Number::ratio(1, 2); base < Number::of(3); base += Number::ratio(7, 100)) {
    for (Number exponent = Number::of(-6); exponent < Number::of(6); exponent += Number::ratio(3, 10)) {
      ASSERT_NEAR(power(base, exponent).to_double(), std::pow(base.to_double(), exponent.to_double()), 0.0000502);
    }
  }
}

TEST_F(Expression, ALevelPicksFromAListWhoseLastValueRepeats) {
  for (const auto& [level, value] : {std::pair{-1, "80"}, {1, "80"}, {2, "160"}, {3, "-240.5"}, {99, "-240.5"}}) {
    bench.call.context.level = static_cast<std::int16_t>(level);
    expect_values({{"80/160 / -240.5", value}, {"{0 + byLevel(80, 160, -240.5) * 1}", value}}, Syntax::number);
  }
}

TEST_F(Expression, WhatIsKnownAtLoadIsFolded) {
  EXPECT_TRUE(bench.compiled("max(1, 2) * sqrt(16) > 3 ? 1 : health").is_constant());
  EXPECT_TRUE(bench.compiled("5/5/5", Syntax::number).is_constant());
  EXPECT_FALSE(bench.compiled("random()").is_constant());
}

TEST_F(Expression, ScriptsAssignInOrderAndGiveTheirLastValue) {
  expect_values({{"n := 2; n += 3; n *= 4; n -= 2; n /= 3;", "6"},
                 {"n = n ^ 3; n | 8", "13"},
                 {"~n", "-6"},
                 {"@mode := 'open'; @mode == \"open\" && @mode != 'shut'", "1"},
                 {"health := health + 1; health - self.health", "1"},
                 {"foe := target; foe.maxHealth", "100"}},
                Syntax::script);
  EXPECT_THAT(declared_by("a := 1; b = 2; c:='d := 3'"), testing::ElementsAre("a", "c"));
  EXPECT_EQ(variables_of(bench.compiled("foe")), 4U);
}

TEST_F(Expression, TellsWhatItReads) {
  const Reads own = reads_of(bench.compiled("mana + self.health * health"));
  EXPECT_THAT(own.attributes, testing::ElementsAre(attributes::health, attributes::mana));
  EXPECT_FALSE(own.other_units || own.anything_else);
  EXPECT_TRUE(reads_of(bench.compiled("source.health")).other_units);
  EXPECT_TRUE(reads_of(bench.compiled("distance(target)")).other_units);
  for (const char* text : {"stacks", "has(Stun)", "x", "byLevel(1, 2)", "random()"}) {
    EXPECT_TRUE(reads_of(bench.compiled(text)).anything_else) << text;
  }
}

TEST_F(Expression, AMisspeltNameGetsASuggestion) {
  expect_problems({{"helth", "did you mean \"health\""},
                   {"target.maxHelth", "did you mean \"maxHealth\""},
                   {"targt.health", "did you mean \"target\""},
                   {"distnce(target)", "did you mean \"distance\""},
                   {"has(Stnu)", "did you mean \"Stun\""},
                   {"current == Stuned", "did you mean \"Stunned\""},
                   {"distance(creap)", "did you mean \"creep\""},
                   {"weapon.amo", "did you mean \"weapon.ammo\""}});
  expect_problems({{"count := 1; cuont += 1", "did you mean \"count\""}}, Syntax::script);
}

TEST_F(Expression, ASlipIsRefusedWithItsCause) {
  expect_problems({{"", "expected a value"},          {"1 +", "the expression ends"},
                   {"(1", "expected \")\""},          {"1 2", "expected an operator"},
                   {"health = 5", "compare with =="}, {"2 ^ 3", "pow("},
                   {"target + 1", "is a unit"},       {"health.x", "where a unit"},
                   {"Stun", "has no value"},          {"health == Stun", "not a number"},
                   {"min(1)", "2 or more arguments"}, {"has()", "1 or 2 arguments"},
                   {"min(1,)", "expected a value"},   {"has(target,)", "expected a name"},
                   {"'open", "never closed"},         {"1,5 * 2", "decimal point"},
                   {"2 * ３", "full-width digit"},    {"what == “x”", "curly quote"},
                   {"{1 + {2}}", "braces go once"},   {"{1", "must end with"},
                   {"2s + 1", "after the braces"},    {"byLevel(health)", "known at load"}});
  expect_problems({{"order == none", "never changes"}, {"cast != order", "never changes"}, {"health.x", "unit(x)"}});
  expect_problems({{"2 * level", "stands in braces"},
                   {"1,5", "has a comma"},
                   {"80//90", "missing"},
                   {"１２", "full-width digit"},
                   {"1e15", "too large"},
                   {"1e99999999999999999999", "too large"},
                   {"0.00004", "would be 0"}},
                  Syntax::number);
  expect_problems({{"s := 'a' .. 'b'", "\"..\" is not supported"},
                   {"health = 1", "is an attribute"},
                   {"fresh = 1", ":= creates one"}},
                  Syntax::script);
}

TEST_F(Expression, SizeIsBounded) {
  expect_values({{repeated("health + (", 64) + "health" + repeated(")", 64), "65000"},
                 {repeated("-", 30'000) + "1", "1"},
                 {repeated("not ", 10'001) + "1", "0"}});
  expect_problems({{repeated("(", 65) + "1" + repeated(")", 65), "nested too deeply"},
                   {repeated("abs(", 10'000), "nested too deeply"},
                   {repeated("x ? 1 : ", 5'000) + "1", "nested too deeply"},
                   {repeated("x < x + x * (", 60) + "x" + repeated(")", 60), "pending values"},
                   {repeated("x + ", 5'000) + "1", "too long"},
                   {"self" + repeated(".owner", 5'000), "too long"}});
}

/// `#` and `$` stand for two numbers.
std::string any_formula(std::mt19937& random, int depth) {
  static constexpr std::array shapes{"#",
                                     "$",
                                     "0",
                                     "3",
                                     "(_ + _)",
                                     "(_ - _)",
                                     "(_ * _)",
                                     "(_ / _)",
                                     "(_ % _)",
                                     "(_ < _)",
                                     "(_ == _)",
                                     "(-_)",
                                     "(_ <= _ < _ != _)",
                                     "(_ and _)",
                                     "(_ or _)",
                                     "(not _)",
                                     "(_ ? _ : _)",
                                     "min(_, _, _)",
                                     "lerp(_, _, _)",
                                     "clamp(_, _, _)",
                                     "pow(_, _)",
                                     "sqrt(_)",
                                     "(_ | _)"};
  std::string text;
  for (const char c : std::string_view(shapes[random() % (depth == 0 ? 4 : shapes.size())])) {
    text += c == '_' ? any_formula(random, depth - 1) : std::string(1, c);
  }
  return text;
}

TEST_F(Expression, RunningGivesWhatFoldingGives) {
  constexpr std::uint32_t seed = 7;
  SCOPED_TRACE(testing::Message() << "seed " << seed);
  std::mt19937 random(seed);
  bench.run("p := 2.5; q := -7", Syntax::script);
  for (int round = 0; round < 500; ++round) {
    std::string folded;
    std::string live;
    for (const char c : any_formula(random, 4)) {
      folded += c == '#' ? "2.5" : c == '$' ? "(-7)" : std::string(1, c);
      live += c == '#' ? 'p' : c == '$' ? 'q' : c;
    }
    ASSERT_EQ(bench.run(live), to_string(bench.compiled(folded).constant)) << live;
  }
}

TEST_F(Expression, AnyRunOfTokensGivesAValueOrAProblem) {
  constexpr std::uint32_t seed = 11;
  SCOPED_TRACE(testing::Message() << "seed " << seed);
  std::mt19937 random(seed);
  static constexpr std::array pieces{"(",  ")",     ",",      ".",    "has(", "min(", "distance(", "target", "Stun",
                                     " 1", "x",     "'t'",    "?",    ":",    ";",    "v:=",       "-",      "<",
                                     "==", " not ", "weapon", "\xff", "{",    "}",    "1e"};
  for (int round = 0; round < 3'000; ++round) {
    std::string text;
    for (auto count = random() % 7; count > 0; --count) text += pieces[random() % pieces.size()];
    ASSERT_NE(bench.run(text, Syntax::script), "") << text;
  }
}

}  // namespace
}  // namespace riposte::detail
