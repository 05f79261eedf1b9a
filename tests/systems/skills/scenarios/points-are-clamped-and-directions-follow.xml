<!-- A far point is brought into range, and a direction stays one while the caster moves. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="blink" aim="point" range="50" clamp="true"><Teleport target="self"/></Skill>
  <Skill id="hop" aim="direction" range="10"><Sequence><Wait time="3t"/><Teleport target="self"/></Sequence></Skill>
  <UnitType id="hero" extends="body" skills="blink hop"/>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="hop" x="0" y="900"/></At>
    <Expect tick="0" unit="a" that="facing == 90"/>
    <At tick="1" unit="a"><Cast skill="blink" x="300" y="400"/></At>
    <Expect tick="1..2" unit="a" that="x == 30 and y == 40"/>
    <Expect tick="3..4" unit="a" that="x == 30 and y == 50"/>
  </Scenario>
</Riposte>
