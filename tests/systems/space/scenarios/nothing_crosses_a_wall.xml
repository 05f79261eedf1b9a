<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Wall x1="100" y1="-1000" x2="100" y2="1000"/>
  <Scenario ticks="12">
    <Unit id="dasher" type="hero" team="1"/>
    <Unit id="blinker" type="hero" team="1" y="100"/>
    <Unit id="victim" type="hero" team="2" y="200"/>
    <Unit id="hooked" type="hero" team="2" y="300"/>
    <Unit id="hook" type="dot" team="1" x="500" y="300"/>
    <At tick="0" unit="dasher"><Dash x="500" speed="900" state="Dashing"/></At>
    <Expect tick="2" unit="dasher" stack="Dashing Idle" that="x == 80"/>
    <Expect tick="3..11" unit="dasher" stack="Idle" that="x == 80"/>
    <At tick="0" unit="blinker"><Teleport x="500"/></At>
    <Expect tick="0" unit="blinker" that="x == 80"/>
    <At tick="0" unit="hook">
      <Knockback target="victim" direction="0" distance="500" duration="10t" state="Flung">
        <OnWall><Damage amount="10"/></OnWall>
      </Knockback>
      <Pull target="hooked" speed="3000" state="Flung"/>
      <Swap target="dasher"/>
    </At>
    <Expect tick="1..9" unit="victim" stack="Flung Idle" that="x == 80 and health == 990"/>
    <Expect tick="10" unit="victim" stack="Idle" that="x == 80"/>
    <Expect tick="0..11" unit="hooked" that="x == 80 and hook.x == 500 and not inSight(hook)"/>
  </Scenario>
</Riposte>
