<!-- However an entry goes, its buff ends, even one that no purge can take. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="root" kind="debuff" state="Rooted" dispel="none"/>
  <Scenario ticks="2">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="root"/></At>
    <At tick="1" unit="a"><RemoveState flags="Root"/></At>
    <Expect tick="0" unit="a" buffs="root"/>
    <Expect tick="1" unit="a" buffs="" stack="Idle"/>
  </Scenario>
</Riposte>
