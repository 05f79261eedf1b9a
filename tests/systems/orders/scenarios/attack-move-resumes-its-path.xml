<!-- A hero who stops to fight goes on to the point afterwards. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="90">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="post" team="2" x="200"/>
    <At tick="0" unit="b"><Damage amount="80"/></At>
    <At tick="0" unit="a"><AttackMove x="400"/></At>
    <Expect tick="10..19" unit="a" that="x == 100"/>
    <Expect tick="20" unit="b" that="not alive"/>
    <Expect tick="89" unit="a" that="x == 400 and not hasOrder"/>
  </Scenario>
</Riposte>
