<!-- Four traders and all kinds of item, for the property tests and the soak. Selling gives the whole price back. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/shop.xml"/>
  <Attribute id="sellShare" override="true" default="1"/>
  <Attribute id="vigour"/>

  <Buff id="strong"><Var id="age"/><Modifier attribute="vigour" add="1"/><Every period="3t"><Script code="age += 1"/></Every></Buff>
  <Buff id="swift"><Modifier attribute="vigour" add="100"/></Buff>
  <Buff id="slippery"><On signal="death"><DropItem/></On></Buff>
  <Item id="gem" price="30" maxStack="2"/>
  <Item id="ring" price="100" passive="strong"/>
  <Item id="boots" price="70" uniquePassive="swift"/>
  <Item id="potion" price="40" uses="2" maxStack="3" aim="none" cooldown="3t"><Sequence><Wait time="2t"/><Commit/></Sequence></Item>
  <Item id="signet" price="10" recipe="ring gem gem" passive="strong" bound="true"/>
  <Item id="crown" recipe="signet boots potion" passive="strong" uniquePassive="swift"/>
  <Item id="rapier" price="200" passive="slippery"/>
  <Item id="magnet" price="20" aim="unit"><MoveItem from="target" slot="{1 + tick % 4}" to="self"/></Item>

  <Effects id="die"><Damage amount="1000"/></Effects>
  <Effects id="rise"><Revive/></Effects>
  <UnitType id="trader" base="Idle" flags="Hero" itemSlots="3" backpackSlots="1" backpackDelay="2t" items="magnet">
    <OnSpawn><SetResource resource="gold" value="600"/></OnSpawn>
  </UnitType>
  <Scenario ticks="2" maxUnits="8">
    <Unit id="a" type="trader" team="1"/><Unit id="b" type="trader" team="1" x="50"/>
    <Unit id="c" type="trader" team="1" y="50"/><Unit id="d" type="trader" team="2" x="50" y="50"/>
    <At tick="1" unit="a"><Issue order="buy" what="crown"/></At>
    <Expect tick="1" unit="a" that="gold == 320 and vigour == 101"/>
  </Scenario>
</Riposte>
