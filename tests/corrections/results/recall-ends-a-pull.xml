<!-- A unit that recalls while an ally tugs it stays at home. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <UnitType id="hero" base="Idle" walkState="Run"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/><Recall state="Recalling" time="1s"/></UnitType>
  <Scenario ticks="25">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="friend" type="hero" team="1" x="5300"/>
    <At tick="0" unit="a"><Teleport x="5000"/><Recall/></At>
    <At tick="8" unit="friend"><Pull target="a" duration="0.5s"/></At>
    <Expect tick="10" unit="a" event="teleported"/>
    <Expect tick="24" unit="a" that="x == 0"/>
  </Scenario>
</Riposte>
