<!-- A hero walks 10 a tick, and hits for 10 every 10 ticks from 100 away. -->
<Riposte format="1">
  <Flags>Move Stun Root Cast</Flags>
  <State id="Idle"/>
  <State id="Run" flags="Move" priority="10" conflicts="Stun Root"/>
  <State id="Swinging" priority="20" conflicts="Stun"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="Stun" replaces="Move"/>
  <State id="Recalling" priority="5" conflicts="Stun Move"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <State id="Rooted" flags="Root" priority="-1" force="50"/>
  <State id="Taunted" priority="-1" compel="attack"/>
  <State id="Afraid" priority="-1" compel="flee"/>
  <Buff id="stun" kind="debuff" state="Stunned" duration="10t"/>
  <Buff id="root" kind="debuff" state="Rooted" duration="10t"/>
  <Buff id="taunt" kind="debuff" state="Taunted" duration="10t" perSource="true"/>
  <Buff id="fear" kind="debuff" state="Afraid" duration="10t"/>
  <Skill id="jab" range="50"><Damage amount="7"/></Skill>
  <Weapon id="fist" rpm="180" range="100" state="Swinging"><Shot><Damage amount="10"/></Shot></Weapon>
  <UnitType id="post" base="Idle"/>
  <UnitType id="hero" base="Idle" walkState="Run" skills="jab" weapons="fist" respawn="20t">
    <Base attribute="moveSpeed" value="300"/>
    <Recall state="Recalling" time="10t"><Heal amount="100"/></Recall>
  </UnitType>
</Riposte>
