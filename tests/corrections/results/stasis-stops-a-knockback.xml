<!-- A unit in stasis is not moved, even by a knockback that had begun. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <UnitType id="hero" base="Idle" walkState="Run"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="12">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Knockback target="b" distance="500" duration="1s" state="Displaced"/></At>
    <At tick="2" unit="a"><ApplyBuff target="b" buff="stasis" duration="2s"/></At>
    <Expect tick="11" unit="b" has="Stasis" that="x == 200"/>
  </Scenario>
</Riposte>
