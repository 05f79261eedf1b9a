<!-- An entry admitted while blocked has all of its duration once it is free. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Lunge" priority="5" conflicts="Root" onConflict="wait" duration="4t"/>
  <Scenario ticks="11">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Rooted"/><PushState state="Lunge"/><PushState state="Dashing"/></At>
    <At tick="6" unit="a"><RemoveState flags="Root"/></At>
    <Expect tick="0..5" unit="a" stack="(Lunge) Idle Rooted"/>
    <Expect tick="6..9" unit="a" stack="Lunge Idle"/>
    <Expect tick="10" unit="a" stack="Idle"/>
  </Scenario>
</Riposte>
