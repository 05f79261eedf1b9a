<!-- Prices, parts at any depth, and purchases that happen whole or not at all. -->
<Riposte format="2" tickRate="10">
  <Include path="common/items.xml"/>

  <Item id="signet" recipe="ring gem" price="30"/>
  <Item id="crown" recipe="signet gem gem" price="200"/>
  <Item id="brew" recipe="potion potion" price="5"/>
  <Item id="relic" recipe="horn gem"/>

  <Scenario id="held-parts-count-at-any-depth" ticks="3">
    <Unit id="a" type="hero" items="ring gem potion"/>
    <At tick="1" unit="a"><SetResource resource="gold" value="400"/><GiveItem item="crown" combine="true" payWith="gold"/></At>
    <Expect tick="0" unit="a" that="fullPrice(crown) == 480 and priceLeft(crown) == 330 and hasParts(signet) and not hasParts(crown)"/>
    <Expect tick="0" unit="a" that="nextPart(crown, 330) == crown and nextPart(crown, 60) == signet and nextPart(crown, 29) == none"/>
    <Expect tick="1" unit="a" buffs="" that="gold == 70 and itemIn(1) == crown and itemIn(2) == none and itemIn(3) == potion"/>
  </Scenario>
  <Scenario id="a-purchase-that-cannot-finish-takes-nothing" ticks="4">
    <Unit id="a" type="hero" items="ring tally potion"/>
    <At tick="0" unit="a"><SetResource resource="gold" value="79"/><GiveItem item="signet" combine="true" payWith="gold"/></At>
    <At tick="1" unit="a"><GiveItem item="gem" payWith="gold"/></At>
    <At tick="2" unit="a"><GiveItem item="potion" count="3" payWith="gold"/></At>
    <At tick="3" unit="a"><GiveItem item="relic" combine="true" payWith="gold"><Then><Damage amount="1"/></Then></GiveItem></At>
    <Expect tick="0" unit="a" event="itemRefused" reason="noResource"/>
    <Expect tick="1..2" unit="a" event="itemRefused" reason="noSlot"/>
    <Expect tick="3" unit="a" event="itemRefused" reason="notForSale"/>
    <Expect tick="0..3" unit="a" that="gold == 79 and itemsWorth == 120 and health == 100"/>
  </Scenario>
  <Scenario id="a-part-that-is-not-for-sale-must-be-held" ticks="1">
    <Unit id="a" type="hero" items="horn"/>
    <At tick="0" unit="a"><SetResource resource="gold" value="50"/><GiveItem item="relic" combine="true" payWith="gold"/></At>
    <Expect tick="0" unit="a" that="gold == 0 and items(relic) == 1 and items(horn) == 0"/>
  </Scenario>
  <Scenario id="a-partly-used-copy-is-no-part" ticks="3">
    <Unit id="a" type="hero" items="potion*2"/>
    <At tick="0" unit="a"><Cast skill="potion"/></At>
    <At tick="1" unit="a"><GiveItem item="brew" combine="true"><Then><AddResource resource="gold" amount="{amount}"/></Then></GiveItem></At>
    <Expect tick="1" unit="a" that="gold == 25 and items(brew) == 1 and items(potion) == 1 and uses(potion) == 1"/>
  </Scenario>
  <Scenario id="taking-gives-the-worth-and-is-all-or-nothing" ticks="3">
    <Unit id="a" type="hero" items="potion*4"/>
    <At tick="0" unit="a"><Cast skill="potion"/><TakeItem item="potion" count="5"/></At>
    <At tick="1" unit="a"><TakeItem item="ring" slot="1"/></At>
    <At tick="2" unit="a"><TakeItem item="potion" count="4"><Then><AddResource resource="gold" amount="{amount}"/></Then></TakeItem></At>
    <Expect tick="0..1" unit="a" event="itemRefused" reason="notOwned" that="items(potion) == 4"/>
    <Expect tick="2" unit="a" that="gold == 70 and freeItemSlots == 3"/>
  </Scenario>
</Riposte>
