<!-- Priority gives the place, newest on top among equals; only strictly greater force blocks. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="One" priority="10"/>
  <State id="Two" priority="10"/>
  <State id="Level"/>
  <State id="Weak" flags="Root" priority="-1"/>
  <State id="Even" flags="Root" priority="-1" force="10"/>
  <State id="Firm" flags="Root" priority="-1" force="11"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="2">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><PushState state="One"/><PushState state="Two"/><PushState state="One"/><PushState state="Level"/><PushState state="Idle"/></At>
    <Expect tick="0" unit="a" stack="Two One Level Idle"/>
    <At tick="0" unit="b"><PushState state="Run"/><PushState state="Weak"/><PushState state="Even"/></At>
    <Expect tick="0" unit="b" stack="Run Idle Even Weak"/>
    <At tick="1" unit="b"><PushState state="Firm"/></At>
    <Expect tick="1" unit="b" stack="Idle Firm Even Weak" current="Idle" has="Root" lacks="Move"/>
  </Scenario>
</Riposte>
