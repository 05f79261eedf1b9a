<!-- An attribute that lengthens the range of all of a unit's skills. See docs/stock.md. -->
<Riposte format="2">
  <Attribute id="castRangeBonus"/>

  <!-- An innate buff. -->
  <Buff id="cast_range_rule" hidden="true">
    <Modifier skill="*" value="range" add="{castRangeBonus}" live="true"/>
  </Buff>
</Riposte>
