<!-- A full stack refuses a push, but still takes a debuff. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="A"/><State id="B"/><State id="C"/>
  <Buff id="root" kind="debuff" state="Rooted" stacking="independent"/>
  <UnitType id="small" base="Idle" maxStates="4"/>
  <Scenario ticks="1">
    <Unit id="a" type="small"/>
    <At tick="0" unit="a"><PushState state="A"/><PushState state="B"/><PushState state="C"/><ApplyBuff buff="root"/><ApplyBuff buff="root"/></At>
    <Expect tick="0" unit="a" stack="B A Idle Rooted" buffs="root"/>
  </Scenario>
</Riposte>
