<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="bolt" speed="900" homing="true"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Projectile id="bullet" speed="30000" range="1000"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Zone id="windWall" shape="across" length="200" duration="1s" intercepts="enemy">
    <OnIntercept><Damage target="other" amount="1"/></OnIntercept>
  </Zone>
  <Scenario ticks="50">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="300"/>
    <At tick="0" unit="b"><CreateZone zone="windWall" at="a" distance="100"/></At>
    <At tick="0" unit="a"><Launch projectile="bolt" target="b"/><Launch projectile="bullet" at="b"/></At>
    <At tick="0" unit="b"><Launch projectile="bolt" target="a"/></At>
    <Expect tick="20" unit="b" that="health == 1000 and a.health == 988"/>
    <At tick="30" unit="a"><Launch projectile="bolt" target="b"/></At>
    <Expect tick="40" unit="b" that="health == 990"/>
  </Scenario>
</Riposte>
