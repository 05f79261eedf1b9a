<!-- One instance serves both sources, with no gap, and passes to the one that is left. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="inspired"><Modifier attribute="armour" add="5/8"/><OnApplied><AddResource resource="tally" amount="1"/></OnApplied></Buff>
  <Buff id="banner"><Aura buff="inspired" radius="150" linger="0.5s" team="ally"/></Buff>
  <Scenario ticks="46">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="d" type="hero" team="1" x="-100"/>
    <Unit id="e" type="hero" team="1" x="-200"/>
    <At tick="0" unit="a"><ApplyBuff buff="banner"/></At>
    <At tick="0" unit="e"><ApplyBuff buff="banner"/></At>
    <At tick="10" unit="a"><Teleport x="900" y="0"/></At>
    <At tick="30" unit="e"><Teleport x="-900" y="0"/></At>
    <Expect tick="0..44" unit="d" buffs="inspired" that="armour == 5 and tally == 1"/>
    <Expect tick="12" unit="d" that="sourceOf(inspired) == e"/>
    <Expect tick="45" unit="d" buffs=""/>
    <Expect tick="0..9" unit="b" buffs=""/>
  </Scenario>
</Riposte>
