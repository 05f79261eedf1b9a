<!-- The weaker source takes over again when the stronger has gone. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="inspired"><Modifier attribute="armour" add="5/8"/><OnApplied><AddResource resource="tally" amount="1"/></OnApplied></Buff>
  <Buff id="banner"><Aura buff="inspired" radius="150" linger="0.5s" team="ally"/></Buff>
  <Scenario ticks="9">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="d" type="hero" team="1" x="-100"/>
    <At tick="0" unit="a"><ApplyBuff buff="banner"/></At>
    <At tick="2" unit="d"><ApplyBuff buff="banner" level="2"/></At>
    <At tick="5" unit="d"><RemoveBuff buff="banner"/></At>
    <Expect tick="1" unit="a" that="armour == 5"/>
    <Expect tick="2..4" unit="a" that="armour == 8"/>
    <Expect tick="7..8" unit="a" that="armour == 5 and tally == 1"/>
  </Scenario>
</Riposte>
