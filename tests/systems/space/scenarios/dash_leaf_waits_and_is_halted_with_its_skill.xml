<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <State id="Casting" priority="15" conflicts="Stun"/>
  <Skill id="lunge" state="Casting">
    <Sequence><Dash gap="20" speed="900" state="Dashing"/><Damage amount="10"/></Sequence>
  </Skill>
  <UnitType id="duellist" extends="dot" skills="lunge"/>
  <Scenario ticks="30">
    <Unit id="a" type="duellist" team="1"/>
    <Unit id="b" type="dot" team="2" x="320"/>
    <Unit id="c" type="duellist" team="1" y="500"/>
    <Unit id="d" type="dot" team="2" x="320" y="500"/>
    <At tick="0" unit="a"><Cast skill="lunge" target="b"/></At>
    <Expect tick="9" unit="a" that="x == 300 and b.health == 1000"/>
    <Expect tick="10" unit="a" stack="Idle" that="x == 300 and b.health == 990"/>
    <At tick="0" unit="c"><Cast skill="lunge" target="d"/></At>
    <At tick="5" unit="c"><PushState state="Stunned"/></At>
    <Expect tick="5..29" unit="c" that="x == 150 and not inMotion and d.health == 1000"/>
  </Scenario>
</Riposte>
