<!-- Queued orders follow one another, and a plain order drops them. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="40">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="post" team="2" x="60"/>
    <At tick="0" unit="a"><Move x="30"/><Cast skill="jab" target="b" queued="true"/><Move x="30" y="40" queued="true"/></At>
    <At tick="20" unit="a"><Move x="30" y="0"/><Move x="900" queued="true"/></At>
    <At tick="21" unit="a"><Move x="30" y="10"/></At>
    <Expect tick="2" unit="b" that="health == 100"/>
    <Expect tick="3" unit="b" that="health == 93"/>
    <Expect tick="6..19" unit="a" that="x == 30 and y == 40"/>
    <Expect tick="25..39" unit="a" that="x == 30 and y == 10"/>
  </Scenario>
</Riposte>
