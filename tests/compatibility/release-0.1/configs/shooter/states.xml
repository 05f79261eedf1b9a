<!-- What a soldier can be doing. These states decide what a sprint, a stun and a disarm interrupt. -->
<Riposte format="1">
  <Flags>Move Sprint Fire Aim Reload Draw Stun Disarm</Flags>

  <State id="Idle"/>
  <State id="Walking" flags="Move" priority="10" conflicts="Stun"/>
  <State id="Aiming" flags="Aim" priority="15" conflicts="Sprint Stun"/>
  <State id="Firing" flags="Fire" priority="20" conflicts="Sprint Stun Disarm"/>
  <State id="Reloading" flags="Reload" priority="20" conflicts="Stun"/>
  <State id="LoadingShells" flags="Reload" priority="20" conflicts="Sprint Stun"/>
  <State id="Drawing" flags="Draw" priority="20" conflicts="Stun" onConflict="wait"/>
  <State id="Sprinting" flags="Sprint" priority="30" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <State id="Disarmed" flags="Disarm" priority="-1" force="50"/>

  <Buff id="stun" kind="debuff" state="Stunned" duration="1s"/>
  <Buff id="disarm" kind="debuff" state="Disarmed" duration="1s"/>
  <Buff id="frenzy" duration="5s"><Modifier attribute="attackSpeed" percent="100"/></Buff>
</Riposte>
