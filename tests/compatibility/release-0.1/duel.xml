<!-- The scenario that the three programs play. It needs nothing of a host's. -->
<Riposte format="1" tickRate="30">
  <State id="Idle"/>
  <UnitType id="hero" base="Idle"><Base attribute="maxHealth" value="100"/></UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <At tick="2" unit="a"><Damage amount="30"/></At>
    <Expect tick="2" unit="a" that="health == 70"/>
    <Expect tick="9" unit="a" current="Idle"/>
  </Scenario>
</Riposte>
