#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "riposte/net.hpp"
#include "riposte/riposte.hpp"
#include "riposte/stored.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

/// `a` and its ally `c` against `b`, 300 away. Each has the skill `it`, which `definitions` gives.
std::string hud_game(const std::string& definitions) {
  return R"(<Riposte format="2" tickRate="30"><Include path="configs/stock/control.xml"/>
    <DamageType id="fire"/>
    <Weapon id="bow" cycle="1s" range="{400 + level}"><Shot><Damage amount="5"/></Shot></Weapon>
    <State id="Pausable" priority="30" conflicts="Silence" onConflict="wait"/>
    <UnitType id="hero" base="Idle" flags="Hero" radius="10" skills="it" weapons="bow" respawn="2s">
      <Base attribute="maxMana" value="50"/><Recall state="Recalling" time="1s"/>
    </UnitType>)" +
         definitions + R"(<Scenario ticks="500"><Unit id="a" type="hero" team="1"/>
      <Unit id="b" type="hero" team="2" x="300"/><Unit id="c" type="hero" team="1" y="2000"/></Scenario></Riposte>)";
}

struct HudPlay : Play {
  explicit HudPlay(const std::string& definitions) : Play(hud_game(definitions)) {}
  void inflict(const char* buff, const char* holder = "a", const char* source = "b") {
    step({Input::add_buff(id(holder), find<BuffId>(buff), id(source))});
  }
  [[nodiscard]] std::string button() const {
    const Verdict verdict = check_skill(unit("a"), it);
    return std::string(name_of(verdict.reason)) + " " + std::string(world.rules().name(verdict.by));
  }
  [[nodiscard]] std::string indicator(std::optional<Vec3> point = {}, UnitId target = {}) const {
    const std::optional<IndicatorView> v = indicator_of(unit("a"), it, point, target);
    if (!v) return "none";
    const auto place = [](Vec3 p) { return std::to_string(p.x.round()) + "," + std::to_string(p.y.round()); };
    if (v->shape == ZoneView::Shape::circle) return "circle " + place(v->position) + " r" + to_string(v->radius);
    if (v->shape == ZoneView::Shape::cone) return "cone r" + to_string(v->radius) + " a" + to_string(v->angle);
    return "line " + place(v->position) + " to " + place(v->end) + " r" + to_string(v->radius);
  }
  SkillId it = find<SkillId>("it");
};

Vec3 ground_at(int x, int y) { return {Number::of(x), Number::of(y), {}}; }

TEST(Hud, AButtonSaysWhyItIsDarkWithNoTargetGiven) {
  const std::string skill = R"(<Skill id="it" state="Casting" aim="unit" range="500" cost="30" cooldown="5t"
    if="target.health > 0"><Target team="enemy"/></Skill>)";
  for (const auto& [buff, wanted] : {std::pair{"stun", "blocked Stunned"}, {"taunt", "controlled Taunted"}}) {
    HudPlay play(skill);
    EXPECT_EQ(play.button(), "none ");
    play.inflict(buff);
    EXPECT_EQ(play.button(), wanted);
  }
  HudPlay play(skill);
  play.step({Input::cast(play.id("a"), play.it, play.id("b"))});
  EXPECT_THAT(play.button(), testing::StartsWith("coolingDown"));
  play.through(10);
  EXPECT_EQ(play.button(), "noResource mana");
  play.step({Input::kill(play.id("a"))});
  EXPECT_EQ(play.button(), "dead ");
  EXPECT_EQ(check_skill(play.unit("b"), SkillId{999}).reason, Reason::unknown_definition);
}

TEST(Hud, AConditionDarkensTheButtonOnlyIfItDoesNotReadTheAim) {
  EXPECT_EQ(HudPlay(R"(<Skill id="it" aim="unit" if="mana > 60"/>)").button(), "condition ");
  HudPlay play(R"(<Skill id="it" aim="unit" range="10" if="target.x > 0"><Target includeSelf="false"/></Skill>)");
  EXPECT_EQ(play.button(), "none ");
  EXPECT_EQ(check_target(play.unit("a"), play.it, play.id("b")).reason, Reason::none);
  EXPECT_EQ(check_target(play.unit("a"), play.it, play.id("c")).reason, Reason::condition);
  EXPECT_EQ(check_target(play.unit("a"), play.it, play.id("a")).reason, Reason::bad_target);
}

