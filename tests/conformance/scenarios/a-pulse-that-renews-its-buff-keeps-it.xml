<!-- A pulse on the deadline runs before the buff ends, so it can renew the buff, or remove one whose pulse is due. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="loop" duration="2t"><Every period="2t"><Damage amount="1"/><ApplyBuff buff="loop"/></Every></Buff>
  <Buff id="cure"><Every period="2t"><Purge/></Every></Buff>
  <Buff id="burn" kind="debuff"><Every period="2t"><Damage amount="1"/></Every></Buff>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="7">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><ApplyBuff buff="loop"/></At>
    <Expect tick="6" unit="a" buffs="loop" that="health == 997"/>
    <At tick="0" unit="b"><ApplyBuff buff="cure"/><ApplyBuff buff="burn"/></At>
    <Expect tick="2..6" unit="b" buffs="cure" that="health == 1000"/>
    <At tick="0" unit="c"><ApplyBuff buff="burn"/><ApplyBuff buff="cure"/></At>
    <Expect tick="2..6" unit="c" buffs="cure" that="health == 999"/>
  </Scenario>
</Riposte>
