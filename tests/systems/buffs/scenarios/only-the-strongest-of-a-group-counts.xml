<!-- The weaker slow takes over when the stronger ends. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="deep" duration="2t"><Modifier attribute="moveSpeed" percent="-50" group="slow"/></Buff>
  <Buff id="light"><Modifier attribute="moveSpeed" percent="-20" group="slow"/></Buff>
  <Buff id="boots"><Modifier attribute="moveSpeed" percent="10"/></Buff>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="light"/><ApplyBuff buff="deep"/><ApplyBuff buff="boots"/></At>
    <Expect tick="0..1" unit="a" that="moveSpeed == 180"/>
    <Expect tick="2" unit="a" that="moveSpeed == 270"/>
  </Scenario>
</Riposte>
