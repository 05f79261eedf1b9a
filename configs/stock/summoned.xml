<!-- Tells a real hero from its illusions, which earn, learn and are worth nothing. See docs/stock.md. -->
<Riposte format="2">
  <!-- 1 for a unit that spawned with an owner. Unlike `owner`, it stays as it is when the unit changes sides. -->
  <Resource id="summoned" initial="{owner ? 1 : 0}" persist="true"/>
</Riposte>
