<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="30">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="1" y="100"/>
    <At tick="0" unit="a"><Walk x="1000"/></At>
    <At tick="0" unit="b"><Walk x="1000" state="March"/></At>
    <At tick="5" unit="a"><PushState state="Rooted"/></At>
    <At tick="5" unit="b"><PushState state="Rooted"/></At>
    <At tick="7" unit="a"><Walk x="1000"/></At>
    <Expect tick="5..29" unit="a" that="x == 50 and not walking"/>
    <Expect tick="5..14" unit="b" stack="(March) Idle Rooted" that="x == 50"/>
    <Expect tick="15" unit="b" stack="March Idle" that="x == 60"/>
  </Scenario>
</Riposte>
