<!-- Old and new debuffs sleep while their clocks run, and one that pierces stays awake. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="bar" duration="10t"><Immunity mode="dormant"/></Buff>
  <Buff id="burn" kind="debuff" duration="20t"><Modifier attribute="armour" add="-5"/><Every period="5t"><Damage amount="10"/></Every></Buff>
  <Buff id="grip" kind="debuff" state="Disarmed" pierce="1"/>
  <Scenario ticks="33">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="burn"/><ApplyBuff buff="stun" duration="3t"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="bar"/><PushState state="Run"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="stun" target="a"/><ApplyBuff buff="grip" target="a"/></At>
    <Expect tick="2..10" unit="a" current="Run" has="Disarm" that="armour == 0 and health == 1000"/>
    <Expect tick="11..19" unit="a" stack="Stunned Idle Disarmed" that="armour == -5"/>
    <Expect tick="20" unit="a" that="health == 980"/>
    <Expect tick="32" unit="a" buffs="grip"/>
  </Scenario>
</Riposte>
