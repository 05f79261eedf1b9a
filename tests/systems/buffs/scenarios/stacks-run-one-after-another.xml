<!-- Three potions last three times as long, and are no stronger. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="potion" duration="10t" stacking="stack" sequential="true">
    <Modifier attribute="power" add="5"/><Every period="5t"><AddResource resource="tally" amount="1"/></Every>
  </Buff>
  <Scenario ticks="31">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="potion"/></At>
    <At tick="4" unit="a"><ApplyBuff buff="potion"/><ApplyBuff buff="potion"/></At>
    <Expect tick="0..29" unit="a" that="power == 5"/>
    <Expect tick="10..19" unit="a" buffs="potion*2"/>
    <Expect tick="30" unit="a" buffs="" that="tally == 6"/>
  </Scenario>
</Riposte>
