<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="bolt" speed="900" homing="true"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Projectile id="sure" extends="bolt" dodgeable="false"/>
  <Scenario ticks="20">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="300"/>
    <Unit id="c" type="dot" team="2" y="300"/>
    <Unit id="d" type="dot" team="2" x="-300"/>
    <At tick="0" unit="a">
      <Launch projectile="bolt" target="b"/>
      <Launch projectile="sure" target="c"/>
      <Launch projectile="bolt" target="d"/>
    </At>
    <At tick="5" unit="b"><Dodge/></At>
    <At tick="5" unit="c"><Dodge/></At>
    <At tick="5" unit="d"><PushState state="Phased"/></At>
    <At tick="6" unit="d"><RemoveState state="Phased"/></At>
    <Expect tick="9" unit="c" that="health == 1000"/>
    <Expect tick="10..19" unit="c" that="health == 990 and b.health == 1000 and d.health == 1000"/>
  </Scenario>
</Riposte>
