<!-- A machine goes on by conditions and signals, returns to the state beneath, and always runs its global state. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Signals>alarm</Signals>
  <State id="Patrol" priority="1"/><State id="Rest" priority="1"/><State id="Alert" priority="2" conflicts="Stun"/>
  <Machine id="guard" initial="Patrol">
    <OnUpdate><Heal amount="1"/></OnUpdate>
    <Transition on="alarm" push="Alert"/>
    <Transition from="Alert" after="3t" return="true"/>
    <Transition from="Patrol" when="health &lt; 60 and not (has(Stun) or has(Root))" goTo="Rest"/>
  </Machine>
  <UnitType id="guard" base="Idle" machines="guard"/>
  <Scenario ticks="31">
    <Unit id="a" type="guard"/>
    <At tick="1" unit="a"><Signal signal="alarm"/></At>
    <At tick="6" unit="a"><Signal signal="alarm"/></At>
    <At tick="7" unit="a"><ApplyBuff buff="stun"/><Damage amount="90"/></At>
    <At tick="8" unit="a"><Signal signal="alarm"/></At>
    <Expect tick="1..3" unit="a" stack="Alert (Patrol) Idle"/>
    <Expect tick="4..5" unit="a" stack="Patrol Idle"/>
    <Expect tick="7..16" unit="a" stack="Stunned Patrol Idle"/>
    <Expect tick="17" unit="a" stack="Rest Idle"/>
    <Expect tick="30" unit="a" that="health == 34"/>
  </Scenario>
</Riposte>
