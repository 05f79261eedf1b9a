<!-- The stock rules and a plain hero, for trying a mechanic. The recipes of docs/cookbook.md include it. -->
<Riposte format="2">
  <Include path="stock/amplification.xml"/>
  <Include path="stock/break.xml"/>
  <Include path="stock/cast-range.xml"/>
  <Include path="stock/damage.xml"/>
  <Include path="stock/dota-style.xml"/>
  <Include path="stock/evasion.xml"/>
  <Include path="stock/regeneration.xml"/>
  <Include path="stock/slow-resistance.xml"/>
  <Include path="stock/spell-block.xml"/>

  <Weapon id="sword" cycle="1s" range="150" state="Attacking">
    <Shot><Damage amount="{attackDamage}" type="physical"/></Shot>
  </Weapon>
  <UnitType id="hero" base="Idle" walkState="Run" weapons="sword" skillSlots="4" maxCasts="4"
            buffs="amplification_rule cast_range_rule evasion_rule">
    <Base attribute="maxHealth" value="1000"/>
    <Base attribute="maxMana" value="500"/>
    <Base attribute="moveSpeed" value="300"/>
    <Base attribute="attackDamage" value="100"/>
  </UnitType>
</Riposte>
