<!-- There is no gap, and it ends one linger after the unit leaves. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="inspired"><Modifier attribute="armour" add="5/8"/><OnApplied><AddResource resource="tally" amount="1"/></OnApplied></Buff>
  <Buff id="banner"><Aura buff="inspired" radius="150" linger="0.5s" team="ally"/></Buff>
  <Scenario ticks="26">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="d" type="hero" team="1" x="-100"/>
    <At tick="0" unit="a"><ApplyBuff buff="banner"/></At>
    <At tick="5" unit="d"><Purge kind="any" strength="strong"/></At>
    <At tick="10" unit="d"><Teleport x="900" y="0"/></At>
    <Expect tick="0..24" unit="d" that="armour == 5 and tally == 1"/>
    <Expect tick="25" unit="d" that="armour == 0"/>
  </Scenario>
</Riposte>
