<!-- Regeneration follows its attributes, stops at the maximum, and gives the dead nothing. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/regeneration.xml"/>
  <State id="Idle"/>
  <Buff id="heart" duration="1s"><Modifier attribute="healthRegen" add="{0.02 * maxHealth}" live="true"/></Buff>
  <Buff id="wither" kind="debuff"><Modifier attribute="healthRegen" add="-50"/></Buff>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="healthRegen" value="10"/>
    <Base attribute="maxMana" value="100"/><Base attribute="manaRegen" value="2.5"/>
  </UnitType>

  <Scenario id="rates" ticks="41">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Damage amount="500"/><AddResource resource="mana" amount="-5"/></At>
    <Expect tick="10" unit="a" that="health == 510 and mana == 97.5"/>
    <At tick="10" unit="a"><ApplyBuff buff="heart"/></At>
    <Expect tick="15" unit="a" that="health == 525"/>
    <At tick="15" unit="a"><ApplyBuff buff="wither"/></At>
    <Expect tick="20..40" unit="a" that="health == 525 and mana == 100"/>
  </Scenario>
  <Scenario id="death-and-revival" ticks="23">
    <Unit id="a" type="hero"/><Unit id="b" type="hero"/>
    <At tick="0" unit="a"><AddResource resource="mana" amount="-50"/><Damage amount="1000"/></At>
    <Expect tick="0..9" unit="a" that="health == 0 and mana == 50"/>
    <At tick="10" unit="b"><Revive target="a"/></At>
    <At tick="12" unit="b"><Damage target="a" amount="100"/></At>
    <Expect tick="22" unit="a" that="health == 910"/>
  </Scenario>
</Riposte>
