<!-- Each instance keeps its own deadline. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="cut" duration="10t" stacking="independent" maxStacks="2"><Modifier attribute="power" add="1"/></Buff>
  <Scenario ticks="15">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="cut" duration="99t"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="cut"/></At>
    <At tick="4" unit="a"><ApplyBuff buff="cut"/></At>
    <Expect tick="2..11" unit="a" buffs="cut cut" that="power == 2"/>
    <Expect tick="12..13" unit="a" that="power == 1"/>
    <Expect tick="14" unit="a" buffs=""/>
  </Scenario>
</Riposte>
