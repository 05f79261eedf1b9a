<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="bolt" speed="900" homing="true"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Scenario ticks="30">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="screen" type="dot" team="2" x="100"/>
    <Unit id="b" type="dot" team="2" x="300"/>
    <At tick="0" unit="a"><Launch projectile="bolt" target="b"/><Despawn/></At>
    <At tick="0" unit="b"><Walk x="1000"/></At>
    <Expect tick="0..15" unit="b" that="health == 1000"/>
    <Expect tick="16..29" unit="b" that="health == 990 and screen.health == 1000"/>
  </Scenario>
</Riposte>
