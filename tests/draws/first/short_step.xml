<!-- Follows Blink: a teleport that is never shorter than 200. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="short_step" aim="point" range="875/950/1025/1100" clamp="true" cost="65/60/55/50" cooldown="10.5/9/7.5/6s"
         state="Casting" refusedBy="Root">
    <Sequence>
      <Wait time="0.4s"/><Commit/>
      <Teleport distance="{max(distanceTo(point.x, point.y), 200)}" overWalls="true"/><Dodge target="self"/>
    </Sequence>
  </Skill>
  <UnitType id="caster" extends="hero" skills="short_step"/>
  <Scenario ticks="9">
    <Unit id="a" type="caster"/><Unit id="b" type="caster"/>
    <At tick="0" unit="a"><Cast skill="short_step" x="50"/></At>
    <At tick="0" unit="b"><Cast skill="short_step" y="2000"/></At>
    <Expect tick="8" unit="a" that="x == 200 and b.y == 875"/>
  </Scenario>
</Riposte>
