<!-- A homing shell whose target dies in flight still bursts. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Projectile id="shell" speed="500" homing="true" dodgeable="false"><OnEnd><ForEach radius="150" team="enemy"><Damage amount="60"/></ForEach></OnEnd></Projectile>
  <UnitType id="hero" base="Idle" walkState="Run"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="20">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="500"/>
    <Unit id="c" type="hero" team="2" x="550"/>
    <At tick="0" unit="a"><Launch projectile="shell" at="b"/></At>
    <At tick="9" unit="a"><Damage target="b" amount="1000"/></At>
    <Expect tick="19" unit="c" that="health == 940"/>
  </Scenario>
</Riposte>
