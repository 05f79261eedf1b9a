<!-- The roster, and a target on which sums are easy: 10,000 health, no armour and no resistance. -->
<Riposte format="2" tickRate="30">
  <Include path="../roster.xml"/>
  <UnitType id="dummy" base="Idle" flags="Hero" radius="24" walkState="Run">
    <Base attribute="maxHealth" value="10000"/>
    <Base attribute="moveSpeed" value="300"/>
  </UnitType>
</Riposte>
