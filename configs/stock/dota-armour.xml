<!-- Dota 2's armour curve in place of the stock one. See docs/stock.md. -->
<Riposte format="2">
  <Include path="damage.xml"/>

  <DamageType id="physical" override="true" taken="{amount - amount * 0.06 * armour / (1 + 0.06 * abs(armour))}"/>
</Riposte>
