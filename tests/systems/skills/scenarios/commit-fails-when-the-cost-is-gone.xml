<!-- A commit pays every cost or none, once. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Resource id="rage" max="100"/>
  <Skill id="smash" cost="100" cooldown="1s">
    <Cost resource="rage" amount="40"/>
    <Sequence><Wait time="2t"/><Commit/><Commit/><Damage amount="10"/></Sequence>
  </Skill>
  <UnitType id="hero" extends="body" skills="smash"/>
  <Scenario ticks="9">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="smash" target="b"/></At>
    <At tick="1" unit="a"><SetResource resource="rage" value="39"/></At>
    <Expect tick="2..4" unit="a" that="mana == 300 and rage == 39 and cooldown(smash) == 0"/>
    <Expect tick="2..4" unit="a" that="not ready(smash)"/>
    <At tick="5" unit="a"><SetResource resource="rage" value="50"/><Cast skill="smash" target="b"/></At>
    <Expect tick="7" unit="a" that="mana == 200 and rage == 10"/>
    <Expect tick="7..8" unit="b" that="health == 990"/>
  </Scenario>
</Riposte>
