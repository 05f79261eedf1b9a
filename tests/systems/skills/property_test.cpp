// Random trees that disturb their own states, played with random orders.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>

#include "core/random.hpp"
#include "riposte/buffs.hpp"
#include "riposte/skills.hpp"
#include "riposte/testing.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"
#include "support/play.hpp"
#include "systems/skills/tree_queries.hpp"

namespace riposte::test {
namespace {

class RandomTrees {
 public:
  explicit RandomTrees(std::uint64_t seed) : seed_(seed) {}
  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(detail::draw_bits(seed_, 0, ++draws_) % count);
  }

  std::string node(int depth) {
    static constexpr std::array leaves{R"(<Wait time="1t"/>)",
                                       R"(<Wait time="4t"/>)",
                                       R"(<Wait time="9t"/>)",
                                       "<AlwaysFailure/>",
                                       "<Commit/>",
                                       R"(<Damage amount="20"/>)",
                                       R"(<ApplyBuff buff="stun" target="self"/>)",
                                       R"(<ApplyBuff buff="freeze"/>)",
                                       R"(<ApplyBuff buff="freeze" target="self"/>)",
                                       R"(<RemoveState flags="Cast"/>)",
                                       R"(<Recast within="5t"/>)",
                                       R"(<InterruptCast target="self" skill="s0"/>)",
                                       R"(<FreeCast skill="s1"/>)",
                                       R"(<Cast skill="s2"/>)",
                                       R"(<WaitFor signal="damageTaken" within="7t"/>)",
                                       R"(<Purge target="self"/>)",
                                       R"(<Stub returns="RSF"/>)",
                                       R"(<ReduceCooldown time="2t"/>)",
                                       R"(<SwapSkills slot="1" with="5"/>)",
                                       R"(<Wait time="6t" _while="tick % 7"/>)"};
    static constexpr std::array decorators{R"(WithState state="Casting")",
                                           R"(WithState state="Patient")",
                                           R"(WithState state="Patient")",
                                           R"(WithBuff buff="mark")",
                                           R"(WithBuff buff="mark" required="true")",
                                           R"(Timeout time="5t")",
                                           R"(Delay time="2t")",
                                           R"(Repeat num_cycles="2")",
                                           R"(RetryUntilSuccessful num_attempts="2")",
                                           "RunOnce",
                                           "Inverter",
                                           "ForceSuccess"};
    static constexpr std::array controls{"Sequence",
                                         "Sequence",
                                         "Fallback",
                                         "Parallel",
                                         "ReactiveSequence",
                                         "ReactiveFallback",
                                         "ParallelAll",
                                         "SequenceWithMemory",
                                         "IfThenElse",
                                         "WhileDoElse",
                                         R"(TryCatch catch_on_halt="true")"};
    if (depth == 0 || below(8) == 0) return leaves.at(below(leaves.size()));
    const bool control = below(2) == 0;
    const std::string tag = control ? controls.at(below(controls.size())) : decorators.at(below(decorators.size()));
    std::string text = "<" + tag + ">";
    for (std::size_t left = control ? 2 + below(2) : 1; left > 0; --left) text += node(depth - 1);
    return text + "</" + tag.substr(0, tag.find(' ')) + ">";
  }

  std::string rules() {
    static constexpr std::array options{R"(state="Casting" cooldown="6t")",
                                        R"(state="Patient" charges="2" cooldown="9t")", R"(toggle="true")",
                                        R"(cooldown="4t" cooldownStart="end")"};
    std::string text = R"(<Include path="tests/systems/skills/scenarios/common/rules.xml"/><Buff id="mark"/>)";
    for (std::size_t i = 0; i < options.size(); ++i) {
      text += "<Skill id=\"s" + std::to_string(i) + "\" " + options.at(i) + ">" + node(4) + "</Skill>";
    }
    return text + R"(<UnitType id="hero" extends="body" skills="s0 s1 s2 s3" skillSlots="5"/>
      <Scenario ticks="1" maxUnits="2"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/></Scenario>)";
  }

  std::vector<Input> orders(const World& world) {
    std::vector<Input> inputs;
    for (const UnitId unit : world.units()) {
      const SkillId skill{static_cast<std::uint16_t>(1 + below(4))};
      if (below(3) == 0) inputs.push_back(Input::cast(unit, skill, world.units()[below(2)]));
    }
    return inputs;
  }

 private:
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
};

std::size_t count_running(const World& world, const UnitView& unit, std::string_view element) {
  std::size_t count = 0;
  for (std::size_t cast = 0; cast < cast_count(unit); ++cast) {
    const auto nodes = detail::tree_nodes(world.rules(), cast_at(unit, cast).skill);
    for (const std::uint16_t index : detail::running_nodes(unit, cast))
      count += nodes[index].element == element ? 1 : 0;
  }
  return count;
}

