<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="60">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="hero" team="2" x="200"/>
    <Unit id="c" type="dot" team="1" x="-500"/>
    <At tick="0" unit="a"><Walk at="b" within="50"/></At>
    <At tick="0" unit="b"><Walk x="400"/></At>
    <Expect tick="20..59" unit="b" that="x == 400"/>
    <Expect tick="40..59" unit="a" stack="Idle" that="x == 330"/>
    <At tick="0" unit="c"><Walk at="b"/></At>
    <At tick="45" unit="b"><Damage amount="1000"/></At>
    <Expect tick="45..59" unit="c" stack="Idle" that="x == -50"/>
  </Scenario>
</Riposte>
