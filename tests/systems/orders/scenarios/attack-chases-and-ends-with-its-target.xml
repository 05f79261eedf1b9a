<!-- An attack walks into range, and is over when the target dies. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="130">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="post" team="2" x="200"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <Expect tick="9" unit="b" that="health == 100"/>
    <Expect tick="10..19" unit="b" that="health == 90"/>
    <Expect tick="100" unit="b" that="not alive"/>
    <Expect tick="111..129" unit="a" current="Idle" that="x == 100 and not hasOrder"/>
  </Scenario>
</Riposte>
