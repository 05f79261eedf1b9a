<!-- Armour works on physical damage, magic resistance on magical, and nothing on pure. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Buff id="plate"><Modifier attribute="armour" add="{amount}"/></Buff>
  <Buff id="cloak" stacking="stack"><Modifier attribute="magicResist" add="0.5"/></Buff>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="plate" amount="300"/><ApplyBuff buff="cloak" stacks="3"/></At>
    <At tick="1" unit="a"><Damage amount="80" type="physical" target="self"/></At>
    <Expect tick="1" unit="a" that="health == 980"/>
    <At tick="2" unit="a"><Damage amount="80" type="magical" target="self"/></At>
    <Expect tick="2" unit="a" that="health == 970"/>
    <At tick="3" unit="a"><Damage amount="80" type="pure" target="self"/></At>
    <Expect tick="3" unit="a" that="health == 890"/>
    <At tick="0" unit="b"><ApplyBuff buff="plate" amount="-100"/><Damage amount="80" type="physical" target="self"/></At>
    <Expect tick="0" unit="b" that="health == 880"/>
  </Scenario>
</Riposte>
