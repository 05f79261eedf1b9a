<!-- Which copy a cast uses, and what it spends. -->
<Riposte format="2" tickRate="10">
  <Include path="common/items.xml"/>

  <Item id="scroll" aim="none" uses="1"><Sequence><Wait time="3t"/><Commit/><Heal amount="5"/><Recast within="1s"/><Heal amount="7"/></Sequence></Item>
  <Item id="bell" aim="none" cooldown="1s" cooldownGroup="sound"/>
  <Item id="drum" aim="none" cooldown="3s" cooldownGroup="sound"><Heal amount="1"/></Item>
  <Item id="flute" aim="none" cooldown="1s" cooldownGroup="sound"><Heal amount="1"/></Item>
  <Buff id="wand"><On signal="count"><AddUses amount="2"/></On></Buff>
  <Item id="wand" aim="none" passive="wand" uses="0" maxUses="3" keepEmpty="true">
    <Sequence><Heal amount="{10 * (uses + 1)}"/><AddUses amount="{-uses}"/></Sequence>
  </Item>
  <Buff id="glow"><Modifier attribute="vigour" add="1"/></Buff>
  <Item id="lamp" aim="none" toggle="true"><WithBuff buff="glow"><WaitUntil that="false"/></WithBuff></Item>
  <Item id="abacus" aim="none" passive="tally"><Sequence><Heal amount="{seen}"/><Script code="seen = 5"/></Sequence></Item>
  <Item id="bomb" aim="none" uses="2" cost="10" cooldown="1t"><Value id="power" amount="3/4"/><Heal amount="{power}"/></Item>
  <Buff id="talent"><Modifier skill="bomb" value="power" add="10"/></Buff>
  <UnitType id="mage" extends="hero"><Base attribute="maxMana" value="25"/></UnitType>

  <Scenario id="copies-and-groups-share-a-cooldown" ticks="45">
    <Unit id="a" type="hero" items="horn*2"/><Unit id="b" type="hero" items="drum flute bell"/>
    <At tick="0" unit="a"><Cast skill="horn"/></At>
    <At tick="0" unit="b"><Cast skill="drum"/></At>
    <At tick="5" unit="a"><Cast skill="horn"/></At>
    <At tick="29" unit="b"><Cast skill="flute"/></At>
    <At tick="30" unit="b"><Cast skill="flute"/></At>
    <Expect tick="5" unit="a" event="orderRefused" reason="coolingDown"/>
    <Expect tick="20" unit="a" that="ready(horn) and lastCast == none and skillsOnCooldown == 0"/>
    <Expect tick="29" unit="b" event="orderRefused" reason="coolingDown"/>
    <Expect tick="30" unit="b" event="castCommitted" what="flute"/>
  </Scenario>
  <Scenario id="a-mere-part-cannot-be-cast" ticks="1">
    <Unit id="a" type="hero" items="gem bell"/>
    <At tick="0" unit="a"><Cast skill="gem"/><Cast skill="bell"/></At>
    <Expect tick="0" unit="a" event="castCommitted" what="bell"/>
    <Expect tick="0" unit="a" event="orderRefused" reason="notNeeded"/>
  </Scenario>
  <Scenario id="a-stack-is-used-from-the-top" ticks="4">
    <Unit id="a" type="hero" items="potion*4"/>
    <At tick="0" unit="a"><Damage amount="90"/><Cast skill="potion"/></At>
    <At tick="1" unit="a"><Cast skill="potion"/></At>
    <At tick="2" unit="a"><Cast skill="potion"/><MoveItem slot="2" toSlot="1"/></At>
    <Expect tick="0" unit="a" that="items(potion) == 4 and uses(potion) == 7 and freeItemSlots == 1 and itemsWorth == 70"/>
    <Expect tick="1" unit="a" event="itemLost" reason="consumed" that="items(potion) == 3 and uses(potion) == 6"/>
    <Expect tick="2" unit="a" that="health == 40 and items(potion) == 3 and uses(potion) == 5 and freeItemSlots == 2"/>
  </Scenario>
  <Scenario id="a-cast-outlasts-the-copy-that-it-spends" ticks="6">
    <Unit id="a" type="hero" items="scroll"/>
    <At tick="0" unit="a"><Damage amount="50"/><Cast skill="scroll"/></At>
    <At tick="5" unit="a"><Cast skill="scroll"/></At>
    <Expect tick="2" unit="a" that="items(scroll) == 1"/>
    <Expect tick="3" unit="a" that="items(scroll) == 0 and health == 55"/>
    <Expect tick="5" unit="a" that="health == 62"/>
  </Scenario>
  <Scenario id="a-copy-that-leaves-before-the-commit-is-not-spent" ticks="6">
    <Unit id="a" type="hero" items="scroll*2"/><Unit id="b" type="hero"/>
    <At tick="0" unit="a"><Damage amount="50"/><Cast skill="scroll"/></At>
    <At tick="1" unit="a"><MoveItem slot="1" to="b"/></At>
    <Expect tick="1" unit="a" event="castInterrupted" reason="removed"/>
    <Expect tick="5" unit="a" that="health == 50 and uses(scroll) == 1 and b.uses(scroll) == 1"/>
  </Scenario>
  <Scenario id="the-first-copy-with-a-use-is-cast" ticks="5">
    <Unit id="a" type="hero" items="wand*2"/>
    <At tick="0" unit="a"><Damage amount="90"/><Cast skill="wand"/></At>
    <At tick="1" unit="a"><Signal signal="count"/><AddUses slot="2" amount="5"/></At>
    <At tick="2" unit="a"><Cast skill="wand"/></At>
    <At tick="3" unit="a"><Cast skill="wand"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="noCharges"/>
    <Expect tick="1" unit="a" that="uses(wand) == 5"/>
    <Expect tick="2" unit="a" that="health == 30 and uses(wand) == 3"/>
    <Expect tick="3" unit="a" that="health == 60 and uses(wand) == 0 and items(wand) == 2"/>
  </Scenario>
  <Scenario id="a-toggle-ends-in-the-backpack" ticks="4">
    <Unit id="a" type="hero" items="lamp"/>
    <At tick="0" unit="a"><Cast skill="lamp"/></At>
    <At tick="1" unit="a"><MoveItem item="lamp" toSlot="2"/></At>
    <At tick="2" unit="a"><MoveItem item="lamp" toSlot="3"/></At>
    <At tick="3" unit="a"><Cast skill="lamp"/></At>
    <Expect tick="0..1" unit="a" buffs="glow"/>
    <Expect tick="2" unit="a" buffs=""/>
    <Expect tick="3" unit="a" event="orderRefused" reason="inactive"/>
  </Scenario>
  <Scenario id="a-tree-shares-the-variables-of-its-own-copy" ticks="3">
    <Unit id="a" type="hero" items="abacus*2"/>
    <At tick="0" unit="a"><Damage amount="50"/><Signal signal="count"/></At>
    <At tick="1" unit="a"><Cast skill="abacus"/></At>
    <Expect tick="1" unit="a" that="health == 52 and vigour == 5 + 2"/>
  </Scenario>
  <Scenario id="costs-levels-and-talents-apply" ticks="5">
    <Unit id="a" type="mage" level="2" items="bomb*2" buffs="talent"/>
    <At tick="0" unit="a"><Damage amount="50"/><Cast skill="bomb"/></At>
    <At tick="2" unit="a"><SpendSkill skill="bomb"/></At>
    <At tick="4" unit="a"><Cast skill="bomb"/></At>
    <Expect tick="0" unit="a" that="health == 64 and mana == 15 and bomb.power == 14"/>
    <Expect tick="4" unit="a" event="orderRefused" reason="noResource" that="items(bomb) == 1 and uses(bomb) == 2"/>
  </Scenario>
  <Scenario id="cooldown-effects-reach-items" ticks="4">
    <Unit id="a" type="hero" items="horn"/>
    <At tick="0" unit="a"><StartCooldown/></At>
    <At tick="1" unit="a"><StartCooldown flags="Relic"/></At>
    <At tick="2" unit="a"><ResetCooldown/></At>
    <Expect tick="0" unit="a" that="ready(horn) and isItem(horn) and not isItem(itemIn(2))"/>
    <Expect tick="1" unit="a" that="not ready(horn)"/>
    <Expect tick="2" unit="a" that="ready(horn)"/>
  </Scenario>
</Riposte>
