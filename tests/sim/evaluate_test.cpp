#include <gtest/gtest.h>

#include "support/expression_bench.hpp"

namespace riposte::detail {
namespace {

TEST(Evaluate, ABareAttributeReadsSelf) {
  test::ExpressionBench bench;
  bench.call.context.stacks = 3;
  EXPECT_EQ(bench.run("health"), "1000");
  EXPECT_EQ(bench.run("20 * stacks + 0.1 * target.maxHealth"), "70");
  EXPECT_EQ(bench.run("(team == 1 ? target : self).力量 + target.y"), "412");
}

TEST(Evaluate, LevelIsTheContextsUnlessAUnitIsNamed) {
  test::ExpressionBench bench;
  bench.call.context.level = 4;
  EXPECT_EQ(bench.run("level * 10 + self.level"), "41");
}

TEST(Evaluate, AFunctionsUnitIsSelfUnlessOneIsGiven) {
  test::ExpressionBench bench;
  EXPECT_EQ(bench.run("has(Stun)"), "0");
  EXPECT_EQ(bench.run("has(target, Stun) + target.has(Stun) + target.has(Move)"), "2");
  EXPECT_EQ(bench.run("inState(target, war-cry) + target.inState('war-cry')"), "2");
  EXPECT_EQ(bench.run("1 + distance(target) + distance(target, self)"), "1001");
  EXPECT_EQ(bench.run("bearing(target)"), "53.1301");
  EXPECT_EQ(bench.run("target.angleTo(self)"), "126.8699");
  EXPECT_EQ(bench.run("enemy(target) and ally(self) and not ally(target)"), "1");
}

TEST(Evaluate, DefinitionsAreComparedByName) {
  test::ExpressionBench bench;
  EXPECT_EQ(bench.run("type == hero and target.type != hero and target.type == 'creep'"), "1");
  EXPECT_EQ(bench.run("current == Idle and target.current == Stunned and what != Idle"), "1");
}

TEST(Evaluate, AUnitThatIsGoneReadsAsZero) {
  test::ExpressionBench bench;
  ASSERT_TRUE(bench.play.world.despawn(bench.call.context.target));
  bench.play.step();
  EXPECT_EQ(bench.run("target.exists or target.health or target.has(Stun) or distance(target) or enemy(target)"), "0");
  EXPECT_EQ(bench.run("other == none and other.owner.health == 0"), "1");
}

TEST(Evaluate, ADrawIsFixedWithinATickAndIndependentOfOtherDraws) {
  test::ExpressionBench bench;
  const Expr first = bench.compiled("chance(0.5)");
  const Expr second = bench.compiled("chance(0.5)");
  const Expr ranged = bench.compiled("10 <= random(10, 20) <= 20");
  int both = 0;
  for (int tick = 0; tick < 2000; ++tick) {
    bench.play.step();
    ASSERT_EQ(holds(bench.sim(), first, bench.call), holds(bench.sim(), first, bench.call));
    ASSERT_TRUE(holds(bench.sim(), ranged, bench.call));
    both += holds(bench.sim(), first, bench.call) && holds(bench.sim(), second, bench.call) ? 1 : 0;
  }
  EXPECT_NEAR(both, 500, 80);
}

TEST(Evaluate, AllocatesNothing) {
  test::ExpressionBench bench;
  const Expr script = bench.compiled("n := pow(health, 0.5) + distance(target) + (type == hero)", Syntax::script);
  const std::size_t before = test::allocations();
  EXPECT_EQ(evaluate(bench.sim(), script, bench.call).raw, 5'326'228);
  EXPECT_EQ(test::allocations(), before);
}

}  // namespace
}  // namespace riposte::detail
