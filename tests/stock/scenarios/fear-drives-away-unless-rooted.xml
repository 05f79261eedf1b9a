<!-- A feared unit runs from the source. Rooted, it stands still, and still cannot cast. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Scenario ticks="26">
    <Unit id="foe" type="hero" team="2" x="100"/>
    <Unit id="a" type="hero" team="1"/>
    <Unit id="rooted" type="hero" team="1"/>
    <At tick="0" unit="a"><Cast skill="channel"/></At>
    <At tick="0" unit="rooted"><ApplyBuff buff="root" duration="2s"/></At>
    <At tick="2" unit="foe"><ForEach team="enemy"><ApplyBuff buff="fear"/></ForEach></At>
    <At tick="4" unit="a"><Move x="900" y="0"/></At>
    <At tick="4" unit="rooted"><Cast skill="spell"/></At>
    <Expect tick="2..21" unit="a" has="Fear" lacks="Cast Attack"/>
    <Expect tick="4" unit="a" event="orderRefused" reason="controlled"/>
    <Expect tick="22..25" unit="a" stack="Idle" that="x == -300"/>
    <Expect tick="2..21" unit="rooted" has="Fear Root" lacks="Cast Move" that="x == 0"/>
  </Scenario>
</Riposte>
