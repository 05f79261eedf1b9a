<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Buff id="wound" kind="debuff">
    <On signal="moved"><Damage amount="{amount}"/></On>
  </Buff>
  <Scenario ticks="50">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="-100"/>
    <At tick="0" unit="a"><ApplyBuff buff="wound"/><Walk x="100"/></At>
    <Expect tick="9" unit="a" that="health == 900"/>
    <At tick="10" unit="a"><Teleport x="150"/></At>
    <Expect tick="10" unit="a" that="health == 850"/>
    <At tick="20" unit="a"><Dash x="200" duration="3t"/></At>
    <Expect tick="25" unit="a" that="health == 800"/>
    <At tick="30" unit="b"><Knockback target="a" distance="60" height="100" duration="4t"/></At>
    <Expect tick="35..49" unit="a" that="health == 740 and x == 260"/>
  </Scenario>
</Riposte>
