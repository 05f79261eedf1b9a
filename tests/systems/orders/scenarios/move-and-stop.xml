<!-- A move ends on arrival, and a stop ends it at once. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="16">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Move x="50"/></At>
    <At tick="10" unit="a"><Move x="500"/></At>
    <At tick="12" unit="a"><Stop/></At>
    <Expect tick="2" unit="a" current="Run" order="move" that="x == 30"/>
    <Expect tick="5..9" unit="a" current="Idle" that="x == 50 and not hasOrder"/>
    <Expect tick="12..15" unit="a" current="Idle" that="x == 70"/>
  </Scenario>
</Riposte>
