<!-- Attributes that scale damage and healing. See docs/stock.md. -->
<Riposte format="2">
  <!-- For a skill, hit or damage that its dealer's spellAmp and damageAmp leave alone. -->
  <Flags>Unamplified</Flags>

  <!-- Shares, which add up: 0.2 is 20% more, and -1 leaves nothing. -->
  <Attribute id="spellAmp" min="-1"/>
  <Attribute id="damageAmp" min="-1"/>
  <Attribute id="damageTakenAmp" min="-1"/>
  <Attribute id="healingTakenAmp" min="-1"/>

  <!-- An innate buff. It persists, so a poison stays amplified after its caster's death. -->
  <Buff id="amplification_rule" persist="true" hidden="true">
    <OnDamage when="dealing" without="Unamplified" if="other != self and not isReflected()"
              amount="{amount * (1 + damageAmp) * (isAttack() ? 1 : 1 + spellAmp)}"/>
    <OnDamage when="mitigated" amount="{amount * (1 + damageTakenAmp)}"/>
    <OnHeal amount="{amount * (1 + healingTakenAmp)}"/>
  </Buff>
</Riposte>
