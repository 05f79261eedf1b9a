<!-- A refused state refuses the buff, and removing the entry ends the buff whatever its dispel. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="sprint" state="Run" dispel="none"><Modifier attribute="moveSpeed" percent="50"/></Buff>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="sprint"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="sprint"/></At>
    <At tick="3" unit="a"><RemoveState flags="Stun"/></At>
    <Expect tick="0" unit="a" that="moveSpeed == 450"/>
    <Expect tick="1..2" unit="a" buffs="stun" that="moveSpeed == 300"/>
    <Expect tick="3" unit="a" buffs="" stack="Idle"/>
  </Scenario>
</Riposte>
