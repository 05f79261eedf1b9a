<!-- The owner has no mana. Each cost in mana, of a spell or an item, hurts it instead, as magical damage that cannot
     kill. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="blood_price" passive="blood_price"/>
  <Buff id="blood_price" dispel="none">
    <Modifier attribute="maxMana" set="0"/>
    <OnCost amount="0" order="100"><Damage amount="{amount}" type="magical" lethal="false"/></OnCost>
  </Buff>

  <Skill id="spell" aim="none" cost="200"/>
  <Item id="trinket" aim="none" cost="200"><Purge/></Item>
  <UnitType id="zealot" extends="hero" skills="blood_price spell" items="trinket">
    <Base attribute="magicResist" value="0.25"/>
  </UnitType>
  <Scenario id="resistance-lowers-the-price" ticks="2">
    <Unit id="a" type="zealot"/>
    <At tick="0" unit="a"><Cast skill="trinket"/></At>
    <At tick="1" unit="a"><Damage amount="1800"/><Cast skill="spell"/></At>
    <Expect tick="0" unit="a" that="mana == 0 and health == 1850"/>
    <Expect tick="1" unit="a" event="castCommitted" that="alive and health == 1"/>
  </Scenario>
</Riposte>
