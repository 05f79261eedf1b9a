<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="20">
    <Unit id="light" type="dot" team="1"/>
    <Unit id="heavy" type="dot" team="1" y="500"/>
    <Unit id="foe" type="dot" team="2" x="1000"/>
    <At tick="0" unit="light"><Dash x="300" duration="10t" state="Dashing"/></At>
    <At tick="0" unit="heavy"><Dash x="300" duration="10t" state="Charging"/></At>
    <At tick="5" unit="foe">
      <ForEach team="enemy"><Knockback direction="180" distance="100" duration="5t" state="Flung"/></ForEach>
    </At>
    <At tick="7" unit="light"><Dash x="300" duration="10t" state="Dashing"/></At>
    <Expect tick="5" unit="light" stack="Flung Idle" that="x == 130"/>
    <Expect tick="9" unit="light" stack="Flung Idle" that="x == 50"/>
    <Expect tick="10..19" unit="light" stack="Idle" that="x == 50"/>
    <Expect tick="5..9" unit="heavy" stack="Charging Idle"/>
    <Expect tick="10..19" unit="heavy" stack="Idle" that="x == 300"/>
  </Scenario>
</Riposte>
