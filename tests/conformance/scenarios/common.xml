<!-- The vocabulary that these scenarios share. Most run at ten ticks a second. -->
<Riposte format="1">
  <Flags>Move Cast Attack Reload Stun Root Pause Magic Poison</Flags>
  <State id="Idle"/>
  <State id="Run" flags="Move" priority="10" conflicts="Stun Root"/>
  <State id="Firing" flags="Attack" priority="20" conflicts="Stun"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="Stun"/>
  <State id="Patient" priority="30" conflicts="Stun" onConflict="suspend"/>
  <State id="Waiting" priority="30" conflicts="Stun" onConflict="wait"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <Buff id="stun" kind="debuff" flags="Magic" state="Stunned" duration="5t" dispel="strong"/>
</Riposte>
