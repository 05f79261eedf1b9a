<!-- The strongest blocked entry is cancelled first and the stack judged again, so its victims can survive. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Guard" flags="Pause" priority="60" conflicts="Stun"/>
  <State id="Snare" flags="Root" priority="40" conflicts="Pause" onConflict="wait"/>
  <State id="Snare2" flags="Root" priority="40" conflicts="Pause Stun" onConflict="wait"/>
  <State id="Amble" priority="10" conflicts="Root"/>
  <State id="Drift" priority="10" conflicts="Pause" onConflict="wait"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="2">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><PushState state="Guard"/><PushState state="Snare"/><PushState state="Amble"/><PushState state="Drift"/></At>
    <Expect tick="0" unit="a" stack="Guard (Snare) (Drift) Amble Idle"/>
    <At tick="1" unit="a"><PushState state="Stunned"/></At>
    <Expect tick="1" unit="a" stack="Stunned Snare Drift Idle"/>
    <At tick="0" unit="b"><PushState state="Guard"/><PushState state="Snare2"/><PushState state="Amble"/></At>
    <At tick="1" unit="b"><PushState state="Stunned"/></At>
    <Expect tick="1" unit="b" stack="Stunned (Snare2) Amble Idle"/>
  </Scenario>
</Riposte>
