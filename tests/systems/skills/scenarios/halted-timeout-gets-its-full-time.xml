<!-- A timeout is halted and entered again: it gets its full time. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="glow">
    <ReactiveSequence>
      <WaitUntil that="not has(Stun)"/>
      <Timeout time="10t"><WithState state="Glowing"><Forever/></WithState></Timeout>
    </ReactiveSequence>
  </Skill>
  <UnitType id="hero" extends="body" skills="glow"/>
  <Scenario ticks="24">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="glow"/></At>
    <At tick="7" unit="a"><ApplyBuff buff="stun"/></At>
    <Expect tick="0..6" unit="a" stack="Glowing Idle"/>
    <Expect tick="7..11" unit="a" stack="Stunned Idle"/>
    <Expect tick="12..21" unit="a" stack="Glowing Idle"/>
    <Expect tick="22..23" unit="a" stack="Idle" that="not casting(glow)"/>
  </Scenario>
</Riposte>
