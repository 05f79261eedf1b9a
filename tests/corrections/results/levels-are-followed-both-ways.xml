<!-- Auras, passives, level formulas and cooldown rates follow a level down as well as up, and open no gap. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Attribute id="power"/>
  <Resource id="rank" initial="1"/>
  <Buff id="beat"><Modifier attribute="power" add="10/20/30"/></Buff>
  <Buff id="drum" dispel="none"><Aura buff="beat" radius="500" team="ally"/></Buff>
  <Buff id="ring" dispel="none"><Modifier attribute="power" add="1/2/3"/></Buff>
  <Buff id="belt" dispel="none"><Modifier attribute="maxHealth" add="100/200/300" keep="amount"/><Immunity mode="dormant"/></Buff>
  <Buff id="curse" kind="debuff"><Modifier attribute="maxHealth" set="1"/></Buff>
  <Skill id="drum" passive="drum"/>
  <Skill id="oldDrum" passive="drum" passiveOnLevel="restart"/>
  <Skill id="ring" passive="ring"/>
  <Skill id="oldRing" passive="ring" passiveOnLevel="restart"/>
  <Skill id="rankedRing" passive="ring" level="{rank}"/>
  <Skill id="lateRing" passive="ring" level="{self.level - 1}"/>
  <Skill id="belt" passive="belt"/>
  <Skill id="oldBelt" passive="belt" passiveOnLevel="restart"/>
  <Skill id="zap" aim="none" cooldown="3s" cooldownRate="{self.level}"><AlwaysSuccess/></Skill>
  <Skill id="zip" aim="none" cooldown="3s" cooldownRate="1/2/3"><AlwaysSuccess/></Skill>
  <Skill id="zop" extends="zip" level="{rank}"/>
  <UnitType id="plain" base="Idle"/>
  <UnitType id="drummer" base="Idle" skills="drum"/>
  <UnitType id="oldDrummer" base="Idle" skills="oldDrum"/>
  <UnitType id="bornDrummer" base="Idle" buffs="drum"/>
  <UnitType id="ringed" base="Idle" skills="ring"/>
  <UnitType id="oldRinged" base="Idle" skills="oldRing"/>
  <UnitType id="bornRinged" base="Idle" buffs="ring"/>
  <UnitType id="ranked" base="Idle" skills="rankedRing"/>
  <UnitType id="late" base="Idle" skills="lateRing"/>
  <UnitType id="belted" base="Idle" skills="belt"/>
  <UnitType id="oldBelted" base="Idle" skills="oldBelt"/>
  <UnitType id="zapper" base="Idle" skills="zap zip zop"/>

  <!-- What an aura gave lasts a tick after it was last renewed, as it does for a unit that walks out of one. -->
  <Scenario id="auras" ticks="7">
    <Unit id="a" type="drummer" team="1"/><Unit id="nearA" type="plain" team="1"/>
    <Unit id="b" type="oldDrummer" team="2"/><Unit id="nearB" type="plain" team="2"/>
    <Unit id="c" type="bornDrummer" team="3"/><Unit id="nearC" type="plain" team="3"/>
    <At tick="2" unit="a"><ForEach><SetLevel level="3"/></ForEach></At>
    <At tick="4" unit="a"><ForEach><SetLevel level="2"/></ForEach></At>
    <Expect tick="0..1" unit="a" that="nearA.power == nearB.power == nearC.power == 10"/>
    <Expect tick="2..4" unit="a" that="nearA.power == nearB.power == nearC.power == 30"/>
    <Expect tick="5..6" unit="a" that="nearA.power == nearB.power == nearC.power == 20"/>
  </Scenario>

  <Scenario id="strongerAuraTakesOver" ticks="7">
    <Unit id="a" type="drummer" level="3"/><Unit id="b" type="drummer" level="2"/><Unit id="c" type="plain"/>
    <At tick="2" unit="a"><SetLevel level="1"/></At>
    <At tick="4" unit="a"><SetLevel level="3"/></At>
    <Expect tick="0..2" unit="c" that="power == 30 and sourceOf(beat) == a"/>
    <Expect tick="3" unit="c" that="power == 20 and sourceOf(beat) == b"/>
    <Expect tick="4..6" unit="c" that="power == 30 and sourceOf(beat) == a"/>
  </Scenario>

  <Scenario id="passives" ticks="7">
    <Unit id="a" type="ringed"/><Unit id="b" type="oldRinged"/><Unit id="c" type="bornRinged"/><Unit id="d" type="late"/>
    <At tick="2" unit="a"><ForEach><SetLevel level="3"/></ForEach></At>
    <At tick="4" unit="a"><ForEach><SetLevel level="2"/></ForEach></At>
    <At tick="6" unit="a"><ForEach><SetLevel level="1"/></ForEach></At>
    <Expect tick="0..1" unit="a" that="power == b.power == c.power == 1 and d.power == 0"/>
    <Expect tick="2..3" unit="a" that="power == b.power == c.power == 3 and d.power == 2"/>
    <Expect tick="4..5" unit="a" that="power == b.power == c.power == 2 and d.power == 1"/>
    <Expect tick="6" unit="a" that="power == b.power == c.power == 1 and d.stacks(ring) == 0"/>
  </Scenario>

  <Scenario id="levelFormula" ticks="8">
    <Unit id="a" type="ranked"/>
    <At tick="1" unit="a"><SetResource resource="rank" value="3"/></At>
    <At tick="3" unit="a"><SetResource resource="rank" value="2"/></At>
    <At tick="5" unit="a"><SetResource resource="rank" value="0"/></At>
    <At tick="7" unit="a"><SetResource resource="rank" value="1"/></At>
    <Expect tick="0..7" unit="a" that="power == rank and skillLevel(rankedRing) == rank"/>
  </Scenario>

  <!-- A moment without the belt would cut health to the base, and one without its immunity to 1. -->
  <Scenario id="noGap" ticks="6">
    <Unit id="a" type="belted" level="2"/><Unit id="b" type="oldBelted" level="2"/>
    <At tick="0" unit="a"><ForEach><SetResource resource="health" value="250"/><ApplyBuff buff="curse"/></ForEach></At>
    <At tick="2" unit="a"><ForEach><SetLevel level="3"/></ForEach></At>
    <At tick="4" unit="a"><ForEach><SetLevel level="2"/></ForEach></At>
    <Expect tick="0..5" unit="a" that="health == b.health == 250 and maxHealth == b.maxHealth == 100 + 100 * self.level"/>
    <Expect tick="0..5" unit="a" event="buffWoke" count="0"/>
    <Expect tick="0..5" unit="b" event="buffWoke" count="0"/>
  </Scenario>

  <!-- Of 30 ticks of cooldown, 5 pass at the rate 1, 15 at the rate 3 and the last 10 at the rate 1 again. -->
  <Scenario id="cooldownRates" ticks="22">
    <Unit id="a" type="zapper"/>
    <At tick="0" unit="a"><Cast skill="zap"/><Cast skill="zip"/></At>
    <At tick="5" unit="a"><SetLevel level="3"/></At>
    <At tick="10" unit="a"><SetLevel level="1"/></At>
    <Expect tick="0..19" unit="a" that="not ready(zap) and not ready(zip)"/>
    <Expect tick="20..21" unit="a" that="ready(zap) and ready(zip)"/>
  </Scenario>

  <Scenario id="cooldownRatesBySkillLevel" ticks="22">
    <Unit id="a" type="zapper"/>
    <At tick="0" unit="a"><Cast skill="zip"/><Cast skill="zop"/></At>
    <At tick="5" unit="a"><SetSkillLevel skill="zip" level="3"/><SetResource resource="rank" value="3"/></At>
    <At tick="10" unit="a"><SetSkillLevel skill="zip" level="1"/><SetResource resource="rank" value="1"/></At>
    <Expect tick="0..19" unit="a" that="not ready(zip) and not ready(zop)"/>
    <Expect tick="20..21" unit="a" that="ready(zip) and ready(zop)"/>
  </Scenario>

  <Scenario id="whileDead" ticks="6">
    <Unit id="a" type="ringed" level="3"/><Unit id="b" type="bornRinged" level="3"/>
    <At tick="0" unit="a"><ForEach><Damage amount="100"/></ForEach></At>
    <At tick="2" unit="a"><ForEach life="dead"><SetLevel level="2"/></ForEach></At>
    <At tick="4" unit="a"><ForEach life="dead"><Revive/></ForEach></At>
    <Expect tick="4..5" unit="a" that="alive and b.alive and power == b.power == 2"/>
  </Scenario>
</Riposte>
