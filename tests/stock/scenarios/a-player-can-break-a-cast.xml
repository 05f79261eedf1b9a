<!-- Stop breaks any cast, and a move breaks a channel. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Scenario ticks="4">
    <Unit id="caster" type="hero" team="1"/>
    <At tick="0" unit="caster"><Cast skill="spell"/></At>
    <At tick="3" unit="caster"><Stop/></At>
    <Expect tick="2" unit="caster" has="Cast"/>
    <Expect tick="3" unit="caster" stack="Idle" event="castInterrupted"/>
    <Unit id="stopper" type="hero" team="1"/>
    <At tick="0" unit="stopper"><Cast skill="channel"/></At>
    <At tick="3" unit="stopper"><Stop/></At>
    <Expect tick="2" unit="stopper" has="Cast"/>
    <Expect tick="3" unit="stopper" stack="Idle" event="castInterrupted"/>
    <Unit id="mover" type="hero" team="1"/>
    <At tick="0" unit="mover"><Cast skill="channel"/></At>
    <At tick="3" unit="mover"><Move x="-900" y="0"/></At>
    <Expect tick="2" unit="mover" has="Cast"/>
    <Expect tick="3" unit="mover" stack="Run Idle" event="castInterrupted"/>
  </Scenario>
</Riposte>
