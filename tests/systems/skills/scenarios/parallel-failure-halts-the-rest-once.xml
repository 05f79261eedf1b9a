<!-- One child of a parallel fails while another runs: that one is halted once, and gives up its state. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="pair">
    <Sequence>
      <Script code="halts := 0"/>
      <ForceSuccess>
        <Parallel>
          <WithState state="Glowing"><Forever _onHalted="halts += 1"/></WithState>
          <Delay time="3t"><AlwaysFailure/></Delay>
        </Parallel>
      </ForceSuccess>
      <Wait time="2t"/>
      <Damage amount="{halts}"/>
    </Sequence>
  </Skill>
  <UnitType id="hero" extends="body" skills="pair"/>
  <Scenario ticks="7">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="pair" target="b"/></At>
    <Expect tick="0..2" unit="a" stack="Glowing Idle"/>
    <Expect tick="3..6" unit="a" stack="Idle"/>
    <Expect tick="5..6" unit="b" that="health == 999"/>
  </Scenario>
</Riposte>
