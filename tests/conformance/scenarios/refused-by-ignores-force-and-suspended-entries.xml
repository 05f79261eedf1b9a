<!-- refusedBy heeds any other active entry, does not interrupt, and refuses even a state that would wait. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Proud" priority="99" refusedBy="Move" onConflict="wait"/>
  <State id="Stroll" flags="Move" priority="5" conflicts="Stun" onConflict="suspend"/>
  <State id="Solo" flags="Cast" priority="5" refusedBy="Cast" duration="3t"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <At tick="0" unit="a"><PushState state="Run"/><PushState state="Proud"/></At>
    <Expect tick="0" unit="a" stack="Run Idle"/>
    <At tick="0" unit="b"><PushState state="Stroll"/><PushState state="Stunned"/><PushState state="Proud"/></At>
    <Expect tick="0" unit="b" stack="Proud Stunned (Stroll) Idle"/>
    <At tick="1" unit="b"><RemoveState state="Stunned"/></At>
    <Expect tick="1" unit="b" stack="Proud Stroll Idle"/>
    <At tick="0" unit="c"><PushState state="Solo"/></At>
    <At tick="2" unit="c"><PushState state="Solo"/></At>
    <Expect tick="4" unit="c" stack="Solo Idle"/>
    <Expect tick="5" unit="c" stack="Idle"/>
    <At tick="0" unit="d"><PushState state="Stunned"/><PushState state="Patient"/><PushState state="Waiting"/></At>
    <Expect tick="0" unit="d" stack="Stunned (Waiting) Idle"/>
  </Scenario>
</Riposte>
