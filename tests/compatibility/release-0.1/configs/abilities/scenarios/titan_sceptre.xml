<!-- No cast point; cooldown 95 s. The 60% resistance multiplies with the holder's 25%, to 70%. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../titan_sceptre.xml"/>
  <UnitType id="caster" extends="dummy" skills="titan_sceptre"/>
  <Scenario ticks="181">
    <!-- Level 1: 9 s. It purges a silence, and a later stun wakes for the time that it has left. -->
    <Unit id="a1" type="caster" team="1"/>
    <At tick="0" unit="a1"><ApplyBuff buff="silence"/><Cast skill="titan_sceptre"/></At>
    <Expect tick="0" unit="a1" that="cooldown(titan_sceptre) == 95"/>
    <Expect tick="0" unit="a1" buffs="titan_sceptre"/>
    <At tick="5" unit="a1"><Damage amount="100" type="magical" target="self"/><ApplyBuff buff="stun" duration="10s"/></At>
    <Expect tick="5..179" unit="a1" lacks="Stun" that="health == 2000 - 100 * 0.75 * 0.4"/>
    <Expect tick="180" unit="a1" has="Stun" that="magicResist == 0.25"/>

    <!-- Level 2: 8 s. It purges a silence, and a later stun wakes for the time that it has left. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <At tick="0" unit="a2"><ApplyBuff buff="silence"/><Cast skill="titan_sceptre"/></At>
    <Expect tick="0" unit="a2" that="cooldown(titan_sceptre) == 95"/>
    <Expect tick="0" unit="a2" buffs="titan_sceptre"/>
    <At tick="5" unit="a2"><Damage amount="100" type="magical" target="self"/><ApplyBuff buff="stun" duration="10s"/></At>
    <Expect tick="5..159" unit="a2" lacks="Stun" that="health == 2000 - 100 * 0.75 * 0.4"/>
    <Expect tick="160" unit="a2" has="Stun" that="magicResist == 0.25"/>

    <!-- Level 3: 7 s. It purges a silence, and a later stun wakes for the time that it has left. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <At tick="0" unit="a3"><ApplyBuff buff="silence"/><Cast skill="titan_sceptre"/></At>
    <Expect tick="0" unit="a3" that="cooldown(titan_sceptre) == 95"/>
    <Expect tick="0" unit="a3" buffs="titan_sceptre"/>
    <At tick="5" unit="a3"><Damage amount="100" type="magical" target="self"/><ApplyBuff buff="stun" duration="10s"/></At>
    <Expect tick="5..139" unit="a3" lacks="Stun" that="health == 2000 - 100 * 0.75 * 0.4"/>
    <Expect tick="140" unit="a3" has="Stun" that="magicResist == 0.25"/>

    <!-- The purge is basic, so a stun that lands on the same tick stays, dormant. -->
    <Unit id="late" type="caster" team="1" y="6000"/>
    <At tick="0" unit="late"><Cast skill="titan_sceptre"/><ApplyBuff buff="stun"/><ApplyBuff buff="root"/></At>
    <Expect tick="0" unit="late" buffs="stun titan_sceptre" lacks="Stun"/>

    <!-- A stunned unit cannot use it. -->
    <Unit id="stunned" type="caster" team="1" y="8000"/>
    <At tick="0" unit="stunned"><ApplyBuff buff="stun"/><Cast skill="titan_sceptre"/></At>
    <Expect tick="0" unit="stunned" event="orderRefused" buffs="stun"/>
  </Scenario>
</Riposte>
