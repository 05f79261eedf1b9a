<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="shove" speed="30000" homing="true">
    <OnHit><Knockback distance="50" duration="2t" state="Flung"/></OnHit>
  </Projectile>
  <Scenario ticks="8">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="400"/>
    <At tick="0" unit="a">
      <Dash x="100" duration="2t" state="Charging"><OnArrive><Damage amount="10"/></OnArrive></Dash>
    </At>
    <!-- This lands in Resolve of the dash's last tick, and so counts from the next. -->
    <At tick="0" unit="b"><Launch projectile="shove" target="a"/></At>
    <Expect tick="1" unit="a" stack="Flung Idle" that="x == 100 and health == 990"/>
    <Expect tick="3..7" unit="a" that="x == 50"/>
  </Scenario>
</Riposte>
