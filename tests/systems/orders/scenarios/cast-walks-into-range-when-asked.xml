<!-- Out of range, a cast is refused unless it may approach. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="20">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="post" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="jab" target="b"/></At>
    <At tick="2" unit="a"><Cast skill="jab" target="b" approach="true"/></At>
    <Expect tick="0..1" unit="a" that="x == 0"/>
    <Expect tick="6" unit="b" that="health == 100"/>
    <Expect tick="7..19" unit="b" that="health == 93 and a.x == 50"/>
  </Scenario>
</Riposte>
