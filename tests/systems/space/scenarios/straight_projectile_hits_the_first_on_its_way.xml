<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="arrow" speed="3000" range="900" radius="10"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Scenario ticks="12">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="friend" type="dot" team="1" x="30"/>
    <Unit id="second" type="dot" team="2" x="290"/>
    <Unit id="first" type="hero" team="2" x="280" y="25"/>
    <Unit id="aside" type="dot" team="2" x="100" y="11"/>
    <!-- One tick's flight passes both, and the nearer takes the hit whatever their ids. -->
    <At tick="0" unit="a"><Launch projectile="arrow" x="1"/></At>
    <Expect tick="0..2" unit="first" that="health == 1000"/>
    <Expect tick="3..11" unit="first" that="health == 990 and second.health == 1000 and aside.health == 1000 and friend.health == 1000"/>
  </Scenario>
</Riposte>
