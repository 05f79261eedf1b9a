<!-- Formulas are computed in order, wherever they are written; attack speed turns into damage. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Attribute id="attackDamage" default="{2 * strength}"/>
  <Attribute id="strength"/><Attribute id="haste"/>
  <Buff id="steady"><Modifier attribute="attackDamage" add="{100 * haste}" live="true"/></Buff>
  <Buff id="training"><Modifier attribute="armour" add="1/2/3"/></Buff>
  <Buff id="gloves"><Modifier attribute="haste" add="0.25"/><Modifier attribute="strength" add="5"/></Buff>
  <UnitType id="gunner" base="Idle" buffs="steady training">
    <Base attribute="maxHealth" value="{20 * strength}"/><Base attribute="strength" value="10/20/30"/>
  </UnitType>
  <Scenario ticks="3">
    <Unit id="a" type="gunner"/>
    <At tick="1" unit="a"><ApplyBuff buff="gloves"/></At>
    <At tick="2" unit="a"><SetLevel level="7"/><Purge kind="buff" strength="strong"/></At>
    <Expect tick="0" unit="a" that="attackDamage == 20 and health == 200 and armour == 1"/>
    <Expect tick="1" unit="a" that="attackDamage == 55 and health == 300"/>
    <Expect tick="2" unit="a" buffs="steady training" that="attackDamage == 60 and health == 600 and armour == 3"/>
  </Scenario>
</Riposte>
