<!-- A purge ends its buffs together, so a dormant one does not wake on the way out. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Snare" flags="Root" priority="40" conflicts="Stun" onConflict="wait"/>
  <State id="Amble" priority="10" conflicts="Root"/>
  <Buff id="snare" kind="debuff" state="Snare"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="stun"/><ApplyBuff buff="snare"/><PushState state="Amble"/><Purge strength="strong"/></At>
    <Expect tick="0" unit="a" stack="Amble Idle"/>
    <At tick="0" unit="b"><ApplyBuff buff="snare"/><ApplyBuff buff="stun"/><PushState state="Amble"/><RemoveState flags="Stun Root"/></At>
    <Expect tick="0" unit="b" stack="Amble Idle" buffs=""/>
  </Scenario>
</Riposte>
