<!-- Orders for buying, selling and moving items. All work while dead. See docs/items.md. -->
<Riposte format="2">
  <Include path="control.xml"/>
  <Include path="gold.xml"/>
  <Include path="summoned.xml"/>

  <!-- For the unit types that `pick_up` takes from. -->
  <Flags>Loot</Flags>

  <!-- The living shop only while this is above 0. To tie that to a place, give heroes a base of 0, and a building the
       buff `shopkeeper`. -->
  <Attribute id="atShop" default="1"/>
  <Attribute id="shopRadius" default="900"/>
  <Attribute id="sellShare" default="0.5" min="0"/>
  <!-- How far a unit drops, picks up and hands over. -->
  <Attribute id="itemReach" default="150"/>

  <Buff id="shopkeeper" dispel="none"><Aura buff="near_shop" radius="{shopRadius}" team="ally" has="Hero"/></Buff>
  <Buff id="near_shop" hidden="true"><Modifier attribute="atShop" add="1"/></Buff>

  <UnitType id="dropped_item" base="Idle" flags="Loot Untargetable" loot="true" maxStates="2" maxBuffs="1">
    <Text lang="en" name="Item"/>
    <Text lang="zh" name="物品"/>
  </UnitType>

  <Order id="buy" takes="item" whileDead="true">
    <Require id="atShop" if="atShop > 0 or not alive"/>
    <GiveItem item="{what}" combine="true" payWith="gold"/>
    <Text lang="en" name="Buy" atShop="You are too far from a shop"/>
    <Text lang="zh" name="购买" atShop="距离商店太远"/>
  </Order>
  <!-- A recipe that costs nothing needs no shop. -->
  <Order id="combine" takes="item" whileDead="true">
    <Require id="hasParts" if="hasParts(what)"/>
    <Require id="atShop" if="atShop > 0 or not alive or priceLeft(what) == 0"/>
    <GiveItem item="{what}" combine="true" payWith="gold"/>
    <Text lang="en" name="Combine" hasParts="You lack a part" atShop="You are too far from a shop"/>
    <Text lang="zh" name="合成" hasParts="缺少配件" atShop="距离商店太远"/>
  </Order>

  <!-- These name a copy by its slot as `amount`, by its item as `what`, or by both. -->
  <Order id="sell" takes="item" whatOptional="true" whileDead="true">
    <Require id="atShop" if="atShop > 0 or not alive"/>
    <TakeItem item="{what}" slot="{amount}">
      <Then><AddResource resource="gold" amount="{floor(amount * sellShare)}"/></Then>
    </TakeItem>
    <Text lang="en" name="Sell" atShop="You are too far from a shop"/>
    <Text lang="zh" name="出售" atShop="距离商店太远"/>
  </Order>
  <!-- The point's x is the slot that it goes to. -->
  <Order id="move_item" takes="item" whatOptional="true" whileDead="true" aim="point">
    <MoveItem item="{what}" slot="{amount}" toSlot="{point.x}"/>
    <Text lang="en" name="Move"/>
    <Text lang="zh" name="移动物品"/>
  </Order>
  <Order id="drop_item" takes="item" whatOptional="true" whileDead="true" refusedBy="NoItem" aim="any">
    <DropItem target="self" item="{what}" slot="{amount}" type="dropped_item" maxRange="{itemReach}"/>
    <Text lang="en" name="Drop"/>
    <Text lang="zh" name="丢弃"/>
  </Order>
  <Order id="hand_over" takes="item" whatOptional="true" whileDead="true" refusedBy="NoItem" range="{itemReach}">
    <Target team="ally" life="any" includeSelf="false" where="not (target.has(Hero) and target.summoned)"/>
    <MoveItem item="{what}" slot="{amount}" to="target"/>
    <Text lang="en" name="Hand over"/>
    <Text lang="zh" name="给予"/>
  </Order>

  <Order id="pick_up" whileDead="true" refusedBy="NoItem" range="{itemReach}">
    <Target life="any" includeUntargetable="true" has="Loot"/>
    <MoveItem from="target" slot="1" to="self"/>
    <Text lang="en" name="Pick up"/>
    <Text lang="zh" name="拾取"/>
  </Order>
</Riposte>
