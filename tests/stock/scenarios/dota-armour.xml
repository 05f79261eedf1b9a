<!-- Armour takes 0.06 a / (1 + 0.06 |a|) of physical damage, so 25 takes 60% and -25 adds as much. -->
<Riposte format="2" tickRate="20">
  <Include path="../../../configs/stock/dota-armour.xml"/>
  <State id="Idle"/>
  <UnitType id="bare" base="Idle"><Base attribute="maxHealth" value="1000"/></UnitType>
  <UnitType id="plated" extends="bare"><Base attribute="armour" value="25"/></UnitType>
  <UnitType id="corroded" extends="bare"><Base attribute="armour" value="-25"/></UnitType>
  <Scenario ticks="1">
    <Unit id="bare" type="bare"/>
    <Unit id="plated" type="plated"/>
    <Unit id="corroded" type="corroded"/>
    <At tick="0" unit="bare">
      <Damage amount="100" type="physical"/>
      <Damage amount="100" type="physical" target="plated"/>
      <Damage amount="100" type="physical" target="corroded"/>
    </At>
    <Expect tick="0" unit="bare" that="health == 900 and plated.health == 960 and corroded.health == 840"/>
  </Scenario>
</Riposte>
