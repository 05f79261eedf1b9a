<!-- A rate that the tick rate does not divide still gives its whole worth each second, and stops at the bounds. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Resource id="health" regen="{power}"/>
  <Resource id="energy" max="10" initial="0" regen="7"/>
  <Resource id="rage" max="100" initial="1" regen="-2"/>
  <Resource id="trickle" regen="0.0001"/>
  <Buff id="mend"><Modifier attribute="power" add="1"/></Buff>
  <Scenario ticks="91">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Damage amount="500"/><ApplyBuff buff="mend"/></At>
    <Expect tick="29" unit="a" that="energy == 7 and rage == 0 and trickle == 0.0001"/>
    <Expect tick="30" unit="a" that="health == 501"/>
    <Expect tick="90" unit="a" that="health == 503 and energy == 10"/>
  </Scenario>
</Riposte>
