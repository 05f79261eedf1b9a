<!-- A unit summoned at someone who is knocked up stands on the ground. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <UnitType id="wolf" base="Idle"/>
  <UnitType id="hero" base="Idle" walkState="Run"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="30">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff target="b" buff="knock_up"/></At>
    <At tick="5" unit="a"><Summon type="wolf" at="b"/></At>
    <Expect tick="29" unit="a" that="summons(wolf) == 1 and lastSummon(wolf).z == 0"/>
  </Scenario>
</Riposte>
