<!-- What the scenarios of bodies and raised walls share. -->
<Riposte format="2">
  <Include path="../../../../configs/stock/control.xml"/>
  <Flags>Tree Ice</Flags>
  <Weapon id="fist" cycle="1s" range="40" state="Attacking"><Shot><Damage amount="1"/></Shot></Weapon>
  <UnitType id="ghost" base="Idle" walkState="Run" radius="20" weapons="fist">
    <Base attribute="moveSpeed" value="300"/><Base attribute="maxHealth" value="1000"/>
  </UnitType>
  <UnitType id="body" extends="ghost" solid="true" respawn="10t"/>
  <UnitType id="pillar" base="Idle" radius="60" solid="true"><Base attribute="maxHealth" value="1000"/></UnitType>
  <State id="Phased" priority="-20" passes="units" conflicts="Stun" onConflict="suspend"/>
  <State id="Climbing" priority="-20" passes="Tree Ice"/>
  <Buff id="phased" state="Phased" duration="1s"/>
  <Buff id="climbing" state="Climbing" duration="1s"/>
  <Buff id="carried" duration="10t"><Attach/></Buff>
</Riposte>
