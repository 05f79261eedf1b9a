<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/shop.xml"/>
  <Attribute id="atShop" override="true" default="0"/>

  <Item id="sword" price="101"/>
  <Item id="pair" recipe="sword sword"/>
  <Item id="claymore" recipe="sword sword" price="50"/>
  <Item id="trophy"/>
  <UnitType id="fountain" base="Idle" buffs="shopkeeper"/>
  <UnitType id="hero" base="Idle" flags="Hero" walkState="Run" itemSlots="2" backpackSlots="1">
    <Base attribute="moveSpeed" value="10"/>
    <OnSpawn><SetResource resource="gold" value="300"/></OnSpawn>
  </UnitType>

  <Scenario id="the-living-need-a-shop-and-the-dead-do-not" ticks="6">
    <Unit id="fountain" type="fountain" team="1"/>
    <Unit id="a" type="hero" team="1" x="800"/><Unit id="b" type="hero" team="1" x="2000"/>
    <At tick="1" unit="a"><Move x="0"/></At>
    <At tick="2" unit="a"><Issue order="buy" what="sword"/></At>
    <At tick="3" unit="a"><Issue order="sell" what="sword"/></At>
    <At tick="2" unit="b"><Issue order="buy" what="sword"/><Damage amount="100"/></At>
    <At tick="4" unit="b"><Issue order="buy" what="claymore"/><Issue order="move_item" amount="1" x="3"/></At>
    <At tick="5" unit="b"><Issue order="sell" amount="3"/></At>
    <Expect tick="3" unit="a" current="Run" that="gold == 249 and items(sword) == 0"/>
    <Expect tick="2" unit="b" event="orderRefused" reason="condition"/>
    <Expect tick="4" unit="b" that="not alive and gold == 48 and itemIn(3) == claymore"/>
    <Expect tick="5" unit="b" that="gold == 174"/>
  </Scenario>
  <Scenario id="a-refusal-says-why" ticks="6">
    <Unit id="fountain" type="fountain" team="1"/><Unit id="a" type="hero" team="1" items="trophy*3"/>
    <At tick="2" unit="a"><Issue order="buy" what="sword"/></At>
    <At tick="3" unit="a"><Issue order="buy" what="trophy"/></At>
    <At tick="4" unit="a"><SetResource resource="gold" value="100"/><Issue order="buy" what="sword"/></At>
    <At tick="5" unit="a"><Issue order="sell" what="sword" amount="1"/></At>
    <Expect tick="2" unit="a" event="orderRefused" reason="noSlot"/>
    <Expect tick="3" unit="a" event="orderRefused" reason="notForSale" that="gold == 300"/>
    <Expect tick="4" unit="a" event="orderRefused" reason="noResource"/>
    <Expect tick="5" unit="a" event="orderRefused" reason="notOwned" that="items(trophy) == 3"/>
  </Scenario>
  <Scenario id="a-stunned-unit-sorts-its-items-and-drops-none" ticks="1">
    <Unit id="a" type="hero" items="sword" buffs="stun"/>
    <At tick="0" unit="a"><Issue order="move_item" what="sword" x="2"/><Issue order="drop_item" what="sword"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="refusedBy" that="itemIn(2) == sword"/>
  </Scenario>
  <Scenario id="a-free-recipe-combines-anywhere" ticks="3">
    <Unit id="a" type="hero" items="sword*3"/>
    <At tick="0" unit="a"><Issue order="combine" what="claymore"/></At>
    <At tick="1" unit="a"><Issue order="combine" what="pair"/></At>
    <At tick="2" unit="a"><Issue order="combine" what="pair"/></At>
    <Expect tick="0..2" unit="a" event="orderRefused" count="2"/>
    <Expect tick="1..2" unit="a" that="items(pair) == 1 and items(sword) == 1 and gold == 300"/>
  </Scenario>
  <Scenario id="items-go-only-as-far-as-a-unit-reaches" ticks="5">
    <Unit id="a" type="hero" team="1" items="sword trophy"/>
    <Unit id="ally" type="hero" team="1" x="100"/><Unit id="foe" type="hero" team="2" x="280"/>
    <At tick="0" unit="a"><Issue order="hand_over" what="sword" target="foe"/></At>
    <At tick="1" unit="a"><Issue order="hand_over" what="sword" target="ally"/><Issue order="drop_item" what="trophy" x="900"/></At>
    <At tick="2" unit="foe"><Issue order="pick_up" target="a"/></At>
    <At tick="3" unit="foe"><ForEach has="Loot" includeUntargetable="true"><Issue order="pick_up" target="target"/></ForEach></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="badTarget"/>
    <Expect tick="1" unit="a" that="freeItemSlots == 3 and ally.items(sword) == 1"/>
    <Expect tick="2" unit="foe" event="orderRefused" reason="badTarget"/>
    <Expect tick="3" unit="foe" that="items(trophy) == 1"/>
  </Scenario>
</Riposte>
