<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="1">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="edge" type="dot" team="2" x="100"/>
    <Unit id="past" type="dot" team="2" x="100.0001"/>
    <Unit id="big" type="hero" team="2" x="-120"/>
    <Unit id="friend" type="dot" team="1" x="50"/>
    <At tick="0" unit="a"><ForEach radius="100" team="enemy"><Damage amount="10"/></ForEach></At>
    <Expect tick="0" unit="edge" that="health == 990"/>
    <Expect tick="0" unit="big" that="health == 990"/>
    <Expect tick="0" unit="past" that="health == 1000"/>
    <Expect tick="0" unit="friend" that="health == 1000 and a.health == 1000"/>
  </Scenario>
</Riposte>
