<!-- A hero whose poison kills after its own death still gets the bounty. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Resource id="gold" persist="true"/>
  <Buff id="bounty" persist="true"><On signal="kill"><AddResource resource="gold" amount="300"/></On><On signal="assist"><AddResource resource="gold" amount="100"/></On></Buff>
  <Buff id="venom" kind="debuff" duration="0.5s"><OnExpired><Damage amount="1000"/></OnExpired></Buff>
  <UnitType id="hero" base="Idle" walkState="Run" buffs="bounty" respawn="1s"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="20">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff target="b" buff="venom"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/></At>
    <Expect tick="19" unit="a" that="alive and gold == 300"/>
  </Scenario>
</Riposte>
