<!-- A melee swing does not land on a target that blinked far away in the wind-up. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Weapon id="sword" cycle="1s" windup="0.3s" range="100" state="Attacking"><Shot><Damage amount="50"/></Shot></Weapon>
  <UnitType id="hero" base="Idle" walkState="Run" weapons="sword"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="80"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="1" unit="b"><Teleport x="5000"/><Dodge/></At>
    <Expect tick="5" unit="b" that="health == 1000"/>
  </Scenario>
</Riposte>
