<!-- The scenarios run at 20 ticks a second, at which every published time is a whole number of ticks. Each case has a
     lane of its own, 2,000 from the next. What lands on another unit is held from that tick, and counts from the next.

     A dummy takes 50% of physical damage, 75% of magical and all of pure, so its health tells the type. -->
<Riposte format="1">
  <Include path="../../stock/dota-style.xml"/>
  <Include path="../../stock/damage.xml"/>

  <Skill id="poke" state="Casting" aim="none"><Wait time="1t"/></Skill>
  <Weapon id="fist" cycle="1s" range="150" state="Attacking"><Shot><Damage amount="100" type="physical"/></Shot></Weapon>
  <UnitType id="dummy" base="Idle" walkState="Run" weapons="fist" skills="poke">
    <Base attribute="maxHealth" value="2000"/>
    <Base attribute="maxMana" value="1000"/>
    <Base attribute="moveSpeed" value="300"/>
    <Base attribute="armour" value="100"/>
    <Base attribute="magicResist" value="0.25"/>
  </UnitType>
</Riposte>
