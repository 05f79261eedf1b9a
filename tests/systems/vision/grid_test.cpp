#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "riposte/map.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/space/box_sweep.hpp"
#include "systems/space/grid_paths.hpp"

namespace riposte::detail {
namespace {

using MapRows = std::vector<std::string>;

Vec3 map_point(std::int64_t x, std::int64_t y) { return {Number::of(x), Number::of(y), {}}; }

/// A map of cells that are 10 wide.
struct TestMap {
  explicit TestMap(const MapRows& rows)
      : rules(test::rules_of(text_of(rows))), grid(Access::set(rules).shared<Grid>()), paths(Access::set(rules), {}) {}

  static std::string text_of(const MapRows& rows) {
    std::string text = R"(<Flags>Tree</Flags><Map cell="10">)";
    for (const std::string& row : rows) text += fmt::format(R"(<Row cells="{}"/>)", row);
    return text + "</Map>";
  }

  /// The corners, without the start. It is empty when there is no path.
  std::vector<Vec3> path(Vec3 from, Vec3 to, const Mover& mover) {
    std::vector<Vec3> corners;
    while (from != to && corners.size() < 500) {
      const Vec3 next = grid.first_contact(from, to, mover) ? paths.way_round(from, to, mover) : to;
      if (next == from) break;
      EXPECT_FALSE(grid.first_contact(from, next, mover));
      corners.push_back(from = next);
    }
    EXPECT_TRUE(corners.empty() || corners.back() == to);
    return corners;
  }

