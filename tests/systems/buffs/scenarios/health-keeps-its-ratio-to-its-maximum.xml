<!-- 500 of 1000 becomes 600 of 1200 and comes back; mana keeps its ratio through a maximum of zero. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="vigour" duration="1t"><Modifier attribute="maxHealth" percent="20"/></Buff>
  <Buff id="void" duration="1t"><Modifier attribute="maxMana" set="0"/></Buff>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Damage amount="500"/><SetResource resource="mana" value="100"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="vigour"/><ApplyBuff buff="void"/></At>
    <Expect tick="1" unit="a" that="health == 600 and maxHealth == 1200 and mana == 0"/>
    <Expect tick="2" unit="a" that="health == 500 and maxHealth == 1000 and mana == 100"/>
  </Scenario>
</Riposte>