TEST(Hud, TheAimAndTheIndicatorFollowARecast) {
  HudPlay play(R"(<Skill id="it" aim="unit" range="350"><Target team="enemy" has="Hero" lacks="Creep"/>
    <Sequence><If test="1"><ForEach at="target" radius="50"><Heal amount="1"/></ForEach></If>
      <Recast within="1s" aim="direction" range="700"/>
      <ForEach shape="line" width="40"><Heal amount="1"/></ForEach></Sequence></Skill>)");
  const AimView first = aiming_of(play.unit("a"), play.it);
  EXPECT_EQ(first.kind, AimKind::unit);
  EXPECT_EQ(first.range, Number::of(350));
  EXPECT_EQ(first.team, TargetTeam::enemy);
  ASSERT_EQ(first.labels.size(), 2U);
  for (const TargetLabel& label : first.labels)
    EXPECT_EQ(play.world.rules().name(label.what), label.excluded ? "Creep" : "Hero");
  EXPECT_EQ(play.indicator({}, play.id("b")), "circle 300,0 r50");
  EXPECT_EQ(play.indicator(ground_at(5, 6)), "circle 5,6 r50");
  play.step({Input::cast(play.id("a"), play.it, play.id("b"))});
  EXPECT_EQ(aiming_of(play.unit("a"), play.it).kind, AimKind::direction);
  EXPECT_EQ(play.indicator(ground_at(0, 1)), "line 0,0 to 0,700 r20");
}

TEST(Hud, AnIndicatorComesFromTheSkillsOwnEffects) {
  const std::string heal = R"(<Heal amount="1"/>)";
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(<Skill id="it" aim="point" range="500" clamp="true"><Value id="size" amount="70/80"/>
          <ForEach radius="{size}">)" +
           heal + "</ForEach></Skill>",
       "circle 0,500 r70"},
      {R"(<Skill id="it" aim="none"><Run effects="e"/></Skill>
          <Effects id="e"><ForEach shape="cone" radius="200" angle="60">)" +
           heal + "</ForEach></Effects>",
       "cone r200 a60"},
      {R"(<Skill id="it" aim="direction" range="100"><Launch projectile="p"/></Skill>
          <Projectile id="p" speed="10" range="800" radius="30"/>)",
       "line 0,0 to 0,800 r30"},
      {R"(<Skill id="it" aim="point"><Launch projectile="p"/></Skill>
          <Projectile id="p" speed="10" toPoint="true"><OnEnd><ForEach radius="90">)" +
           heal + "</ForEach></OnEnd></Projectile>",
       "circle 0,900 r90"},
      {R"(<Skill id="it" aim="direction" range="100"><CreateZone zone="z"/></Skill>
          <Zone id="z" shape="across" length="60" width="10" duration="1s"/>)",
       "line 30,100 to -30,100 r5"},
      {R"(<Skill id="it" aim="direction" range="250"><Dash speed="900"/></Skill>)", "line 0,0 to 0,250 r10"},
      {R"(<Skill id="it" aim="point"><Indicator radius="15"/><Dash speed="900"/></Skill>)", "circle 0,900 r15"},
      {R"(<Skill id="it" aim="unit"><Launch projectile="p"/></Skill><Projectile id="p" speed="9" homing="true"/>)",
       "none"}};
  for (const auto& [skill, wanted] : cases) EXPECT_EQ(HudPlay(skill).indicator(ground_at(0, 900)), wanted) << skill;
}

