<!-- An After keeps its target, level and variables, and is judged when it lands. -->
<Riposte format="2" tickRate="10">
  <Flags>Spell</Flags>
  <State id="Idle"/>
  <Attribute id="power" default="7"/>
  <Buff id="ward"><Immunity flags="Spell"/></Buff>
  <Buff id="fuse" duration="2t">
    <Var id="unused"/><Var id="charge" value="{amount}"/>
    <OnApplied><After time="5t"><Damage amount="{charge}"/></After><Script code="charge = 1"/></OnApplied>
  </Buff>
  <Skill id="comet" aim="unit"><After time="1s"><Hit flags="Spell"><Damage amount="10/20"/></Hit></After></Skill>
  <Effects id="drip"><Damage amount="1"/><After time="0t"><Run effects="drip"/></After></Effects>
  <UnitType id="hero" base="Idle" skills="comet"/>

  <Scenario id="variables-are-copied" ticks="8">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><ApplyBuff buff="fuse" amount="30"/></At>
    <Expect tick="0" unit="a" event="effectsDelayed" what="fuse"/>
    <Expect tick="4" unit="a" buffs="" that="health == 100"/>
    <Expect tick="5..7" unit="a" that="health == 70"/>
  </Scenario>
  <Scenario id="a-source-that-is-gone-is-read-as-it-was" ticks="42">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><After time="4s"><Damage target="b" amount="{power + exists}"/></After><Despawn/></At>
    <Expect tick="39" unit="b" that="health == 100"/>
    <Expect tick="40" unit="b" that="health == 93"/>
  </Scenario>
  <Scenario id="the-level-is-the-casts" ticks="11">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="comet" target="b"/></At>
    <At tick="3" unit="a"><SetLevel level="2"/></At>
    <Expect tick="10" unit="b" that="health == 90"/>
  </Scenario>
  <Scenario id="a-later-immunity-stops-it" ticks="11">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="comet" target="b"/></At>
    <At tick="3" unit="b"><ApplyBuff buff="ward"/></At>
    <Expect tick="10" unit="b" event="hitBlocked" that="health == 100"/>
  </Scenario>
  <Scenario id="it-can-revive-and-reaches-the-revived" ticks="11">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="comet" target="b"/></At>
    <At tick="1" unit="b"><After time="4t"><Revive/></After><Damage amount="100"/></At>
    <Expect tick="1..4" unit="b" that="not alive"/>
    <Expect tick="10" unit="b" that="health == 90"/>
  </Scenario>
  <Scenario id="a-chain-takes-a-tick-for-each-link" ticks="5">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Run effects="drip"/></At>
    <Expect tick="0..4" unit="a" that="health == 98 - tick"/>
  </Scenario>
  <Scenario id="a-full-pool-says-so" ticks="3" maxUnits="1">
    <Unit id="a" type="hero" buffs=""/>
    <At tick="0" unit="a">
      <After time="1t"><Damage amount="1"/></After><After time="1t"><Damage amount="1"/></After>
      <After time="1t"><Damage amount="1"/></After><After time="1t"><Damage amount="1"/></After>
      <After time="1t"><Damage amount="1"/></After>
    </At>
    <Expect tick="0" unit="a" event="poolFull"/>
    <Expect tick="2" unit="a" that="health == 96"/>
  </Scenario>
</Riposte>
