<!-- With replace and independent, the old instance ends only once the new one is admitted. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Shy" priority="1" refusedBy="Move"/>
  <Buff id="swap" state="Shy" duration="5t" stacking="replace"/>
  <Buff id="solo" state="Shy" duration="5t" stacking="independent" maxStacks="1"/>
  <Buff id="hold" kind="debuff" state="Stunned" duration="5t" stacking="replace"/>
  <State id="Snare" flags="Root" priority="40" conflicts="Stun" onConflict="wait"/>
  <State id="Amble" priority="10" conflicts="Root"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="swap"/><ApplyBuff buff="solo"/><PushState state="Run"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="swap"/><ApplyBuff buff="solo"/></At>
    <Expect tick="2..4" unit="a" buffs="swap solo"/>
    <Expect tick="5" unit="a" buffs=""/>
    <At tick="0" unit="b"><ApplyBuff buff="hold"/><PushState state="Snare"/><PushState state="Amble"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="hold" duration="2t"/></At>
    <Expect tick="2..3" unit="b" stack="Stunned (Snare) Amble Idle"/>
    <Expect tick="4" unit="b" stack="Snare Idle"/>
  </Scenario>
</Riposte>
