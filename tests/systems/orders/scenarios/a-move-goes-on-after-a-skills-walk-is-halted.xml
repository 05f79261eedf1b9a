<!-- The skill's walk takes the unit's legs for five ticks, and then the order has them back. -->
<Riposte format="1" tickRate="30">
  <State id="Idle"/>
  <Skill id="backstep" aim="none"><Timeout time="5t"><Walk x="-1000" y="0"/></Timeout></Skill>
  <UnitType id="hero" base="Idle" skills="backstep"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="40">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Move x="200" y="0"/></At>
    <At tick="10" unit="a"><Cast skill="backstep"/></At>
    <Expect tick="14" unit="a" that="x &lt; 100"/>
    <Expect tick="39" unit="a" that="x == 200"/>
  </Scenario>
</Riposte>
