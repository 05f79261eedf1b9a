<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="glaive" speed="900" homing="true" bounces="3" bounceRange="200">
    <OnHit><Damage amount="10"/></OnHit>
  </Projectile>
  <Projectile id="cask" extends="glaive" bounceBack="true"/>
  <Scenario ticks="80">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="90"/>
    <Unit id="c" type="dot" team="2" x="180"/>
    <Unit id="d" type="dot" team="2" x="180" y="150"/>
    <Unit id="far" type="dot" team="2" x="600"/>
    <Unit id="spy" type="dot" team="2" x="100"/>
    <At tick="0" unit="spy"><PushState state="Hidden"/></At>
    <At tick="0" unit="a"><Launch projectile="glaive" target="b"/></At>
    <Expect tick="3" unit="b" that="health == 990 and c.health == 1000"/>
    <Expect tick="6" unit="c" that="health == 990 and d.health == 1000"/>
    <Expect tick="11..39" unit="d" that="health == 990 and b.health == 990 and c.health == 990 and far.health == 1000 and spy.health == 1000"/>
    <At tick="40" unit="a"><Launch projectile="cask" target="b"/></At>
    <Expect tick="79" unit="b" that="health == 970 and c.health == 970 and d.health == 990"/>
  </Scenario>
</Riposte>
