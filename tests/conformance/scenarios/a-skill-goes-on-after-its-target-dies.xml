<!-- A cast at the dead is refused, but one under way runs on, and its effects on the dead do nothing. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="slow" cost="100"><Sequence><Wait time="2t"/><Commit/><Heal amount="50"/><Damage amount="10" target="self"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="slow">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="slow" target="b"/></At>
    <At tick="1" unit="b"><Damage amount="1000"/></At>
    <Expect tick="2" unit="a" that="mana == 200 and health == 990"/>
    <At tick="3" unit="a"><Cast skill="slow" target="b"/></At>
    <Expect tick="5" unit="a" that="mana == 200"/>
    <Expect tick="5" unit="b" that="health == 0"/>
  </Scenario>
</Riposte>
