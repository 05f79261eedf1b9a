<!-- A 10 s disable lasts 5 s, and deals 500, or all 1000 when its pulses compress. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="grit"><Modifier attribute="tenacity" add="0.5"/><Modifier attribute="maxHealth" add="1000"/></Buff>
  <Buff id="plain" kind="debuff" state="Stunned" duration="10s" tenacity="true"><Every period="1s"><Damage amount="100"/></Every></Buff>
  <Buff id="dense" kind="debuff" state="Stunned" duration="10s" tenacity="true">
    <Every period="1s" compress="true"><Damage amount="100"/></Every>
  </Buff>
  <Scenario ticks="160">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="grit"/><ApplyBuff buff="plain"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="grit"/><ApplyBuff buff="dense"/></At>
    <Expect tick="0..149" unit="a" has="Stun"/>
    <Expect tick="0..149" unit="b" has="Stun"/>
    <Expect tick="150..159" unit="a" lacks="Stun" that="health == 1500"/>
    <Expect tick="150..159" unit="b" lacks="Stun" that="health == 1000"/>
  </Scenario>
</Riposte>
