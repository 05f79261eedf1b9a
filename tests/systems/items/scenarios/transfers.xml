<!-- Copies that change hands, or go to the ground and back. -->
<Riposte format="2" tickRate="10">
  <Include path="common/items.xml"/>

  <Item id="oath" bound="true"/>
  <Skill id="steal" aim="unit"><MoveItem from="target" slot="1" to="self"/></Skill>
  <Skill id="grab" aim="none"><ForEach types="sack" includeUntargetable="true"><MoveItem from="target" slot="1" to="self"/></ForEach></Skill>
  <Buff id="slippery"><On signal="death"><DropItem type="sack"/></On></Buff>
  <Item id="rapier" passive="slippery"/>
  <UnitType id="thief" extends="hero" skills="steal grab"/>
  <UnitType id="boar" base="Idle" itemSlots="1" items="rapier"/>
  <UnitType id="full_sack" extends="sack"><OnSpawn><GiveItem item="gem"/></OnSpawn></UnitType>
  <UnitType id="chest" extends="sack" itemSlots="2" items="gem ring"/>

  <Scenario id="a-copy-takes-its-variables-uses-and-cooldowns-along" ticks="21">
    <Unit id="a" type="hero" items="tally horn potion"/><Unit id="b" type="hero"/>
    <At tick="0" unit="a"><Signal signal="count"/><Cast skill="horn"/><AddUses item="potion" amount="-1"/></At>
    <At tick="1" unit="a"><MoveItem slot="1" to="b"/><MoveItem slot="2" to="b"/><MoveItem slot="3" to="b"/></At>
    <At tick="9" unit="b"><Signal signal="count"/></At>
    <At tick="10" unit="b"><Signal signal="count"/></At>
    <Expect tick="1" unit="a" buffs="" that="freeItemSlots == 3 and b.uses(potion) == 1"/>
    <Expect tick="1..9" unit="b" that="vigour == 2"/>
    <Expect tick="10" unit="b" that="vigour == 3"/>
    <Expect tick="1..19" unit="b" that="not ready(horn)"/>
    <Expect tick="20" unit="b" that="ready(horn)"/>
  </Scenario>
  <Scenario id="a-refused-move-changes-nothing" ticks="3">
    <Unit id="a" type="hero" items="oath ring"/><Unit id="b" type="hero" items="gem*3"/>
    <At tick="0" unit="a"><MoveItem item="ring" to="b"/></At>
    <At tick="1" unit="a"><DropItem item="oath" type="sack"/></At>
    <At tick="2" unit="a"><MoveItem item="ring" toSlot="4"/></At>
    <Expect tick="0" unit="a" event="itemRefused" reason="noSlot"/>
    <Expect tick="1" unit="a" event="itemRefused" reason="bound"/>
    <Expect tick="2" unit="a" event="itemRefused" reason="noSlot" that="itemIn(1) == oath and itemIn(2) == ring and vigour == 2"/>
  </Scenario>
  <Scenario id="of-two-thieves-one-gets-it" ticks="1">
    <Unit id="a" type="thief"/><Unit id="b" type="thief"/><Unit id="c" type="hero" items="ring"/>
    <At tick="0" unit="a"><Cast skill="steal" target="c"/></At>
    <At tick="0" unit="b"><Cast skill="steal" target="c"/></At>
    <Expect tick="0" unit="c" that="vigour == 0 and a.vigour + b.vigour == 2 and a.items(ring) + b.items(ring) == 1"/>
  </Scenario>
  <Scenario id="the-ground-keeps-a-copy-as-it-was" ticks="21">
    <Unit id="a" type="hero" items="tally horn"/><Unit id="b" type="thief"/>
    <At tick="0" unit="a"><Signal signal="count"/><Cast skill="horn"/></At>
    <At tick="1" unit="a"><DropItem item="tally" type="sack" x="30"/><DropItem item="horn" type="sack"/></At>
    <At tick="5" unit="b"><Cast skill="grab"/></At>
    <At tick="7" unit="b"><Cast skill="grab"/></At>
    <Expect tick="1" unit="a" event="itemLost" reason="dropped" buffs="" that="freeItemSlots == 3"/>
    <Expect tick="5..19" unit="b" that="vigour == 2 and items(horn) == 1 and not ready(horn)"/>
    <Expect tick="7" unit="b" event="itemRefused" count="0"/>
    <Expect tick="20" unit="b" that="ready(horn)"/>
  </Scenario>
  <Scenario id="what-is-dropped-outlasts-its-holder" ticks="4">
    <Unit id="a" type="thief"/>
    <At tick="0" unit="a"><Summon type="boar"/></At>
    <At tick="1" unit="a"><Damage target="lastSummon(boar)" amount="100"/></At>
    <At tick="3" unit="a"><Cast skill="grab"/></At>
    <Expect tick="3" unit="a" that="items(rapier) == 1"/>
  </Scenario>
  <Scenario id="loot-goes-with-its-last-item" ticks="3">
    <Unit id="a" type="hero"/><Unit id="chest" type="chest"/>
    <At tick="1" unit="a"><MoveItem from="chest" slot="1" to="self"/></At>
    <At tick="2" unit="a"><MoveItem from="chest" slot="1" to="self"/></At>
    <Expect tick="0..1" unit="chest" buffs=""/>
    <Expect tick="2" unit="chest" event="unitDespawned"/>
    <Expect tick="2" unit="a" that="items(gem) == 1 and vigour == 2"/>
  </Scenario>
  <Scenario id="a-copy-that-finds-no-room-on-the-ground-goes-back" ticks="1">
    <Unit id="a" type="hero" items="tally"/>
    <At tick="0" unit="a"><Signal signal="count"/><DropItem item="tally" type="full_sack"/></At>
    <Expect tick="0" unit="a" event="itemLost" that="items(tally) == 1 and vigour == 2"/>
  </Scenario>
  <Scenario id="a-full-world-refuses-a-drop" ticks="2" maxUnits="2">
    <Unit id="a" type="hero" items="tally"/>
    <At tick="0" unit="a"><Signal signal="count"/><Summon type="boar"/></At>
    <At tick="1" unit="a"><DropItem item="tally" type="sack"/></At>
    <Expect tick="1" unit="a" event="itemRefused" reason="full" that="vigour == 2"/>
  </Scenario>
</Riposte>
