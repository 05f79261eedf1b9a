<!-- A shorter application never cuts a longer one, and no deadline is the latest. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="glow" duration="10t"/>
  <Buff id="mark"/>
  <Scenario ticks="41">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="glow" duration="20t"/><ApplyBuff buff="mark"/></At>
    <At tick="5" unit="a"><ApplyBuff buff="glow"/><ApplyBuff buff="mark" duration="1t"/></At>
    <At tick="15" unit="a"><ApplyBuff buff="glow"/></At>
    <Expect tick="0..24" unit="a" buffs="glow mark"/>
    <Expect tick="25..40" unit="a" buffs="mark"/>
  </Scenario>
</Riposte>
