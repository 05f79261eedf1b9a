<!-- A feared unit runs from the source. Rooted, it stands still, and still cannot cast. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="21">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="post" team="2" x="10"/>
    <At tick="0" unit="b"><ApplyBuff buff="fear" target="a" duration="15t"/></At>
    <At tick="3" unit="a"><ApplyBuff buff="root"/></At>
    <At tick="5" unit="a"><Cast skill="jab" target="b"/></At>
    <Expect tick="2..12" unit="a" that="x == -30"/>
    <Expect tick="14..20" unit="a" that="x == -50 and b.health == 100"/>
  </Scenario>
</Riposte>
