<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="out" speed="900" range="300">
    <OnEnd><Launch projectile="back" from="point" at="self"/></OnEnd>
  </Projectile>
  <Projectile id="back" speed="900" homing="true"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Scenario ticks="25">
    <Unit id="a" type="dot" team="1"/>
    <At tick="0" unit="a"><Launch projectile="out"/></At>
    <Expect tick="0..19" unit="a" that="health == 1000"/>
    <Expect tick="20..24" unit="a" that="health == 990"/>
  </Scenario>
</Riposte>
