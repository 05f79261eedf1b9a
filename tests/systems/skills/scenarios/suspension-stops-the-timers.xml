<!-- A suspended skill stands still, and so does the child of a suspended WithState, but not its sibling. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="whole" state="Patient"><Sequence><Wait time="10t"/><Damage amount="1"/></Sequence></Skill>
  <Skill id="part">
    <Parallel>
      <WithState state="Patient"><Sequence><Wait time="10t"/><Damage amount="10"/></Sequence></WithState>
      <Sequence><Wait time="10t"/><Damage amount="100"/></Sequence>
    </Parallel>
  </Skill>
  <Skill id="nested" state="Patient">
    <WithState state="Patient"><Sequence><Wait time="10t"/><Damage amount="200"/></Sequence></WithState>
  </Skill>
  <Skill id="chill"><ApplyBuff buff="freeze"/></Skill>
  <UnitType id="hero" extends="body" skills="whole part nested chill"/>
  <Scenario ticks="17">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="whole" target="b"/><Cast skill="part" target="b"/><Cast skill="nested" target="b"/></At>
    <At tick="3" unit="b"><Cast skill="chill" target="a"/></At>
    <Expect tick="0..9" unit="b" that="health == 1000"/>
    <Expect tick="10..14" unit="b" that="health == 900"/>
    <Expect tick="15" unit="b" that="health == 689"/>
  </Scenario>
</Riposte>
