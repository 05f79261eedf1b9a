<!-- A repeat of 3 is halted after 2, and the skill is cast again: 3 repeats. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="jab" state="Casting">
    <Repeat num_cycles="3"><Sequence><Wait time="2t"/><Damage amount="10"/></Sequence></Repeat>
  </Skill>
  <UnitType id="hero" extends="body" skills="jab"/>
  <Scenario ticks="25">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="jab" target="b"/></At>
    <At tick="5" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="10" unit="a"><Cast skill="jab" target="b"/></At>
    <Expect tick="4..11" unit="b" that="health == 980"/>
    <Expect tick="16..24" unit="b" that="health == 950"/>
  </Scenario>
</Riposte>
