<Riposte format="1" tickRate="60">
  <!-- What every fighter shares. Distances are in centimetres, in a side view: x runs across and z up. -->
  <Buttons>left right down lp mp hp lk mk</Buttons>
  <Controls buffer="4t" window="20t" chord="2t"/>

  <Flags>Attack Stun</Flags>
  <State id="Idle"/>
  <State id="Moving" priority="10" conflicts="Stun"/>
  <State id="Attacking" flags="Attack" priority="20" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <Buff id="dizzy" kind="debuff" state="Stunned" duration="1s"/>

  <!-- An action with no boxes of a kind has these. -->
  <UnitType id="fighter" base="Idle" fallSpeed="12">
    <Base attribute="maxHealth" value="10000"/>
    <BodyBox x="-25..25" z="0..100"/>
    <HurtBox x="-30..30" z="0..170" groups="strike low grab"/>
  </UnitType>
</Riposte>
