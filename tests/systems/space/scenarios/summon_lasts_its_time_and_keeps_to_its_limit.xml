<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Effects id="split">
    <Summon type="shade" distance="100" duration="1s" limit="2"><Damage amount="10"/></Summon>
  </Effects>
  <Scenario ticks="45">
    <Unit id="a" type="dot" team="1"/>
    <At tick="0" unit="a"><Run effects="split"/></At>
    <Expect tick="0..4" unit="a" that="summons(shade) == 1 and lastSummon(shade).x == 100 and lastSummon(shade).owner == a"/>
    <Expect tick="0" unit="a" that="lastSummon(shade).health == 990 and lastSummon(shade).team == 1"/>
    <At tick="5" unit="a"><Run effects="split"/></At>
    <At tick="10" unit="a"><Run effects="split"/></At>
    <Expect tick="5..34" unit="a" that="summons(shade) == 2"/>
    <Expect tick="35..39" unit="a" that="summons(shade) == 1"/>
    <Expect tick="40..44" unit="a" that="summons(shade) == 0"/>
  </Scenario>
</Riposte>
