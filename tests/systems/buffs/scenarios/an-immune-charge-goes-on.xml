<!-- A disable that does not pierce never touches the charge, whether it is refused or left dormant. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="ward"><Immunity/></Buff>
  <Buff id="bar"><Immunity mode="dormant"/></Buff>
  <Scenario ticks="20">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="c" type="hero" team="2" x="200"/>
    <At tick="0" unit="a"><ApplyBuff buff="ward"/><PushState state="Dashing"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="bar"/><PushState state="Dashing"/></At>
    <At tick="5" unit="c"><ApplyBuff buff="stun" target="a"/><ApplyBuff buff="stun" target="b"/></At>
    <Expect tick="5..19" unit="a" stack="Dashing Idle"/>
    <Expect tick="5..19" unit="b" stack="(Stunned) Dashing Idle"/>
  </Scenario>
</Riposte>
