<!-- When the newer of two taunters dies, the victim attacks the one that lives. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Weapon id="sword" cycle="1s" windup="0.3s" range="100" state="Attacking"><Shot><Damage amount="50"/></Shot></Weapon>
  <UnitType id="hero" base="Idle" walkState="Run" weapons="sword"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="30">
    <Unit id="v" type="hero" team="1"/>
    <Unit id="first" type="hero" team="2" x="50"/>
    <Unit id="second" type="hero" team="2" x="-50"/>
    <At tick="0" unit="first"><ApplyBuff target="v" buff="taunt" duration="4s"/></At>
    <At tick="1" unit="second"><ApplyBuff target="v" buff="taunt" duration="4s"/></At>
    <At tick="2" unit="v"><Damage target="second" amount="1000"/></At>
    <Expect tick="29" unit="first" that="health &lt; 1000"/>
  </Scenario>
</Riposte>
