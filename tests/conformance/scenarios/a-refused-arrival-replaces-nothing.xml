<!-- Replacing and arriving are one change: it takes suspended and stronger entries, or nothing at all. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Stroll" flags="Move" priority="5" conflicts="Stun" onConflict="suspend"/>
  <State id="Sit" priority="1" replaces="Move" conflicts="Stun Move"/>
  <State id="Free" priority="1" replaces="Move Stun" conflicts="Stun" refusedBy="Stun"/>
  <State id="Queue" priority="1" replaces="Move" conflicts="Stun" onConflict="wait"/>
  <State id="Pace" flags="Move" priority="2" replaces="Move"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="2">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><PushState state="Stroll"/><ApplyBuff buff="stun"/><PushState state="Sit"/></At>
    <Expect tick="0" unit="a" stack="Stunned (Stroll) Idle"/>
    <At tick="1" unit="a"><PushState state="Free"/></At>
    <Expect tick="1" unit="a" stack="Free Idle" buffs=""/>
    <At tick="0" unit="b"><PushState state="Stroll"/><ApplyBuff buff="stun"/><PushState state="Queue"/></At>
    <Expect tick="0" unit="b" stack="Stunned (Queue) Idle"/>
    <At tick="0" unit="c"><PushState state="Pace"/><PushState state="Run"/><PushState state="Pace"/></At>
    <Expect tick="0" unit="c" stack="Pace Idle"/>
  </Scenario>
</Riposte>
