<!-- At the deadline one stack goes, and another after each decay time. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="heat" duration="10t" stacking="stack" decay="3t"><Modifier attribute="power" add="5"/></Buff>
  <Scenario ticks="17">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="heat" stacks="3"/></At>
    <Expect tick="0" unit="a" that="remaining(heat) == 16 / 30"/>
    <Expect tick="0..9" unit="a" that="power == 15"/>
    <Expect tick="10..12" unit="a" buffs="heat*2" that="power == 10"/>
    <Expect tick="13..15" unit="a" that="power == 5"/>
    <Expect tick="16" unit="a" buffs=""/>
  </Scenario>
</Riposte>
