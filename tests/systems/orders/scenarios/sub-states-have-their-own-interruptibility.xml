<!-- A root ends the wind-up and its parent with it, but not the release. Sub-states stand still with their parent. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Strike" priority="5" conflicts="Stun" onConflict="suspend"/>
  <State id="WindUp" priority="6" conflicts="Root"/><State id="Release" priority="6"/>
  <Machine id="strike" within="Strike" initial="WindUp">
    <Transition from="WindUp" after="4t" goTo="Release"/>
    <Transition from="Release" after="4t" end="true"/>
  </Machine>
  <UnitType id="striker" base="Idle" machines="strike"/>
  <Scenario ticks="19">
    <Unit id="a" type="striker"/>
    <Unit id="b" type="striker"/>
    <Unit id="c" type="striker"/>
    <At tick="0" unit="a"><PushState state="Strike"/></At>
    <At tick="0" unit="b"><PushState state="Strike"/></At>
    <At tick="0" unit="c"><PushState state="Strike"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="root"/></At>
    <At tick="5" unit="b"><ApplyBuff buff="root"/></At>
    <At tick="2" unit="c"><ApplyBuff buff="stun"/></At>
    <Expect tick="2" unit="a" stack="Idle Rooted"/>
    <Expect tick="5..7" unit="b" stack="Release Strike Idle Rooted"/>
    <Expect tick="8" unit="b" stack="Idle Rooted"/>
    <Expect tick="2..11" unit="c" stack="Stunned (WindUp) (Strike) Idle"/>
    <Expect tick="13" unit="c" current="WindUp"/>
    <Expect tick="14..17" unit="c" current="Release"/>
    <Expect tick="18" unit="c" stack="Idle"/>
  </Scenario>
</Riposte>
