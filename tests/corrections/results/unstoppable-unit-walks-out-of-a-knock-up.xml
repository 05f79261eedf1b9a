<!-- Once unstoppable has cancelled a knock-up, the unit can walk. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <UnitType id="hero" base="Idle" walkState="Run"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="12">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff target="b" buff="knock_up" duration="2s"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="unstoppable" duration="3s"/><Move x="900"/></At>
    <Expect tick="2" unit="b" buffs="unstoppable" has="Move" lacks="Airborne"/>
    <Expect tick="11" unit="b" that="x == 200 and z == 0"/>
  </Scenario>
</Riposte>
