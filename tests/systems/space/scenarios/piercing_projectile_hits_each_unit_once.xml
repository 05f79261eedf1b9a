<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="lance" speed="300" range="900" pierce="2">
    <OnHit><Damage amount="{amount * stacks}"/></OnHit>
  </Projectile>
  <Scenario ticks="40">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="c" type="hero" team="2" x="150"/>
    <Unit id="d" type="hero" team="2" x="200"/>
    <Unit id="e" type="hero" team="2" x="250"/>
    <At tick="0" unit="a"><Launch projectile="lance" x="1" amount="10"/></At>
    <Expect tick="39" unit="b" that="health == 990 and c.health == 980 and d.health == 970 and e.health == 1000"/>
  </Scenario>
</Riposte>
