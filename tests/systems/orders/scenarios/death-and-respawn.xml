<!-- A hero comes back where it spawned, and a corpse is cleared away. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <UnitType id="creep" base="Idle" corpse="5t"/>
  <Scenario ticks="28">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="c" type="creep" team="2"/>
    <At tick="0" unit="a"><Move x="500"/></At>
    <At tick="5" unit="a"><Damage amount="100"/><Damage amount="100" target="c"/></At>
    <At tick="25" unit="a"><Move x="500"/></At>
    <At tick="26" unit="a"><Move y="500"/></At>
    <Expect tick="5..25" unit="a" that="not alive and x == 50"/>
    <Expect tick="10" unit="a" that="c.exists"/>
    <Expect tick="11" unit="a" that="not c.exists"/>
    <Expect tick="26" unit="a" that="health == 100 and x == 0 and y == 10"/>
  </Scenario>
</Riposte>
