<!-- Even one that persists reaches nobody from a corpse. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="inspired"><Modifier attribute="armour" add="5/8"/><OnApplied><AddResource resource="tally" amount="1"/></OnApplied></Buff>
  <Buff id="banner"><Aura buff="inspired" radius="150" linger="0.5s" team="ally"/></Buff>
  <Buff id="relic" extends="banner" persist="true"/>
  <Scenario ticks="30">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="d" type="hero" team="1" x="-100"/>
    <At tick="0" unit="d"><Teleport x="900" y="0"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="banner"/><ApplyBuff buff="relic"/></At>
    <At tick="5" unit="a"><Damage amount="1000"/></At>
    <At tick="6" unit="d"><Teleport x="0" y="0"/></At>
    <Expect tick="0..29" unit="d" buffs="" that="tally == 0"/>
  </Scenario>
</Riposte>
