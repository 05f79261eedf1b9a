<!-- One holder dies of its last pulse, and one on the tick before its deadline. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="doom" duration="10t"><Every period="10t"><Damage amount="1000"/></Every><OnEnded><AddResource resource="tally" amount="1" target="source"/></OnEnded></Buff>
  <Scenario ticks="13">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="c" type="hero" team="2" x="200"/>
    <At tick="0" unit="a"><ApplyBuff buff="doom" target="b"/><ApplyBuff buff="doom" target="c"/></At>
    <At tick="9" unit="c"><Damage amount="1000"/></At>
    <Expect tick="9" unit="a" that="tally == 1"/>
    <Expect tick="10..12" unit="a" that="tally == 2 and not b.alive"/>
  </Scenario>
</Riposte>
