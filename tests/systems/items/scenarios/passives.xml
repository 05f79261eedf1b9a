<!-- When a copy's passives are on, and what they keep. -->
<Riposte format="2" tickRate="10">
  <Include path="common/items.xml"/>

  <Buff id="stride"><Modifier attribute="moveSpeed" add="40"/></Buff>
  <Item id="boots" uniquePassive="stride"/>
  <Item id="greaves" passive="ring" uniquePassive="stride"/>
  <Buff id="ward"><Shield amount="30"/></Buff>
  <Item id="ward" passive="ward"/>
  <Buff id="growing"><Modifier attribute="vigour" add="1/5"/></Buff>
  <Item id="seed" passive="growing"/>
  <Buff id="second_life"><On signal="death"><TakeItem/><Revive/></On></Buff>
  <Item id="ankh" uniquePassive="second_life"/>
  <Buff id="girth"><Modifier attribute="maxHealth" add="100" keep="amount"/></Buff>
  <Buff id="more_girth"><Modifier attribute="maxHealth" add="150" keep="amount"/></Buff>
  <Item id="belt" passive="girth"/>
  <Item id="great_belt" passive="more_girth" recipe="belt"/>
  <UnitType id="slow_hands" extends="hero" backpackDelay="0.5s"/>
  <UnitType id="squire" extends="hero" items="ring potion potion"/>
  <UnitType id="crowded" extends="hero" maxBuffs="1"/>

  <Scenario id="a-unique-passive-counts-once-and-passes-on" ticks="3">
    <Unit id="a" type="hero" items="boots greaves"/>
    <At tick="1" unit="a"><TakeItem item="boots"/></At>
    <At tick="2" unit="a"><TakeItem item="greaves"/></At>
    <Expect tick="0..1" unit="a" buffs="ring stride" that="vigour == 2"/>
    <Expect tick="2" unit="a" buffs=""/>
  </Scenario>
  <Scenario id="the-backpack-turns-a-passive-off-and-keeps-its-numbers" ticks="14">
    <Unit id="a" type="slow_hands" items="tally"/>
    <At tick="0" unit="a"><Signal signal="count"/></At>
    <At tick="1" unit="a"><MoveItem slot="1" toSlot="3"/><Signal signal="count"/></At>
    <At tick="2" unit="a"><MoveItem slot="3" toSlot="2"/></At>
    <At tick="8" unit="a"><Signal signal="count"/></At>
    <At tick="10" unit="a"><Signal signal="count"/></At>
    <Expect tick="1..6" unit="a" buffs="" that="items(tally) == 1"/>
    <Expect tick="7..9" unit="a" that="vigour == 2"/>
    <Expect tick="10" unit="a" that="vigour == 3"/>
  </Scenario>
  <Scenario id="death-keeps-items-and-their-numbers" ticks="5">
    <Unit id="a" type="hero" items="tally"/>
    <At tick="0" unit="a"><Signal signal="count"/><Damage amount="100"/></At>
    <At tick="2" unit="a"><GiveItem item="ring"/><MoveItem slot="1" toSlot="2"/></At>
    <At tick="4" unit="a"><Revive/></At>
    <Expect tick="2..3" unit="a" buffs="" that="not alive and itemIn(1) == ring and itemSlotOf(tally) == 2"/>
    <Expect tick="4" unit="a" that="vigour == 4"/>
  </Scenario>
  <Scenario id="a-shield-is-not-refilled-by-moving-it" ticks="6">
    <Unit id="a" type="hero" items="ward"/>
    <At tick="0" unit="a"><Damage amount="20"/><MoveItem slot="1" toSlot="3"/><MoveItem slot="3" toSlot="1"/></At>
    <At tick="1" unit="a"><Damage amount="20"/><MoveItem slot="1" toSlot="3"/><MoveItem slot="3" toSlot="1"/></At>
    <At tick="2" unit="a"><Damage amount="200"/></At>
    <At tick="4" unit="a"><Revive/></At>
    <Expect tick="0" unit="a" that="shield == 10"/>
    <Expect tick="1" unit="a" buffs="" that="health == 90"/>
    <Expect tick="4" unit="a" that="shield == 30"/>
  </Scenario>
  <Scenario id="a-passive-follows-the-level-and-no-purge-takes-it" ticks="2">
    <Unit id="a" type="hero" items="seed"/>
    <At tick="1" unit="a"><SetLevel level="2"/><Purge kind="any" strength="strong"/></At>
    <Expect tick="0" unit="a" that="vigour == 1"/>
    <Expect tick="1" unit="a" that="vigour == 5"/>
  </Scenario>
  <Scenario id="a-passive-spends-its-own-copy" ticks="3">
    <Unit id="a" type="hero" items="ankh*2"/>
    <At tick="0" unit="a"><Damage amount="100"/></At>
    <Expect tick="1" unit="a" buffs="second_life" that="alive and items(ankh) == 1 and itemIn(2) == ankh"/>
  </Scenario>
  <Scenario id="an-upgrade-leaves-no-gap" ticks="2">
    <Unit id="a" type="hero" items="belt"/>
    <At tick="0" unit="a"><Heal amount="100"/></At>
    <At tick="1" unit="a"><GiveItem item="great_belt" combine="true"/></At>
    <Expect tick="1" unit="a" buffs="more_girth" that="health == 200 and maxHealth == 250"/>
  </Scenario>
  <Scenario id="an-upgrade-takes-the-room-of-its-part" ticks="1">
    <Unit id="a" type="crowded" items="belt"/>
    <At tick="0" unit="a"><GiveItem item="great_belt" combine="true"/></At>
    <Expect tick="0" unit="a" buffs="more_girth" event="buffRefused" count="0"/>
  </Scenario>
  <Scenario id="a-type-spawns-with-items" ticks="1">
    <Unit id="a" type="squire"/>
    <Expect tick="0" unit="a" that="vigour == 2 and items(potion) == 2 and freeItemSlots == 1"/>
  </Scenario>
  <Scenario id="an-illusion-has-worthless-copies-that-stay-with-it" ticks="4">
    <Unit id="a" type="squire" items="tally"/><Unit id="b" type="hero"/>
    <At tick="0" unit="a"><TakeItem item="ring"/><MoveItem item="tally" toSlot="1"/><Signal signal="count"/></At>
    <At tick="1" unit="a"><Summon copyOf="self"/></At>
    <At tick="2" unit="a"><MoveItem from="lastSummon(squire)" item="potion" to="b"/></At>
    <Expect tick="1..3" unit="a" that="lastSummon(squire).vigour == 2 and lastSummon(squire).items(ring) == 0
                                       and lastSummon(squire).items(potion) == 2 and lastSummon(squire).itemsWorth == 0"/>
    <Expect tick="2" unit="a" event="itemRefused" reason="bound"/>
  </Scenario>
</Riposte>
