<!-- A modifier can ask for it, and so can a resource. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Resource id="mana" keep="amount"/>
  <Buff id="bulk" duration="1t"><Modifier attribute="maxHealth" add="500" keep="amount"/></Buff>
  <Buff id="drain" duration="2t"><Modifier attribute="maxMana" percent="-50"/></Buff>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Damage amount="500"/></At>
    <At tick="0" unit="a"><ApplyBuff buff="bulk"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="drain"/></At>
    <Expect tick="0" unit="a" that="health == 500 and maxHealth == 1500"/>
    <Expect tick="1" unit="a" that="health == 500 and mana == 150"/>
    <Expect tick="3" unit="a" that="mana == 150 and maxMana == 300"/>
  </Scenario>
</Riposte>
