<!-- A second bare push restarts the duration, keeps its place, and is neither refused nor replaced by itself. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Brace" flags="Guard" priority="5" refusedBy="Guard" replaces="Guard Move" duration="4t"/>
  <State id="Wave" priority="5"/>
  <State id="Run" flags="Move" priority="9"/>
  <Scenario ticks="8">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Brace"/><PushState state="Wave"/><PushState state="Run"/></At>
    <At tick="3" unit="a"><PushState state="Brace"/></At>
    <Expect tick="2" unit="a" stack="Run Wave Brace Idle"/>
    <Expect tick="3..6" unit="a" stack="Wave Brace Idle"/>
    <Expect tick="7" unit="a" stack="Wave Idle"/>
  </Scenario>
</Riposte>
