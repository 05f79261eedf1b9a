<!-- A cyclone with ownPierce passes the immunity of a unit that casts it on itself, and nobody else's. -->
<Riposte format="2" tickRate="10">
  <Flags>Whirled</Flags>
  <State id="Idle"/><State id="Whirled" flags="Whirled" priority="70"/>
  <Buff id="cyclone" kind="debuff" state="Whirled" duration="1s" ownPierce="1"/>
  <Buff id="refusing" duration="0.5s"><Immunity/></Buff>
  <Buff id="dulling" duration="0.5s"><Immunity mode="dormant"/></Buff>
  <Buff id="refusingMore" duration="0.5s"><Immunity level="2"/></Buff>
  <Buff id="dullingMore" duration="0.5s"><Immunity mode="dormant" level="2"/></Buff>
  <UnitType id="hero" base="Idle"/>

  <Scenario id="refuse" ticks="9">
    <Unit id="own" type="hero" team="1" buffs="refusing"/><Unit id="higher" type="hero" team="1" buffs="refusingMore"/>
    <Unit id="friend" type="hero" team="1" buffs="refusing"/><Unit id="foe" type="hero" team="2" buffs="refusing"/>
    <At tick="1" unit="own"><ApplyBuff buff="cyclone"/><ApplyBuff buff="cyclone" target="friend"/><ApplyBuff buff="cyclone" target="foe"/></At>
    <At tick="1" unit="higher"><ApplyBuff buff="cyclone"/></At>
    <Expect tick="1..8" unit="own" has="Whirled"/>
    <Expect tick="1..8" unit="own" that="friend.stacks(cyclone) + foe.stacks(cyclone) + higher.stacks(cyclone) == 0"/>
    <Expect tick="1" unit="foe" event="buffRefused" reason="immune"/>
  </Scenario>

  <Scenario id="dormant" ticks="9">
    <Unit id="own" type="hero" team="1" buffs="dulling"/><Unit id="higher" type="hero" team="1" buffs="dullingMore"/>
    <Unit id="friend" type="hero" team="1" buffs="dulling"/><Unit id="foe" type="hero" team="2" buffs="dulling"/>
    <At tick="1" unit="own"><ApplyBuff buff="cyclone"/><ApplyBuff buff="cyclone" target="friend"/><ApplyBuff buff="cyclone" target="foe"/></At>
    <At tick="1" unit="higher"><ApplyBuff buff="cyclone"/></At>
    <Expect tick="1..8" unit="own" has="Whirled"/>
    <Expect tick="1..4" unit="own" that="not (friend.has(Whirled) or foe.has(Whirled) or higher.has(Whirled))"/>
    <Expect tick="5..8" unit="own" that="friend.has(Whirled) and foe.has(Whirled) and higher.has(Whirled)"/>
  </Scenario>

  <Scenario id="immunityComesLater" ticks="9">
    <Unit id="own" type="hero" team="1"/><Unit id="foe" type="hero" team="2"/>
    <At tick="0" unit="own"><ApplyBuff buff="cyclone"/><ApplyBuff buff="cyclone" target="foe"/></At>
    <At tick="2" unit="own"><ApplyBuff buff="dulling"/><ApplyBuff buff="dulling" target="foe"/></At>
    <Expect tick="0..8" unit="own" has="Whirled"/>
    <Expect tick="2..6" unit="foe" lacks="Whirled"/>
    <Expect tick="7..8" unit="foe" has="Whirled"/>
  </Scenario>

  <Scenario id="anotherCannotProlongIt" ticks="12">
    <Unit id="own" type="hero" team="1"/><Unit id="foe" type="hero" team="2"/>
    <At tick="0" unit="own"><ApplyBuff buff="refusing"/><ApplyBuff buff="cyclone"/></At>
    <At tick="3" unit="foe"><ApplyBuff buff="cyclone" target="own"/></At>
    <Expect tick="0..9" unit="own" has="Whirled"/>
    <Expect tick="10..11" unit="own" lacks="Whirled"/>
  </Scenario>
</Riposte>
