<!-- Commit pays once a cast and starts the cooldown then; a cast that never reaches it is free. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="twice" cost="100" cooldown="5t"><Sequence><Wait time="2t"/><Commit/><Commit/><Damage amount="1"/></Sequence></Skill>
  <Skill id="never" cost="100" cooldown="5t"><Sequence><Damage amount="1"/><AlwaysFailure/><Commit/></Sequence></Skill>
  <Skill id="spend" cost="250"><Wait time="1t"/></Skill>
  <UnitType id="hero" base="Idle" skills="twice never spend">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><Cast skill="twice"/></At>
    <Expect tick="0..1" unit="a" that="mana == 300"/>
    <Expect tick="2" unit="a" that="mana == 200 and health == 999"/>
    <At tick="6" unit="a"><Cast skill="twice"/></At>
    <At tick="7" unit="a"><Cast skill="twice"/></At>
    <Expect tick="8" unit="a" that="mana == 200"/>
    <Expect tick="9" unit="a" that="mana == 100"/>
    <At tick="0" unit="b"><Cast skill="never"/></At>
    <At tick="1" unit="b"><Cast skill="never"/></At>
    <Expect tick="1" unit="b" that="mana == 300 and health == 998"/>
    <At tick="0" unit="c"><Cast skill="twice"/></At>
    <At tick="1" unit="c"><Cast skill="spend"/></At>
    <Expect tick="2..9" unit="c" that="mana == 50 and health == 1000"/>
  </Scenario>
</Riposte>
