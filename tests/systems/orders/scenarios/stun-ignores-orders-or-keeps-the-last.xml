<!-- A stunned hero ignores orders; one that keeps the last carries it out as the stun ends. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <UnitType id="keen" extends="hero" keepLastOrder="true"/>
  <Scenario ticks="20">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="k" type="keen" team="1"/>
    <Unit id="b" type="post" team="2" x="60"/>
    <At tick="0" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="2" unit="a"><Attack target="b"/></At>
    <At tick="4" unit="a"><Move x="-50"/></At>
    <At tick="0" unit="k"><ApplyBuff buff="stun"/></At>
    <At tick="2" unit="k"><Attack target="b"/></At>
    <At tick="4" unit="k"><Move x="-50"/></At>
    <Expect tick="0..19" unit="a" that="x == 0 and b.health == 100"/>
    <Expect tick="9" unit="k" that="x == 0"/>
    <Expect tick="10" unit="k" that="x == -10"/>
    <Expect tick="19" unit="k" that="x == -50"/>
  </Scenario>
</Riposte>
