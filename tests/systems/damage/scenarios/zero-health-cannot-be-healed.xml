<!-- Negative amounts count as zero, and triggers can change healing. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="wounds"><OnHeal amount="{amount / 2}"/></Buff>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Damage amount="-50"/><Damage amount="300"/><Heal amount="-50"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="wounds"/><Heal amount="100"/></At>
    <At tick="2" unit="a"><Damage amount="750"/><Heal amount="100"/><AddResource resource="health" amount="100"/></At>
    <Expect tick="0" unit="a" that="health == 700"/>
    <Expect tick="1" unit="a" that="health == 750"/>
    <Expect tick="2" unit="a" that="health == 0 and not alive"/>
  </Scenario>
</Riposte>
