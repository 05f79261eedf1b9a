<!-- The lowest set overrides all, and factors stop at zero. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="mix">
    <Modifier attribute="moveSpeed" multiply="0.5"/><Modifier attribute="moveSpeed" percent="10"/>
    <Modifier attribute="moveSpeed" percent="40"/><Modifier attribute="moveSpeed" add="100"/>
    <Modifier attribute="moveSpeed" multiply="3"/>
  </Buff>
  <Buff id="hex"><Modifier attribute="moveSpeed" set="140"/><Modifier attribute="moveSpeed" set="120"/></Buff>
  <Buff id="rust"><Modifier attribute="armour" add="-10"/><Modifier attribute="armour" percent="-150"/></Buff>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="mix"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="hex"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="rust"/></At>
    <Expect tick="0" unit="a" that="moveSpeed == 900"/>
    <Expect tick="1" unit="a" that="moveSpeed == 120"/>
    <Expect tick="2" unit="a" that="armour == 0"/>
  </Scenario>
</Riposte>