TEST(Hud, ACastCommitsAndEndsWhenItSaidItWould) {
  const std::string wait = R"(<Wait time="3t"/>)";
  const std::vector<std::string> trees{
      wait + "<Commit/>" + wait,
      wait + R"(<Commit/><Channel time="{level * 7}t"/><Heal amount="1"/>)",
      R"(<Delay time="4t"><Commit/></Delay><Repeat num_cycles="3"><Sequence>)" + wait + wait + "</Sequence></Repeat>",
      wait + R"(<Commit/><Repeat num_cycles="4"><Heal amount="1"/></Repeat>)",
      wait + R"(<Commit/><Parallel><Wait time="9t"/>)" + wait + "</Parallel>",
      wait + R"(<Commit/><Parallel success_count="1"><Wait time="9t"/>)" + wait + "</Parallel>",
      wait + R"(<Commit/><Heal amount="1" _skipIf="mana > 0"/><Timeout time="5t"><Forever/></Timeout>)"};
  for (const std::string& tree : trees) {
    HudPlay play(R"(<Skill id="it" state="Casting"><Sequence>)" + tree + "</Sequence></Skill>");
    std::vector<CastView> views;
    for (play.step({Input::cast(play.id("a"), play.it)}); cast_count(play.unit("a")) != 0; play.step())
      views.push_back(cast_at(play.unit("a"), 0));
    ASSERT_GT(views.size(), 4U) << tree;
    for (const CastView& view : views) {
      EXPECT_EQ(view.commits_at, view.committed ? never : play.all(EventType::cast_committed).at(0).tick) << tree;
      EXPECT_EQ(view.ends_at.value, play.all(EventType::cast_finished).at(0).tick.value) << tree;
    }
  }
}

TEST(Hud, ACastHasNoEndWhileItIsSuspendedOrWaitsForASignal) {
  HudPlay paused(R"(<Skill id="it" state="Pausable"><Wait time="10t"/></Skill>)");
  paused.step({Input::cast(paused.id("a"), paused.it)});
  paused.inflict("silence");
  EXPECT_EQ(cast_at(paused.unit("a"), 0).ends_at, never);
  const Tick foreseen = cast_at(paused.through(33).unit("a"), 0).ends_at;
  EXPECT_EQ(foreseen, Tick{40});
  EXPECT_EQ(paused.through(50).all(EventType::cast_finished).at(0).tick, foreseen);

  HudPlay waiting(R"(<Skill id="it"><Sequence><Wait time="2t"/><Commit/><WaitFor signal="hit"/></Sequence></Skill>)");
  waiting.step({Input::cast(waiting.id("a"), waiting.it)});
  EXPECT_EQ(cast_at(waiting.unit("a"), 0).commits_at, Tick{2});
  EXPECT_EQ(cast_at(waiting.unit("a"), 0).ends_at, never);
}

constexpr const char* burning_skill = R"(
  <Skill id="it" state="Casting" aim="unit"><Sequence><Wait time="10t"/><Commit/>
    <ApplyBuff buff="burn"/><ApplyBuff buff="stun" duration="6t"/><Wait time="5t"/></Sequence></Skill>
  <Buff id="burn" kind="debuff" duration="2s"><Every period="10t"><Damage amount="30" type="fire"/></Every></Buff>
  <Buff id="guard"><Var id="heat" value="{3 * level}"/><Shield amount="25"/></Buff>)";

