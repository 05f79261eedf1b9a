<Riposte format="1">
  <Flags>Cast Stun Freeze Airborne Ultimate</Flags>
  <State id="Idle"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="Stun"/>
  <State id="Patient" flags="Cast" priority="30" conflicts="Freeze" onConflict="suspend"/>
  <State id="Glowing" priority="20"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <State id="Frozen" flags="Freeze" priority="80"/>
  <Buff id="stun" kind="debuff" state="Stunned" duration="5t"/>
  <Buff id="freeze" kind="debuff" state="Frozen" duration="5t"/>
  <UnitType id="body" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/>
  </UnitType>
</Riposte>
