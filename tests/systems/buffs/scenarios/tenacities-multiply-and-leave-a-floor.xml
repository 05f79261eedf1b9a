<!-- Two halves leave a quarter, rounded up; the floor never lengthens a short stun. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Attribute id="tenacity" combine="complement"/>
  <Tenacity floor="0.2s"/>
  <Buff id="grit" stacking="stack"><Modifier attribute="tenacity" add="0.5"/></Buff>
  <Scenario ticks="23">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="grit" stacks="2"/><ApplyBuff buff="stun"/></At>
    <At tick="10" unit="a"><ApplyBuff buff="grit" stacks="3"/><ApplyBuff buff="stun"/></At>
    <At tick="20" unit="a"><ApplyBuff buff="stun" duration="2t"/></At>
    <Expect tick="0" unit="a" that="tenacity == 0.75"/>
    <Expect tick="0..7" unit="a" has="Stun"/>
    <Expect tick="10..15" unit="a" has="Stun"/>
    <Expect tick="20..21" unit="a" has="Stun"/>
    <Expect tick="8" unit="a" lacks="Stun"/>
    <Expect tick="16" unit="a" lacks="Stun"/>
    <Expect tick="22" unit="a" lacks="Stun"/>
  </Scenario>
</Riposte>
