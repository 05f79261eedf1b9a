<!-- A summon from a buff that another team applied is on the holder's team. -->
<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Buff id="call"><OnApplied><Summon type="shade"/></OnApplied></Buff>
  <Scenario ticks="1">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2"/>
    <At tick="0" unit="b"><ApplyBuff buff="call" target="a"/></At>
    <Expect tick="0" unit="a" that="lastSummon(shade).team == 1"/>
  </Scenario>
</Riposte>
