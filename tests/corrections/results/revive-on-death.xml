<!-- Revive in OnDeath brings the unit back. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <UnitType id="hero" base="Idle" walkState="Run"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/><OnDeath><Revive/></OnDeath></UnitType>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="80"/>
    <At tick="1" unit="b"><Damage target="a" amount="1000"/></At>
    <Expect tick="4" unit="a" that="alive"/>
  </Scenario>
</Riposte>
