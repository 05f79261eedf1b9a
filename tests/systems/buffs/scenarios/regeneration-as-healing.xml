<!-- With regenHeals, OnHeal changes regeneration, even at full health. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Resource id="health" regen="10" regenHeals="true"/>
  <Resource id="kept"/>
  <Buff id="wounded" duration="4t"><OnHeal if="isPeriodic()" amount="{amount / 2}"/></Buff>
  <Buff id="saving" duration="5t"><OnHeal><AddResource resource="kept" amount="{amount}"/></OnHeal></Buff>
  <UnitType id="hero" base="Idle"/>
  <Scenario ticks="9">
    <Unit id="a" type="hero" buffs="wounded"/><Unit id="b" type="hero"/><Unit id="c" type="hero" buffs="saving"/>
    <At tick="0" unit="a"><Damage amount="60"/><Heal amount="10"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="saving"/><Damage target="c" amount="100"/></At>
    <Expect tick="4" unit="a" that="health == 52"/>
    <Expect tick="8" unit="a" that="health == 56 and b.kept == 5 and not c.alive and c.kept == 2"/>
    <Expect tick="1..8" unit="a" event="healed" count="0"/>
  </Scenario>
</Riposte>
