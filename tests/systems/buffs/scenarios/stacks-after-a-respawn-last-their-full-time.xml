<!-- No deadline from the last life is left behind. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="fury" duration="20t" stacking="stack"/>
  <Scenario ticks="36">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="fury" stacks="3"/></At>
    <At tick="5" unit="a"><Damage amount="1000"/></At>
    <At tick="10" unit="a"><Revive/></At>
    <At tick="15" unit="a"><ApplyBuff buff="fury" stacks="2"/></At>
    <Expect tick="5..14" unit="a" buffs=""/>
    <Expect tick="15..34" unit="a" buffs="fury*2"/>
    <Expect tick="35" unit="a" buffs=""/>
  </Scenario>
</Riposte>
