<!-- 100 damage meets 50% reduction and a shield of 100: 50 is left. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="plate"><Modifier attribute="armour" add="100"/><Shield amount="100"/></Buff>
  <Scenario ticks="2">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="plate"/></At>
    <At tick="0" unit="b"><Damage amount="100" type="physical" target="a"/></At>
    <At tick="1" unit="b"><Damage amount="80" target="a"/></At>
    <Expect tick="0" unit="a" that="shield == 50 and health == 1000"/>
    <Expect tick="1" unit="a" buffs="" that="health == 970"/>
  </Scenario>
</Riposte>
