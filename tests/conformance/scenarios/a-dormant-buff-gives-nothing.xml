<!-- A dormant buff has no modifiers, immunities or pulses, while its clock and rhythm run on. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="boon" state="Waiting" duration="9t">
    <Modifier attribute="moveSpeed" add="50"/><Immunity flags="Poison"/><Every period="2t"><Damage amount="1"/></Every>
  </Buff>
  <Buff id="venom" kind="debuff" flags="Poison"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="boon"/><ApplyBuff buff="venom"/></At>
    <Expect tick="0" unit="a" buffs="boon" that="moveSpeed == 350"/>
    <At tick="1" unit="a"><ApplyBuff buff="stun" duration="4t"/><ApplyBuff buff="venom"/></At>
    <Expect tick="1..4" unit="a" buffs="boon stun venom" that="moveSpeed == 300 and health == 1000"/>
    <Expect tick="5" unit="a" buffs="boon venom" that="moveSpeed == 350 and health == 1000"/>
    <Expect tick="6..7" unit="a" that="health == 999"/>
    <Expect tick="9" unit="a" buffs="venom" that="health == 998"/>
  </Scenario>
</Riposte>
