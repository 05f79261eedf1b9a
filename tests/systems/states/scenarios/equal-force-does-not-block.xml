<!-- Only a strictly greater force blocks, and among equal priorities the newest is on top. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Push" priority="40" force="50" conflicts="Root"/>
  <State id="Shove" priority="40" force="49" conflicts="Root"/>
  <State id="Wave" priority="40"/>
  <Scenario ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Rooted"/><PushState state="Push"/><PushState state="Shove"/><PushState state="Wave"/></At>
    <Expect tick="0" unit="a" stack="Wave Push Idle Rooted"/>
  </Scenario>
</Riposte>
