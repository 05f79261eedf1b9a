<!-- A second bare push restarts the duration only if it is admitted. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Glide" priority="30" conflicts="Stun" onConflict="suspend" duration="4t"/>
  <State id="Hover" priority="30" conflicts="Stun" onConflict="wait" duration="4t"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="12">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Glide"/><PushState state="Hover"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="4" unit="a"><PushState state="Glide"/><PushState state="Hover"/></At>
    <Expect tick="7..8" unit="a" stack="Hover Glide Idle"/>
    <Expect tick="9..10" unit="a" stack="Hover Idle"/>
    <Expect tick="11" unit="a" stack="Idle"/>
  </Scenario>
</Riposte>
