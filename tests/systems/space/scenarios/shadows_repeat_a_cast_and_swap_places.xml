<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="bolt" speed="900" homing="true"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Scenario ticks="20">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="rival" type="dot" team="1" y="900"/>
    <Unit id="b" type="dot" team="2" x="30"/>
    <Unit id="c" type="dot" team="2" x="530"/>
    <Unit id="d" type="dot" team="2" x="30" y="900"/>
    <At tick="0" unit="a"><Summon type="shade" x="500"/></At>
    <At tick="0" unit="rival"><Summon type="shade"/></At>
    <At tick="1" unit="a">
      <ForEach owned="true" as="proxy"><ForEach at="self" radius="50" team="enemy"><Damage amount="10"/></ForEach></ForEach>
    </At>
    <Expect tick="1" unit="c" that="health == 990 and b.health == 1000 and d.health == 1000"/>
    <At tick="2" unit="a"><From unit="lastSummon(shade)"><Launch projectile="bolt" target="c"/></From></At>
    <Expect tick="3" unit="c" that="health == 980"/>
    <At tick="10" unit="a"><Swap target="lastSummon(shade)"/></At>
    <Expect tick="10" unit="a" that="x == 500 and lastSummon(shade).x == 0"/>
  </Scenario>
</Riposte>
