<!-- The fire shield goes before the older general one, unless an order says otherwise. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="barrier"><Shield amount="100"/></Buff>
  <Buff id="fireproof"><Shield amount="100" types="fire"/></Buff>
  <Buff id="first"><Shield amount="10" order="-1"/></Buff>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="barrier"/><ApplyBuff buff="fireproof"/><Damage amount="120" type="fire"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="fireproof"/><ApplyBuff buff="first"/><Damage amount="10" type="fire"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="barrier"/></At>
    <At tick="3" unit="a"><Damage amount="120" type="physical"/></At>
    <Expect tick="0" unit="a" buffs="barrier" that="shield == 80"/>
    <Expect tick="1" unit="a" buffs="barrier fireproof" that="shield == 180"/>
    <Expect tick="2" unit="a" that="shield == 200"/>
    <Expect tick="3" unit="a" buffs="fireproof" that="health == 980"/>
  </Scenario>
</Riposte>
