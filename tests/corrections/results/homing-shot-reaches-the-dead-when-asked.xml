<!-- A homing projectile whose filter asks for the dead reaches a corpse. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Projectile id="wisp" speed="500" homing="true" team="ally" life="dead"><OnHit><Revive/></OnHit></Projectile>
  <UnitType id="hero" base="Idle" walkState="Run"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="14">
    <Unit id="a" type="hero"/><Unit id="b" type="hero" x="300"/>
    <At tick="0" unit="b"><Damage amount="1000"/></At>
    <At tick="2" unit="a"><Launch projectile="wisp" at="b"/></At>
    <Expect tick="13" unit="b" that="alive"/>
  </Scenario>
</Riposte>
