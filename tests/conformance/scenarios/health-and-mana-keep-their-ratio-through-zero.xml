<!-- Health and mana stay within their maximum and keep their ratio to it, even through a maximum of 0. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="void"><Modifier attribute="maxMana" set="0"/></Buff>
  <Buff id="third"><Modifier attribute="maxHealth" multiply="0.0007"/></Buff>
  <Buff id="sink"><Modifier attribute="moveSpeed" add="-999"/><Modifier attribute="attackSpeed" add="-9"/></Buff>
  <Buff id="pool"><Modifier attribute="maxMana" add="50"/></Buff>
  <Buff id="gone"><Modifier attribute="maxHealth" set="0"/></Buff>
  <Skill id="pay" cost="100"><Damage amount="-50"/></Skill>
  <UnitType id="hero" base="Idle" skills="pay"><Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/></UnitType>
  <UnitType id="plain" base="Idle"/>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="plain" team="2"/>
    <At tick="0" unit="a"><Damage amount="333.3333"/><Heal amount="-50"/><Cast skill="pay"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="void"/><ApplyBuff buff="third"/><ApplyBuff buff="sink"/></At>
    <Expect tick="1" unit="a" that="mana == 0 and health == 0.4667 and moveSpeed == 0 and attackSpeed == 0"/>
    <At tick="2" unit="a"><RemoveBuff buff="void"/><RemoveBuff buff="third"/></At>
    <Expect tick="2" unit="a" that="mana == 200 and health == 666.6667"/>
    <At tick="3" unit="a"><Heal amount="5000"/></At>
    <Expect tick="3" unit="a" that="health == 1000"/>
    <Expect tick="0" unit="b" that="health == 100 and maxMana == 0 and moveSpeed == 0 and attackSpeed == 1 and tenacity == 0"/>
    <At tick="1" unit="b"><ApplyBuff buff="pool"/></At>
    <Expect tick="1" unit="b" that="mana == 50"/>
    <At tick="2" unit="b"><Damage amount="25"/><ApplyBuff buff="gone"/><RemoveBuff buff="gone"/></At>
    <Expect tick="2" unit="b" that="health == 75"/>
  </Scenario>
</Riposte>
