<!-- Gaining a level does not take away the health that an item gives. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Skill id="belt" passive="belt"/>
  <Buff id="belt" dispel="none"><Modifier attribute="maxHealth" add="400" keep="amount"/></Buff>
  <UnitType id="hero" base="Idle" walkState="Run" skills="belt"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="3">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Heal amount="9999"/></At>
    <At tick="1" unit="a"><SetLevel level="2"/></At>
    <Expect tick="0..2" unit="a" that="health == 1400"/>
  </Scenario>
</Riposte>
