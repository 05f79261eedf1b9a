<!-- What the scenarios of items share. -->
<Riposte format="2" tickRate="10">
  <Flags>Untargetable Relic</Flags>
  <Signals>count</Signals>
  <State id="Idle"/>
  <Attribute id="vigour"/>
  <Resource id="gold" persist="true"/>

  <Buff id="ring"><Modifier attribute="vigour" add="2"/></Buff>
  <Item id="ring" passive="ring" price="100"/>
  <Item id="gem" price="50"/>
  <Item id="potion" aim="none" uses="2" maxStack="3" price="20"><Heal amount="10"/></Item>
  <Item id="horn" flags="Relic" aim="none" cooldown="2s"><Heal amount="1"/></Item>

  <!-- Its passive counts a signal, at most once a second. -->
  <Buff id="tally">
    <Var id="seen" value="1"/>
    <Modifier attribute="vigour" add="{seen}" live="true"/>
    <On signal="count" cooldown="1s"><Script code="seen += 1"/></On>
  </Buff>
  <Item id="tally" passive="tally"/>

  <UnitType id="hero" base="Idle" itemSlots="2" backpackSlots="1"/>
  <UnitType id="sack" base="Idle" flags="Untargetable" loot="true"/>
</Riposte>
