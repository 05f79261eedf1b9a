<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Buff id="storm">
    <Every period="1t"><ForEach team="enemy" order="random" count="1"><Damage amount="1"/></ForEach></Every>
  </Buff>
  <Scenario ticks="60">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="10"/>
    <Unit id="c" type="dot" team="2" x="20"/>
    <Unit id="d" type="dot" team="2" x="30"/>
    <At tick="0" unit="a"><ApplyBuff buff="storm"/></At>
    <Expect tick="59" unit="b" that="health + c.health + d.health == 3000 - 59"/>
    <Expect tick="59" unit="b" that="health &lt; 995 and c.health &lt; 995 and d.health &lt; 995"/>
  </Scenario>
</Riposte>
