<!-- An earlier child of a reactive node starts running: the later one is halted. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="guard">
    <ReactiveFallback>
      <WithState state="Casting" _failureIf="health == maxHealth"><Forever/></WithState>
      <WithState state="Glowing"><Forever/></WithState>
    </ReactiveFallback>
  </Skill>
  <UnitType id="hero" extends="body" skills="guard"/>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="guard"/></At>
    <At tick="3" unit="a"><Damage amount="1"/></At>
    <Expect tick="0..2" unit="a" stack="Glowing Idle"/>
    <Expect tick="3..5" unit="a" stack="Casting Idle"/>
  </Scenario>
</Riposte>
