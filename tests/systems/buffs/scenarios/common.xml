<Riposte format="1">
  <Flags>Move Dash Stun Disarm Slow Magic Airborne</Flags>
  <Attribute id="armour"/>
  <Attribute id="power"/>
  <Resource id="tally"/>
  <DamageType id="physical" taken="{amount * 100 / (100 + armour)}"/>
  <DamageType id="fire" flags="Magic"/>

  <State id="Idle"/>
  <State id="Run" flags="Move" priority="10" conflicts="Stun"/>
  <State id="Dashing" flags="Dash Disarm" priority="40" conflicts="Stun" duration="20t"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <State id="Disarmed" flags="Disarm" priority="-1" force="50"/>
  <Buff id="stun" kind="debuff" flags="Magic" state="Stunned" duration="1s" dispel="strong" tenacity="true" perSource="true"/>

  <UnitType id="hero" base="Idle" assistWindow="1s">
    <Base attribute="maxHealth" value="1000"/>
    <Base attribute="maxMana" value="300"/>
    <Base attribute="moveSpeed" value="300"/>
  </UnitType>
</Riposte>
