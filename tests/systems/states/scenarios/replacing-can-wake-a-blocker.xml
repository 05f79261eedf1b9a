<!-- Without the entry that it replaces, an arrival meets the blocker that this kept suspended. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Snare" flags="Root" priority="-1" force="50" conflicts="Guard" onConflict="wait"/>
  <State id="Guarded" flags="Guard" priority="-2" force="90"/>
  <State id="Run" priority="10" conflicts="Root" replaces="Guard"/>
  <Scenario ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Guarded"/><PushState state="Snare"/><PushState state="Run"/></At>
    <Expect tick="0" unit="a" stack="Idle (Snare) Guarded"/>
  </Scenario>
</Riposte>
