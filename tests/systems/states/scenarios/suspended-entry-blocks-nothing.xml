<!-- Suspending a blocker frees what it blocked, and waking it blocks that again. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Snare" flags="Root" priority="-1" force="50" conflicts="Guard" onConflict="wait"/>
  <State id="Guarded" flags="Guard" priority="-2" force="90" duration="3t"/>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Dashing"/><PushState state="Snare"/></At>
    <At tick="1" unit="a"><PushState state="Guarded"/></At>
    <Expect tick="0" unit="a" stack="(Dashing) Idle Snare"/>
    <Expect tick="1..3" unit="a" stack="Dashing Idle (Snare) Guarded" lacks="Root"/>
    <Expect tick="4..5" unit="a" stack="(Dashing) Idle Snare"/>
  </Scenario>
</Riposte>