TEST(Hud, AClientReadsWhatTheServerDoes) {
  HudPlay play(burning_skill);
  const UnitId a = play.id("a"), b = play.id("b"), c = play.id("c");
  Server server(play.world);
  server.seat("a", {&a, 1});
  Client client(play.world.rules(), {"a"});
  CombatHistory history(play.world.rules());
  const auto run = [&](int ticks, std::vector<Input> inputs = {}) {
    for (; ticks > 0; --ticks) {
      client.step();
      for (const Notice& notice : client.notices()) {
        if (notice.fate == Fate::confirmed) history.add(notice.event);
      }
      for (const Packet& packet : client.outgoing()) EXPECT_EQ(server.receive(1, packet.bytes).reason, "");
      server.step(std::exchange(inputs, {}));
      for (const Packet& packet : server.outgoing()) EXPECT_EQ(client.receive(packet.bytes).reason, "");
    }
  };
  run(10);
  const BuffId guard = play.find<BuffId>("guard");
  EXPECT_TRUE(play.world.apply(Input::add_buff(b, guard)).accepted());
  run(3, {Input::cast(b, play.it, a), Input::add_buff(a, guard), {InputType::recall, c}});
  for (const World* world : {static_cast<const World*>(&play.world), &client.confirmed()}) {
    const VisibleCast cast = visible_cast(*world->unit(b)).value();
    EXPECT_EQ(cast.skill, play.it);
    EXPECT_EQ((std::vector{cast.started_at.value, cast.commits_at.value, cast.ends_at.value}),
              (std::vector{10, 20, 25}));
    EXPECT_FALSE(visible_cast(*world->unit(a)));
    EXPECT_EQ(recall_ends_at(*world->unit(c)), Tick{40});
    EXPECT_EQ(recall_ends_at(*world->unit(a)), never);
    EXPECT_EQ(shield_of(*world->unit(b)), Number::of(25));
    EXPECT_EQ(attack_range_of(*world->unit(a)), Number::of(401));
    EXPECT_EQ(buff_variables(*world->unit(a), 0).at(0).value, Number::of(3));
  }
  run(10, {Input::kill(c)});
  EXPECT_EQ(respawns_at(*client.world().unit(c)), Tick{74});
  EXPECT_EQ(respawns_at(*client.world().unit(a)), never);
  EXPECT_EQ(check_skill(*client.confirmed().unit(a), play.it).by, Ref(play.find<StateId>("Stunned")));
  run(60);
  ASSERT_NE(history.recap(a), nullptr);
  EXPECT_EQ(history.recap(a)->damage.at(0).origin, Ref(play.it));
  EXPECT_EQ(history.recap(a)->total, Number::of(100));
  EXPECT_EQ(history.recap(a)->control.at(0).length, Ticks{6});
}

TEST(Recap, SumsDamageByAttackerSkillAndTypeAndControlByAttacker) {
  HudPlay play(burning_skill);
  const UnitId a = play.id("a"), b = play.id("b"), c = play.id("c");
  Recorder recorder(play.world);
  CombatHistory history(play.world.rules());
  CombatHistory brief(play.world.rules(), Ticks{15});
  for (int tick = 0; tick < 60; ++tick) {
    std::vector<Input> inputs;
    if (tick == 0) inputs = {Input::cast(a, play.it, b), Input::attack(a, b)};
    if (tick == 2) inputs = {Input::add_buff(b, play.find<BuffId>("root"), c, Ticks{20})};
    if (tick == 5) inputs = {Input::add_buff(b, play.find<BuffId>("unstoppable"), b, Ticks{4})};
    play.step(inputs);
    ASSERT_FALSE(recorder.add(play.world, inputs));
    history.add(play.world.events());
    brief.add(play.world.events());
  }
  EXPECT_EQ(history.recap(a), nullptr);
  ASSERT_NE(history.recap(b), nullptr);
  const DeathRecap recap = *history.recap(b);
  EXPECT_EQ(recap.killer, a);
  EXPECT_EQ(recap.total, Number::of(100));
  ASSERT_EQ(recap.damage.size(), 2U);
  EXPECT_EQ(recap.damage[0].origin, Ref(play.it));
  EXPECT_EQ(recap.damage[0].type, play.find<DamageTypeId>("fire"));
  EXPECT_EQ(recap.damage[1].origin, Ref(play.find<WeaponId>("bow")));
  EXPECT_EQ(recap.damage[1].amount, Number::of(5 * recap.damage[1].hits));
  ASSERT_EQ(recap.control.size(), 2U);
  EXPECT_EQ(recap.control[0].attacker, c);
  EXPECT_EQ(recap.control[0].length, Ticks{16});  // it lay dormant for 4 of its 20
  EXPECT_EQ(recap.control[1].state, play.find<StateId>("Stunned"));
  EXPECT_EQ(recap.control[1].length, Ticks{6});
  EXPECT_LT(brief.recap(b)->total, Number::of(70));
  EXPECT_TRUE(brief.recap(b)->control.empty());

  play.world.despawn(b);
  play.step();
  history.add(play.world.events());
  EXPECT_EQ(history.recap(b), nullptr);
}

