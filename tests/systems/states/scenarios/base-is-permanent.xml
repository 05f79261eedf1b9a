<!-- The base state is never blocked, replaced, removed or doubled. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Stand" flags="Move" conflicts="Root"/>
  <State id="Sweep" priority="5" replaces="Move"/>
  <UnitType id="post" base="Stand"/>
  <Scenario ticks="1">
    <Unit id="a" type="post"/>
    <At tick="0" unit="a"><PushState state="Rooted"/><PushState state="Sweep"/><PushState state="Stand"/><RemoveState state="Stand"/></At>
    <Expect tick="0" unit="a" stack="Sweep Stand Rooted" has="Move"/>
  </Scenario>
</Riposte>
