<!-- Its state and pulses stop while its holder is dead, and come back. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="oath" state="Disarmed" persist="true"><Modifier attribute="maxHealth" add="200"/><Every period="4t"><AddResource resource="tally" amount="1"/></Every></Buff>
  <Resource id="souls" persist="true"/>
  <Scenario ticks="13">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="oath"/><ApplyBuff buff="stun"/><SetResource resource="souls" value="3"/></At>
    <At tick="5" unit="b"><Damage amount="5000" target="a"/></At>
    <At tick="10" unit="a"><Revive/></At>
    <Expect tick="5..9" unit="a" buffs="oath" stack="Idle" that="not alive and tally == 1"/>
    <Expect tick="10" unit="a" stack="Idle Disarmed" that="health == 1200 and tally == 0 and souls == 3"/>
    <Expect tick="12" unit="a" that="tally == 1"/>
  </Scenario>
</Riposte>