TEST(RandomTrees, SleepChangesNothingAndNothingHeldLeaks) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomTrees random(seed);
    const Rules rules = rules_of(random.rules());
    Play sleepy(rules);
    Play restless(rules);
    for (int tick = 0; tick < 60; ++tick) {
      const std::vector<Input> inputs = random.orders(sleepy.world);
      const std::size_t before = allocations();
      sleepy.world.step(inputs);
      ASSERT_EQ(allocations(), before);
      for (const char* name : {"a", "b"}) {
        detail::Access::sim(restless.unit(name)).arena.find(restless.unit(name).id()).wake(detail::Stage::skills);
        detail::Access::sim(restless.unit(name)).arena.find(restless.unit(name).id()).wake(detail::Stage::skill_clock);
      }
      restless.world.step(inputs);
      ASSERT_EQ(sleepy.world.checksum(), restless.world.checksum()) << "tick " << tick;

      std::size_t holds = 0;
      std::size_t marks = 0;
      for (const char* name : {"a", "b"}) {
        const UnitView unit = sleepy.unit(name);
        std::size_t entries = 0;
        for (std::size_t i = 0; i < unit.stack_size(); ++i) entries += unit.stack(i).owner.kind == Kind::skill ? 1 : 0;
        ASSERT_LE(entries, count_running(sleepy.world, unit, "WithState")) << "tick " << tick;
        holds += count_running(sleepy.world, unit, "WithBuff");
        marks += static_cast<std::size_t>(stacks_of(unit, sleepy.find<BuffId>("mark")));
      }
      ASSERT_LE(marks, holds) << "tick " << tick;
    }
  }
}

/// Writes a world's fields to a list, and reads them back in the same order.
class FieldList final : public detail::TableWalker<FieldList> {
 public:
  explicit FieldList(const World& world) : TableWalker(detail::Access::set(world.rules())) {}
  void reject(std::string_view /*why*/) override { rejected = true; }
  void enter(const detail::FieldName& /*name*/, std::int32_t /*index*/) override {}
  void leave() override {}
  void scalar(const detail::Field& row, std::byte* at) {
    if (!loading) {
      if (row.name.text == "cell") cells.push_back(values.size());
      return values.push_back(read_integer(row, at));
    }
    write_integer(row, at, next_ < values.size() ? std::clamp(values[next_++], row.least, row.most) : 0);
  }

  /// False when the world refuses the list.
  bool load(World& world) {
    loading = true;
    rejected = false;
    next_ = 0;
    detail::Sim& sim = detail::Access::sim(world);
    sim.arena.clear();
    ++sim.revision;
    detail::visit_world(*this, sim);
    if (rejected) return false;
    for (const UnitId id : world.units()) detail::finish_loading(sim, sim.write(id));
    return true;
  }

  std::vector<std::int64_t> values;
  std::vector<std::size_t> cells;  ///< where the nodes' cells are among the values
  bool rejected = false;

 private:
  std::size_t next_ = 0;
};

TEST(RandomTrees, TheFieldListHoldsAllOfARunningCast) {
  std::size_t refused = 0;
  for (std::uint64_t seed = 201; seed <= 212; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomTrees random(seed);
    Play play(random.rules());
    Play copy(play.world.rules());
    for (int tick = 0; tick < 30; ++tick) {
      FieldList list(play.world);
      detail::visit_world(list, detail::Access::sim(play.world));
      ASSERT_TRUE(list.load(copy.world)) << "tick " << tick;
      const std::vector<Input> inputs = random.orders(play.world);
      play.world.step(inputs);
      copy.world.step(inputs);
      ASSERT_EQ(play.world.checksum(), copy.world.checksum()) << "tick " << tick;

      // A cell that points outside its tree is refused.
      if (list.cells.empty()) continue;
      list.values[list.cells[random.below(list.cells.size())]] |= 0xf000;
      ASSERT_FALSE(list.load(copy.world)) << "tick " << tick;
      ++refused;
    }
  }
  EXPECT_GT(refused, 100U);
}

TEST(RandomTrees, RollbackGivesTheSameResult) {
  for (std::uint64_t seed = 101; seed <= 106; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomTrees random(seed);
    Play play(random.rules());
    SyncTest sync(play.world);
    for (int tick = 0; tick < 40; ++tick) {
      const std::optional<Desync> desync = sync.step(random.orders(play.world));
      ASSERT_FALSE(desync) << "tick " << tick << ": " << desync->field;
    }
  }
}

}  // namespace
}  // namespace riposte::test
