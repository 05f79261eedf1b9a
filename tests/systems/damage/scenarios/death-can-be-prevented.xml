<!-- One buff holds health at 1 for as long as it lasts; another saves once, and heals. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="grave" duration="2t"><OnLethal/></Buff>
  <Buff id="angel"><OnLethal charges="1" order="1"><Heal amount="299"/></OnLethal></Buff>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="angel"/><ApplyBuff buff="grave"/></At>
    <At tick="0" unit="b"><Damage amount="5000" target="a"/></At>
    <At tick="1" unit="b"><Damage amount="5000" target="a"/></At>
    <At tick="2" unit="b"><Damage amount="5000" target="a"/></At>
    <At tick="3" unit="b"><Damage amount="5000" target="a"/></At>
    <Expect tick="0..1" unit="a" buffs="angel grave" that="health == 1"/>
    <Expect tick="2" unit="a" buffs="" that="health == 300"/>
    <Expect tick="3" unit="a" that="not alive"/>
  </Scenario>
</Riposte>
