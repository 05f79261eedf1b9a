<!-- A cast stops a run, and pauses an attack. There is one cast at a time. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Scenario ticks="21">
    <Unit id="foe" type="hero" team="2" x="100"/>
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="1"/>
    <At tick="0" unit="a"><Move x="-900" y="0"/></At>
    <At tick="2" unit="a"><Cast skill="spell"/></At>
    <At tick="3" unit="a"><Cast skill="channel"/></At>
    <At tick="4" unit="a"><Move x="-900" y="0"/></At>
    <Expect tick="2..11" unit="a" stack="Casting Idle" that="x == -30"/>
    <Expect tick="12" unit="a" stack="Idle"/>
    <At tick="0" unit="b"><Attack target="foe"/></At>
    <At tick="2" unit="b"><Cast skill="channel"/></At>
    <Expect tick="2..11" unit="b" current="Channelling" lacks="Attack" that="weapon.shots == 0"/>
    <Expect tick="20" unit="b" that="weapon.shots == 1"/>
  </Scenario>
</Riposte>
