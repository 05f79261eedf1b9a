<!-- A cyclone still hurts on landing when its caster has despawned. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/abilities/gale_staff.xml"/>
  <UnitType id="hero" base="Idle" walkState="Run" skills="gale_staff"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="28">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="gale_staff" target="b"/></At>
    <At tick="5" unit="a"><Despawn/></At>
    <Expect tick="27" unit="b" that="health == 950"/>
  </Scenario>
</Riposte>
