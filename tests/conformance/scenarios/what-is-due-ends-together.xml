<!-- States and buffs that are due end together, so a dormant blocker does not wake on its last tick. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Warded" flags="Pause" priority="-1" force="100" duration="5t"/>
  <State id="Held" flags="Root" priority="50" conflicts="Pause" onConflict="wait"/>
  <Buff id="hold" kind="debuff" state="Held" duration="5t"/>
  <Buff id="ward" state="Warded" duration="5t"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><PushState state="Warded"/><ApplyBuff buff="hold"/><PushState state="Run"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="ward"/><ApplyBuff buff="hold"/><PushState state="Run"/></At>
    <At tick="0" unit="c"><ApplyBuff buff="hold"/><ApplyBuff buff="ward"/><PushState state="Run"/></At>
    <Expect tick="5" unit="a" stack="Run Idle"/>
    <Expect tick="5" unit="b" stack="Run Idle"/>
    <Expect tick="5" unit="c" stack="Run Idle"/>
  </Scenario>
</Riposte>
