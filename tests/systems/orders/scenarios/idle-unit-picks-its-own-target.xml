<!-- A tower fights unbidden, picks by preference, and leaves allies alone. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <UnitType id="tower" base="Idle" weapons="fist"><Acquire idle="true" prefer="target.health"/></UnitType>
  <Scenario ticks="5">
    <Unit id="a" type="tower" team="1"/>
    <Unit id="d" type="post" team="1"/>
    <Unit id="b" type="post" team="2" x="10"/>
    <Unit id="c" type="post" team="2" x="90"/>
    <At tick="0" unit="a"><Damage amount="5" target="c"/><Damage amount="9" target="d"/></At>
    <Expect tick="4" unit="a" that="b.health == 100 and c.health == 85 and d.health == 91"/>
  </Scenario>
</Riposte>
