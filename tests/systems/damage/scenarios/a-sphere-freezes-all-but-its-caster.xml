<!-- Its debuff pierces both kinds of immunity, and takes allies too. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="frozen" kind="debuff" state="Stunned" pierce="100" dispel="none"/>
  <Buff id="sphere" duration="5t"><Aura buff="frozen" radius="500" includeSelf="false"/></Buff>
  <Buff id="ward"><Immunity level="50"/><Immunity mode="dormant"/></Buff>
  <Scenario ticks="7">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="d" type="hero" team="1" x="-100"/>
    <At tick="0" unit="b"><ApplyBuff buff="ward"/></At>
    <At tick="0" unit="a"><ApplyBuff buff="sphere"/></At>
    <Expect tick="0..5" unit="a" lacks="Stun"/>
    <Expect tick="0..5" unit="b" has="Stun"/>
    <Expect tick="0..5" unit="d" has="Stun"/>
    <Expect tick="6" unit="b" lacks="Stun"/>
  </Scenario>
</Riposte>
