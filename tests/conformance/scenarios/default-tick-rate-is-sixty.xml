<!-- A file that states no tickRate runs at 60. -->
<Riposte format="1">
  <Include path="common.xml"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="61">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="stun" duration="1s"/></At>
    <Expect tick="59" unit="a" has="Stun"/>
    <Expect tick="60" unit="a" lacks="Stun"/>
  </Scenario>
</Riposte>
