<!-- A state gets past a blocker that it replaces, and a refused one replaces nothing. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <State id="Break" priority="5" conflicts="Root Stun" replaces="Root Dash"/>
  <Scenario ticks="2">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Dashing"/><PushState state="Rooted"/><PushState state="Stunned"/><PushState state="Break"/></At>
    <At tick="1" unit="a"><RemoveState state="Stunned"/><PushState state="Break"/></At>
    <Expect tick="0" unit="a" stack="Stunned (Dashing) Idle Rooted"/>
    <Expect tick="1" unit="a" stack="Break Idle"/>
  </Scenario>
</Riposte>
