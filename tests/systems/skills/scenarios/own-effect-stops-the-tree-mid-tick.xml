<!-- A tree that cancels or suspends its own state runs nothing more; after a suspension it goes on from there. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="rash" state="Casting">
    <Sequence><ApplyBuff buff="stun" target="self"/><Damage amount="1"/></Sequence>
  </Skill>
  <Skill id="inner">
    <Fallback>
      <WithState state="Casting"><Sequence><ApplyBuff buff="stun" target="self"/><Damage amount="1"/></Sequence></WithState>
      <Damage amount="10"/>
    </Fallback>
  </Skill>
  <Skill id="slow" state="Patient">
    <Sequence><ApplyBuff buff="freeze" target="self"/><Damage amount="100"/></Sequence>
  </Skill>
  <UnitType id="hero" extends="body" skills="rash inner slow"/>
  <Scenario ticks="27">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="rash" target="b"/></At>
    <At tick="10" unit="a"><Cast skill="inner" target="b"/></At>
    <At tick="20" unit="a"><Cast skill="slow" target="b"/></At>
    <Expect tick="0..9" unit="b" that="health == 1000"/>
    <Expect tick="10..24" unit="b" that="health == 990"/>
    <Expect tick="25..26" unit="b" that="health == 890"/>
  </Scenario>
</Riposte>
