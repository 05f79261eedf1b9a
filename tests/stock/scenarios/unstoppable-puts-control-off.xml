<!-- Control waits while a unit is unstoppable, and takes hold for the time that it has left. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Scenario ticks="23">
    <Unit id="foe" type="hero" team="2" x="100"/>
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="unstoppable" duration="10t"/><Move x="-900" y="0"/></At>
    <At tick="2" unit="foe">
      <ApplyBuff buff="slow" target="a"/>
      <ApplyBuff buff="root" target="a"/>
      <ApplyBuff buff="silence" target="a"/>
      <ApplyBuff buff="disarm" target="a"/>
      <ApplyBuff buff="fear" target="a"/>
      <ApplyBuff buff="sleep" target="a"/>
      <ApplyBuff buff="stun" target="a"/>
      <ApplyBuff buff="taunt" target="a"/>
      <ApplyBuff buff="hex" target="a"/>
      <ApplyBuff buff="knock_up" target="a"/>
      <Knockback target="a" distance="100" duration="5t" state="Displaced"/>
    </At>
    <Expect tick="0..9" unit="a" current="Run" lacks="Control" that="x == -15 * (tick + 1) and z == 0"/>
    <Expect tick="10..21" unit="a" current="Stunned" lacks="Airborne"/>
    <Expect tick="22" unit="a" stack="Idle"/>

    <!-- A charge goes through a stun, but suppression and stasis end it. -->
    <Unit id="stun_victim" type="hero" team="1"/>
    <At tick="0" unit="stun_victim"><Dash x="-200" duration="10t" state="Charging"/></At>
    <At tick="5" unit="foe"><ApplyBuff buff="stun" target="stun_victim"/></At>
    <Expect tick="12" unit="stun_victim" that="x == -200" has="Stun"/>
    <Unit id="suppression_victim" type="hero" team="1"/>
    <At tick="0" unit="suppression_victim"><Dash x="-200" duration="10t" state="Charging"/></At>
    <At tick="5" unit="foe"><ApplyBuff buff="suppression" target="suppression_victim"/></At>
    <Expect tick="12" unit="suppression_victim" that="x == -100" has="Suppression"/>
    <Unit id="stasis_victim" type="hero" team="1"/>
    <At tick="0" unit="stasis_victim"><Dash x="-200" duration="10t" state="Charging"/></At>
    <At tick="5" unit="foe"><ApplyBuff buff="stasis" target="stasis_victim"/></At>
    <Expect tick="12" unit="stasis_victim" that="x == -100" has="Stasis"/>

    <!-- A rooted unit cannot start one. -->
    <Unit id="rooted" type="hero" team="1"/>
    <At tick="0" unit="rooted"><ApplyBuff buff="root"/><Dash x="-200" duration="10t" state="Charging"/></At>
    <Expect tick="0..12" unit="rooted" has="Root" that="x == 0"/>
  </Scenario>
</Riposte>