  Rules rules;
  const Grid& grid;
  GridPaths paths;
};

MapRows scattered_rows(std::mt19937_64& random, std::size_t size, std::size_t clumps) {
  MapRows rows(size, std::string(size, '.'));
  for (std::size_t i = 0; i < clumps; ++i) {
    const std::size_t x = random() % size;
    const std::size_t y = random() % size;
    const std::size_t width = std::min<std::size_t>(1 + random() % 5, size - x);
    const std::size_t end = std::min<std::size_t>(y + 1 + random() % 5, size);
    const char symbol = std::string_view("#T*")[random() % 3];
    for (std::size_t row = y; row < end; ++row) rows[row].replace(x, width, width, symbol);
  }
  return rows;
}

/// Round numbers meet corners and seams far more often than arbitrary ones do.
Vec3 scattered_point(std::mt19937_64& random, std::int64_t reach) {
  const auto coordinate = [&] {
    const Number round =
        Number::of(static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(2 * reach / 5)) * 5 - reach);
    return random() % 2 == 0 ? round : round + Number::from_raw(static_cast<std::int64_t>(random() % 50'000));
  };
  return {coordinate(), coordinate(), {}};
}

/// Whether a body gets there by short steps along the axes.
bool floods_to(const Grid& grid, Vec3 from, Vec3 to, const Mover& mover) {
  const auto snapped = [](Vec3 v) { return map_point(v.x.raw / 50'000 * 5, v.y.raw / 50'000 * 5); };
  std::vector<bool> known(128 * 128);
  std::vector<Vec3> open;
  const auto step = [&](Vec3 a, Vec3 b) {
    const auto index = static_cast<std::size_t>((b.y.round() / 5 + 64) * 128 + b.x.round() / 5 + 64);
    if (known[index] || !grid.walkable(b, mover) || grid.first_contact(a, b, mover)) return;
    known[index] = true;
    open.push_back(b);
  };
  step(from, snapped(from));
  while (!open.empty()) {
    const Vec3 at = open.back();
    open.pop_back();
    if (at == snapped(to) && !grid.first_contact(at, to, mover)) return true;
    for (const Vec3 way : {map_point(5, 0), map_point(-5, 0), map_point(0, 5), map_point(0, -5)}) step(at, at + way);
  }
  return false;
}

TEST(Grid, APathIsFoundIfThereIsOneAndATurnedMapGivesTheTurnedAnswers) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    std::mt19937_64 random(seed);
    MapRows rows = scattered_rows(random, 28 + seed, 45);
    TestMap map(rows);
    std::reverse(rows.begin(), rows.end());
    for (std::string& row : rows) std::reverse(row.begin(), row.end());
    TestMap turned(rows);
    int bent = 0;
    for (int i = 0; i < 40; ++i) {
      SCOPED_TRACE(testing::Message() << "question " << i);
      const Mover mover{Number::of(std::array{0, 3, 5, 8}[random() % 4]),
                        i % 4 == 0 ? FlagSet::of(FlagId{1}) : FlagSet{}};
      const Vec3 a = scattered_point(random, 170);
      const Vec3 b = scattered_point(random, 170);
      const Vec3 from = map.grid.nearest_walkable(a, mover);
      const Vec3 to = map.grid.nearest_walkable(b, mover);
      ASSERT_TRUE(map.grid.walkable(from, mover));
      ASSERT_EQ(turned.grid.nearest_walkable(-a, mover), -from);
      ASSERT_EQ(turned.grid.first_contact(-a, -b, mover).value_or(-b),
                -map.grid.first_contact(a, b, mover).value_or(b));
      ASSERT_EQ(turned.grid.line_of_sight(-a, -b), map.grid.line_of_sight(a, b));
      ASSERT_EQ(map.grid.line_of_sight(b, a), map.grid.line_of_sight(a, b));
      ASSERT_EQ(turned.grid.brush_at(-a) != 0, map.grid.brush_at(a) != 0);

      std::vector<Vec3> corners = map.path(from, to, mover);
      if (corners.empty() && from != to) {
        ASSERT_FALSE(floods_to(map.grid, from, to, mover));
      }
      bent += corners.size() > 1 ? 1 : 0;
      for (Vec3& corner : corners) corner = -corner;
      ASSERT_EQ(turned.path(-from, -to, mover), corners);
    }
    EXPECT_GT(bent, 8);
  }
}

TEST(Grid, SweepsAndNearestPlacesAgreeWithTryingEverything) {
  std::mt19937_64 random(7);
  const TestMap map(scattered_rows(random, 16, 16));
  for (int i = 0; i < 150; ++i) {
    SCOPED_TRACE(testing::Message() << "seed 7, question " << i);
    const Mover mover{Number::of(1 + i % 7)};
    const Vec3 wanted = scattered_point(random, 120);
    const Vec3 from = map.grid.nearest_walkable(wanted, mover);
    for (int k = 0; k < 60; ++k) {
      const Vec3 other = map_point(wanted.x.round() + static_cast<std::int64_t>(random() % 61) - 30,
                                   wanted.y.round() + static_cast<std::int64_t>(random() % 61) - 30);
      ASSERT_TRUE(!map.grid.walkable(other, mover) || length_squared(other - wanted) >= length_squared(from - wanted));
    }
    const Vec3 to = scattered_point(random, 120);
    BoxSweep all(from, to);
    for (std::int64_t y = 0; y < map.grid.rows(); ++y) {
      for (std::int64_t x = 0; x < map.grid.columns(); ++x) {
        const Vec3 low = map.grid.corner(x, y);
        const Vec3 high = map.grid.corner(x + 1, y + 1);
        if (map.grid.is_one_of(map.grid.stopping({}), map.grid.index(x, y)))
          all.meet(WallBox{low.x, low.y, high.x, high.y}.grown(mover.radius));
      }
    }
    ASSERT_EQ(map.grid.first_contact(from, to, mover), all.contact());
  }
}

TEST(Grid, APathTurnsOnlyAtTheCornersOfObstacles) {
  TestMap map({"............",  //
               "............",  //
               ".....##.....",  //
               ".....##.....",  //
               ".....##.....",  //
               ".....##....."});
  EXPECT_EQ(map.path(map_point(-52, -21), map_point(53, -24), {Number::of(4)}),
            (std::vector{map_point(-15, 15), map_point(15, 15), map_point(53, -24)}));
}

TEST(Grid, ABoxThatClosesOneGapSendsAPathThroughAnother) {
  TestMap map({".......", "#.###.#", "......."});
  const std::array boxes{WallBox{Number::of(-30), {}, Number::of(-10), {}}};
  const Vec3 from = map_point(-20, -10);
  const Vec3 to = map_point(-20, 10);
  EXPECT_EQ(map.path(from, to, {Number::of(2), {}, boxes}), (std::vector{map_point(20, -10), map_point(20, 10), to}));
  EXPECT_EQ(map.path(from, to, {Number::of(2)}), std::vector{to});
}

TEST(Grid, NoPointSlipsThroughASeamOrBetweenCorners) {
  const TestMap map({"..#.", "##..", "...."});
  EXPECT_EQ(map.grid.first_contact(map_point(-10, -5), map_point(-10, 12), {}), map_point(-10, -5));
  EXPECT_TRUE(map.grid.first_contact(map_point(5, 0), map_point(-5, 10), {}));
  EXPECT_FALSE(map.grid.line_of_sight(map_point(5, 0), map_point(-5, 10)));
  EXPECT_FALSE(map.grid.line_of_sight(map_point(-10, -5), map_point(-10, 12)));
}

TEST(Grid, PathsOnALargeMapAllocateNothing) {
  std::mt19937_64 random(3);
  TestMap map(scattered_rows(random, 256, 1500));
  const Mover mover{Number::of(4)};
  const Vec3 from = map.grid.nearest_walkable(map_point(-1200, -1200), mover);
  const Vec3 to = map.grid.nearest_walkable(map_point(1200, 1100), mover);
  const std::size_t before = test::allocations();
  Number walked;
  Vec3 at = from;
  for (int leg = 0; leg < 100 && at != to; ++leg) {
    const Vec3 next = map.grid.first_contact(at, to, mover) ? map.paths.way_round(at, to, mover) : to;
    walked += distance(at, next);
    at = next;
  }
  EXPECT_EQ(test::allocations(), before);
  EXPECT_EQ(at, to);
  EXPECT_LT(walked, distance(from, to) * Number::ratio(11, 10));
}

TEST(Grid, AHalfIsCompletedAndCanBeDrawn) {
  const Rules rules = test::rules_of(R"(<Map cell="10" x="100" half="true">
    <Cell symbol="~" is="wall" seeThrough="true"/><Row cells="~T."/><Row cells="*.#"/></Map>)");
  const CellGrid grid = map_grid(rules);
  EXPECT_EQ(grid.low, map_point(85, -20));
  std::string drawn;
  for (std::int32_t row = grid.rows; row-- > 0; drawn += ' ') {
    for (std::int32_t column = 0; column < grid.columns; ++column) drawn += cell_at(rules, column, row).symbol;
  }
  EXPECT_EQ(drawn, "~T. *.# #.* .T~ ");
  EXPECT_EQ(cell_at(rules, 1, 0).ground, Ground::tree);
  EXPECT_EQ(cell_at(rules, 3, 0).ground, Ground::wall);
  EXPECT_EQ(map_grid(test::rules_of("<State id='Idle'/>")).columns, 0);
}

TEST(Grid, MistakesAreNamed) {
  const auto expect = [](std::string_view xml, std::string_view problem) {
    const std::string problems = test::problems_of(xml);
    EXPECT_NE(problems.find(problem), std::string::npos) << problems;
  };
  expect(R"(<Map cell="1"><Row cells=".."/><Row cells="..."/></Map>)",
         "row 2 has 3 cells, but the rows above it have 2");
  expect(R"(<Map cell="1"><Row cells="..墙"/></Map>)", R"(cell 3 of row 1 is "墙", which is none of # * . T)");
  expect(R"(<Map cell="1"><Row cells=". ."/></Map>)", R"(cell 2 of row 1 is " ")");
  expect(R"(<Map cell="1"><Row cells=""/></Map>)", "row 1 has 0 cells");
  expect(R"(<Map cell="1"><Row cells=")" + std::string(1025, '.') + R"("/></Map>)", "from 1 to 1024");
  expect(R"(<Map cell="1"/>)", "needs a <Row");
  expect(R"(<Map cell="0"><Row cells="."/></Map>)", "cell must be from 0.001");
  expect(R"(<Map cell="1"><Row cells="."/></Map><Map cell="1"><Row cells="."/></Map>)", "already have a <Map>");
  expect(R"(<Map cell="1"><Cell symbol="ab" is="wall"/><Row cells="."/></Map>)", "symbol must be one letter");
  expect(R"(<Map cell="1"><Cell symbol="a" is="wall"/><Cell symbol="a" is="tree"/><Row cells="."/></Map>)",
         "already has a <Cell>");
  expect(R"(<Map cell="1"><Cell symbol="a" is="brush" seeThrough="true"/><Row cells="."/></Map>)",
         "only for a wall or a tree");
}

}  // namespace
}  // namespace riposte::detail
