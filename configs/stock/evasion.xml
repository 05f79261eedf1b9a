<!-- Evasion, blindness and true strike. See docs/stock.md. -->
<Riposte format="2">
  <!-- Shares from 0 to 1. Sources multiply: 50% and 50% give 75%. -->
  <Attribute id="evasion" combine="complement" min="0" max="1"/>
  <Attribute id="missChance" combine="complement" min="0" max="1"/>
  <Attribute id="accuracy" combine="complement" min="0" max="1"/>

  <!-- An innate buff for each type that attacks can miss. It comes after invulnerability, and before the blocks
       that have a charge or a cooldown to lose. -->
  <Buff id="evasion_rule" hidden="true">
    <Block as="dodge" attacks="only" order="-50"
           chance="{(1 - (1 - evasion) * (1 - other.missChance)) * (1 - other.accuracy)}"/>
  </Buff>

  <Buff id="true_strike" dispel="none"><Modifier attribute="accuracy" add="1"/></Buff>
  <!-- ApplyBuff's amount is the percentage, 100 if none is given. Only the strongest counts. -->
  <Buff id="blind" kind="debuff" duration="1s" tenacity="true" stacking="independent" maxStacks="6">
    <Modifier attribute="missChance" add="{amount > 0 ? amount / 100 : 1}" group="blind"/>
  </Buff>
</Riposte>
