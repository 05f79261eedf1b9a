<!-- Three damage types, and the attributes that they read. See docs/stock.md. -->
<Riposte format="1">
  <Attribute id="attackDamage" min="0"/>
  <Attribute id="armour"/>
  <!-- A share from 0 to 1. Sources multiply: 25% and 60% give 70%. -->
  <Attribute id="magicResist" combine="complement" max="1"/>

  <!-- Each point of armour adds 1% to the damage that it takes to kill. Negative armour at most doubles damage. -->
  <DamageType id="physical" taken="{armour >= 0 ? amount * 100 / (100 + armour) : 2 * amount - amount * 100 / (100 - armour)}"/>
  <DamageType id="magical" taken="{amount * (1 - magicResist)}"/>
  <DamageType id="pure"/>
</Riposte>
