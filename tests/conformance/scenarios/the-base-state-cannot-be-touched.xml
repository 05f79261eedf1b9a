<!-- The base state is never blocked, replaced or removed, and pushing it does nothing. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Rest" flags="Pause" conflicts="Stun" replaces="Move" duration="1t"/>
  <State id="Oust" priority="1" replaces="Pause"/>
  <UnitType id="hero" base="Rest"/>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Run"/><PushState state="Rest"/></At>
    <Expect tick="0..1" unit="a" stack="Run Rest"/>
    <At tick="2" unit="a"><PushState state="Stunned"/><PushState state="Oust"/><RemoveState state="Rest"/><RemoveState flags="Pause"/></At>
    <Expect tick="2" unit="a" stack="Stunned Oust Rest" has="Pause"/>
  </Scenario>
</Riposte>
