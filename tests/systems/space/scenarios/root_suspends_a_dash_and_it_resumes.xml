<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="25">
    <Unit id="a" type="dot" team="1"/>
    <At tick="0" unit="a">
      <Dash x="300" speed="900" state="Dashing"><OnArrive><Damage amount="10"/></OnArrive></Dash>
    </At>
    <At tick="4" unit="a"><PushState state="Rooted"/></At>
    <Expect tick="3" unit="a" stack="Dashing Idle" that="x == 120"/>
    <Expect tick="4..13" unit="a" stack="(Dashing) Idle Rooted" that="x == 120"/>
    <Expect tick="19" unit="a" stack="Dashing Idle" that="x == 300 and health == 1000"/>
    <Expect tick="20..24" unit="a" stack="Idle" that="x == 300 and health == 990"/>
  </Scenario>
</Riposte>
