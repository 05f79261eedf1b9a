<!-- Health and mana that come back by themselves. See docs/stock.md. -->
<Riposte format="2">
  <!-- Points a second. -->
  <Attribute id="healthRegen" min="0"/>
  <Attribute id="manaRegen" min="0"/>

  <Resource id="health" regen="{healthRegen}"/>
  <Resource id="mana" regen="{manaRegen}"/>
</Riposte>
