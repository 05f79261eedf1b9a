<!-- Follows Vacuum: pulls enemies to a point, and hurts them when they get there. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="inrush" aim="point" range="450/500/550/600" cost="60/90/120/150" cooldown="60/50/40/30s" state="Casting">
    <Sequence>
      <Wait time="0.4s"/><Commit/>
      <ForEach radius="325/400/475/550" team="enemy" lacks="Structure">
        <Pull to="point" duration="0.3/0.4/0.5/0.6s" state="Displaced">
          <OnArrive><Damage amount="70/130/190/250" type="magical"/></OnArrive>
        </Pull>
      </ForEach>
    </Sequence>
  </Skill>
  <UnitType id="caster" extends="hero" skills="inrush"/>
  <Scenario ticks="18">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="700"/><Unit id="c" type="hero" team="2" x="400" y="100"/>
    <At tick="0" unit="a"><Cast skill="inrush" x="400"/></At>
    <Expect tick="17" unit="b" that="x == 400 and c.y == 0 and health == 1930"/>
  </Scenario>
</Riposte>
