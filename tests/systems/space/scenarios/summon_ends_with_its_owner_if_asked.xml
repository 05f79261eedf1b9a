<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="5">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2"/>
    <At tick="0" unit="a"><Summon type="shade" endsWithOwner="true"/><Summon type="hero"/></At>
    <Expect tick="0..1" unit="b" that="enemies(100) == 3"/>
    <At tick="2" unit="a"><Damage amount="1000"/></At>
    <Expect tick="2..4" unit="b" that="enemies(100) == 1 and enemiesWith(100, Hero) == 1"/>
  </Scenario>
</Riposte>
