<!-- An attribute that weakens the stock slow, and every buff that extends it. See docs/stock.md. -->
<Riposte format="2">
  <Include path="control.xml"/>

  <!-- A share from 0 to 1. Sources multiply: 50% and 50% give 75%. -->
  <Attribute id="slowResist" combine="complement" max="1"/>

  <!-- Percentages add up, so this gives back a share of the strongest slow. -->
  <Buff id="slow" override="true">
    <Var id="slowPercent" value="{amount > 0 ? amount : 30}"/>
    <Modifier attribute="moveSpeed" percent="{slowPercent * slowResist}" live="true" group="slow_resistance"/>
  </Buff>
</Riposte>
