<Riposte format="1">
  <Flags>Move Root Stun Guard Dash</Flags>
  <State id="Idle"/>
  <State id="Rooted" flags="Root" priority="-1" force="50"/>
  <State id="Dashing" flags="Dash" priority="40" conflicts="Root" onConflict="suspend" duration="10t"/>
  <UnitType id="hero" base="Idle"/>
</Riposte>
