<Riposte format="1" tickRate="30">
  <Flags>Move Root Stun Airborne Frozen Stealth Revealed Untargetable Hero Magic</Flags>
  <State id="Idle"/>
  <State id="Run" flags="Move" priority="10" conflicts="Root Stun Airborne"/>
  <State id="March" flags="Move" priority="10" conflicts="Root" onConflict="suspend"/>
  <State id="Dashing" flags="Move" priority="20" conflicts="Root" onConflict="suspend"/>
  <State id="Charging" flags="Move" priority="20" force="90"/>
  <State id="Flung" flags="Airborne" priority="70" conflicts="Frozen" onConflict="suspend"/>
  <State id="Stunned" flags="Stun" priority="80" duration="10t"/>
  <State id="Rooted" flags="Root" priority="-10" force="50" duration="10t"/>
  <State id="Frozen" flags="Frozen" priority="100" duration="10t"/>
  <State id="Hidden" flags="Stealth" priority="-20"/>
  <State id="Seen" flags="Revealed" priority="-20"/>
  <State id="Phased" flags="Untargetable" priority="-20"/>
  <UnitType id="dot" base="Idle" walkState="Run">
    <Base attribute="maxHealth" value="1000"/>
    <Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <UnitType id="hero" extends="dot" flags="Hero" radius="20"/>
  <UnitType id="shade" extends="dot"/>
</Riposte>
