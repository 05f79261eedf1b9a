<!-- What a unit does to others lands whatever has become of it, and amounts are read as the wave starts. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="martyr"><Sequence><Damage amount="100"/><Damage amount="1000" target="self"/></Sequence></Skill>
  <Skill id="halve"><Sequence><Damage amount="{target.health / 2}"/><Damage amount="{target.health / 4}"/></Sequence></Skill>
  <Skill id="late"><Sequence><Damage amount="{health}"/><Damage amount="990" target="self"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="martyr halve late">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><Cast skill="martyr" target="b"/></At>
    <Expect tick="0" unit="a" that="health == 0"/>
    <Expect tick="0" unit="b" that="health == 900"/>
    <At tick="1" unit="c"><Cast skill="halve" target="b"/></At>
    <Expect tick="1" unit="b" that="health == 225"/>
    <At tick="2" unit="c"><Cast skill="late" target="b"/></At>
    <Expect tick="2" unit="b" that="health == 215"/>
  </Scenario>
</Riposte>
