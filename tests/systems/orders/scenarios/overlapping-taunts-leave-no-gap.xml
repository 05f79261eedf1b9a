<!-- One taunt ends during another while moves arrive on every tick: none is accepted, and the newest taunter is attacked. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="17">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="post" team="2" x="50"/>
    <Unit id="c" type="post" team="2" x="60"/>
    <At tick="0" unit="b"><ApplyBuff buff="taunt" target="a"/></At>
    <At tick="5" unit="c"><ApplyBuff buff="taunt" target="a"/></At>
    <At tick="0" unit="a"><Move x="-500"/></At>
    <At tick="1" unit="a"><Move x="-500"/></At>
    <At tick="2" unit="a"><Move x="-500"/></At>
    <At tick="3" unit="a"><Move x="-500"/></At>
    <At tick="4" unit="a"><Move x="-500"/></At>
    <At tick="5" unit="a"><Move x="-500"/></At>
    <At tick="6" unit="a"><Move x="-500"/></At>
    <At tick="7" unit="a"><Move x="-500"/></At>
    <At tick="8" unit="a"><Move x="-500"/></At>
    <At tick="9" unit="a"><Move x="-500"/></At>
    <At tick="10" unit="a"><Move x="-500"/></At>
    <At tick="11" unit="a"><Move x="-500"/></At>
    <At tick="12" unit="a"><Move x="-500"/></At>
    <At tick="13" unit="a"><Move x="-500"/></At>
    <At tick="14" unit="a"><Move x="-500"/></At>
    <At tick="15" unit="a"><Move x="-500"/></At>
    <Expect tick="0..14" unit="a" that="x == 0"/>
    <Expect tick="14" unit="a" that="b.health == 90 and c.health == 90"/>
    <Expect tick="15" unit="a" that="x == -10"/>
  </Scenario>
</Riposte>
