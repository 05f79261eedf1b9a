<!-- The killer gets no assist, a debuff counts, and old damage does not. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="score"><On signal="kill"><AddResource resource="tally" amount="10"/></On><On signal="assist"><AddResource resource="tally" amount="1"/></On></Buff>
  <Scenario ticks="41">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="2"/>
    <Unit id="e" type="hero" team="2"/>
    <At tick="0" unit="b"><ApplyBuff buff="score"/></At>
    <At tick="0" unit="c"><ApplyBuff buff="score"/></At>
    <At tick="0" unit="e"><ApplyBuff buff="score"/></At>
    <At tick="0" unit="e"><Damage amount="1" target="a"/></At>
    <At tick="20" unit="c"><ApplyBuff buff="stun" target="a"/></At>
    <At tick="40" unit="b"><Damage amount="1" target="a"/><Damage amount="999" target="a"/></At>
    <Expect tick="40" unit="b" that="tally == 10 and c.tally == 1 and e.tally == 0"/>
  </Scenario>
</Riposte>
