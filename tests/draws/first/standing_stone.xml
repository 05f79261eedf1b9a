<!-- Follows Stone Remnant and Geomagnetic Grip: stones as charges, and a pull that silences on its way. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="standing_stone" aim="point" range="1100" charges="7" cooldown="18s" passive="unspent_stones">
    <Summon type="stone" duration="60s"/>
  </Skill>
  <Buff id="unspent_stones" dispel="none">
    <Modifier attribute="attackDamage" percent="{2.5 * charges(standing_stone)}" live="true"/>
  </Buff>
  <UnitType id="stone" base="Idle" buffs="stone"/>
  <Buff id="stone" extends="invulnerable" duration="">
    <On signal="targeted" if="other == owner"><ApplyBuff target="other" buff="stone_used"/></On>
  </Buff>
  <Buff id="stone_used" duration="10s"><Modifier attribute="attackDamage" percent="7.5"/></Buff>

  <Skill id="draw_in" aim="unit" cost="75" cooldown="13s" state="Casting"
         range="{target.type == stone ? byLevel(1000, 1100, 1200, 1300) : byLevel(550, 600, 650, 700)}">
    <Target team="ally" includeSelf="false" lacks="Structure"/>
    <Sequence>
      <Wait time="0.1s"/><Commit/>
      <Script code="speed := target.type == stone ? 900 : 600"/>
      <Pull speed="{speed}" gap="100"/>
      <CreateZone zone="draw_in" attach="target" duration="{distance(target) / speed}s"
                  amount="{target.type == stone ? byLevel(75, 150, 225, 300) : 0}"/>
    </Sequence>
  </Skill>
  <Zone id="draw_in" radius="180" team="enemy">
    <OnEnter><Damage amount="{amount}" type="magical"/><ApplyBuff buff="silence" duration="2.3/2.7/3.1/3.5s"/></OnEnter>
  </Zone>
  <UnitType id="caster" extends="hero" skills="standing_stone draw_in"/>
  <Scenario id="a-stone" ticks="30">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500" y="100"/>
    <At tick="0" unit="a"><Cast skill="standing_stone" x="1000"/></At>
    <At tick="2" unit="a"><Cast skill="draw_in" target="lastSummon(stone)"/></At>
    <Expect tick="1" unit="a" that="attackDamage == 115"/>
    <Expect tick="29" unit="b" has="Silence" that="health == 1925 and a.attackDamage == 122.5 and a.lastSummon(stone).x == 100"/>
  </Scenario>
  <Scenario id="an-ally" ticks="30">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="300" y="100"/>
    <Unit id="far" type="hero" team="1" x="600"/><Unit id="near" type="hero" team="1" x="550"/>
    <At tick="0" unit="a"><Cast skill="draw_in" target="far"/><Cast skill="draw_in" target="near"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="outOfRange"/>
    <Expect tick="29" unit="b" has="Silence" that="health == 2000 and near.x == 100"/>
  </Scenario>
</Riposte>
