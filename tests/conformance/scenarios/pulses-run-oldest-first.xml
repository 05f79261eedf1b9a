<!-- Pulses run oldest buff first and reach the holder at once, so a later heal cannot undo a lethal one. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="burn" kind="debuff"><Every period="2t"><Damage amount="995"/></Every></Buff>
  <Buff id="mend"><Every period="2t"><Heal amount="50"/></Every></Buff>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Damage amount="10"/><ApplyBuff buff="burn"/><ApplyBuff buff="mend"/></At>
    <At tick="0" unit="b"><Damage amount="10"/><ApplyBuff buff="mend"/><ApplyBuff buff="burn"/></At>
    <Expect tick="2" unit="a" buffs="" that="health == 0"/>
    <Expect tick="2" unit="b" buffs="mend burn" that="health == 5"/>
  </Scenario>
</Riposte>
