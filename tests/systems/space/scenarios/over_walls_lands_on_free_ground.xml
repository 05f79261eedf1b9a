<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Wall x1="100" y1="-1000" x2="100" y2="1000"/>
  <Scenario ticks="12">
    <Unit id="leaper" type="hero" team="1"/>
    <Unit id="blinker" type="hero" team="1" y="100"/>
    <At tick="0" unit="leaper"><Dash x="500" maxRange="200" duration="10t" height="50" overWalls="true"/></At>
    <Expect tick="4" unit="leaper" that="x == 100 and z == 50"/>
    <Expect tick="9..11" unit="leaper" that="x == 200 and z == 0"/>
    <At tick="0" unit="blinker"><Teleport x="105" overWalls="true"/></At>
    <Expect tick="0" unit="blinker" that="x == 120"/>
  </Scenario>
</Riposte>