TEST(LegalOrders, AreAcceptedByAStep) {
  HudPlay play(R"(<Skill id="it" state="Casting" aim="unit" range="500"><Target includeSelf="false"/></Skill>
    <Skill id="other"/><Order id="learn" takes="skill" if="what == it"/>)");
  const UnitId a = play.id("a");
  const auto learn = play.find<OrderId>("learn");
  const auto casts = [&] {
    std::vector<Input> found = legal_orders(play.world, a);
    std::erase_if(found, [](const Input& it) { return it.type != InputType::cast && it.type != InputType::issue; });
    return found;
  };
  EXPECT_EQ(casts(), (std::vector{Input::cast(a, play.it, play.id("b")), Input::issue(a, learn, play.it)}));
  const std::vector<OrderChoice> choices = order_choices(play.unit("a"), learn);
  ASSERT_EQ(choices.size(), 2U);
  EXPECT_TRUE(choices[0].verdict.accepted());
  EXPECT_EQ(choices[1].verdict.reason, Reason::condition);
  for (const Input& order : legal_orders(play.world, a)) {
    // A button always goes down. What a weapon makes of it comes later.
    if (order.what.kind == Kind::button) continue;
    World trial = play.world.clone();
    trial.step({&order, 1});
    for (const Event& event : trial.events()) EXPECT_NE(event.type, EventType::order_refused) << name_of(order.type);
  }
  play.inflict("stun");
  EXPECT_EQ(casts(), std::vector{Input::issue(a, learn, play.it)});
  EXPECT_TRUE(legal_orders(play.world, UnitId{12345}).empty());
}

TEST(Clone, GoesOnAsItsOriginalDoesAndLeavesItAlone) {
  HudPlay play(burning_skill);
  play.step({Input::cast(play.id("a"), play.it, play.id("b"))});
  EXPECT_EQ(play.world.clone().events().size(), play.world.events().size());
  EXPECT_TRUE(play.world.apply(Input::add_buff(play.id("c"), play.find<BuffId>("guard"))).accepted());
  World copy = play.world.clone();
  EXPECT_EQ(copy.options().max_units, play.world.options().max_units);
  for (int tick = 0; tick < 30; ++tick) {
    copy.step();
    EXPECT_NE(copy.checksum(), play.world.checksum());
    play.step();
    ASSERT_EQ(copy.checksum(), play.world.checksum());
    ASSERT_TRUE(std::equal(copy.events().begin(), copy.events().end(), play.world.events().begin(),
                           play.world.events().end(), [](auto& x, auto& y) { return x.key == y.key; }));
  }
}

TEST(Restore, SaysWhyItRefuses) {
  HudPlay play(burning_skill);
  Snapshot snapshot;
  EXPECT_EQ(play.world.restore_problem(snapshot), "the snapshot is empty");
  HudPlay(R"(<Skill id="it"/>)").world.save(snapshot);
  EXPECT_EQ(play.world.restore_problem(snapshot), "the snapshot comes from other rules");
  World(play.world.rules(), {.max_units = 3}).save(snapshot);
  EXPECT_THAT(std::string(play.world.restore_problem(snapshot)), testing::HasSubstr("other capacities"));
  const UnitId a = play.id("a");
  ASSERT_TRUE(play.world.save(a, snapshot));
  EXPECT_EQ(play.world.restore_problem(snapshot), "");
  play.world.despawn(a);
  EXPECT_EQ(play.world.restore_problem(snapshot), "the snapshot holds a unit that is no longer here");
  EXPECT_FALSE(play.world.restore(snapshot));
}

}  // namespace
}  // namespace riposte::test
