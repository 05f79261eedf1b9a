<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="55">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="100"/>
    <Unit id="c" type="dot" team="2" y="100"/>
    <At tick="0" unit="a"><Knockback target="b" distance="100" duration="10t" state="Flung"/></At>
    <At tick="5" unit="b"><PushState state="Frozen"/></At>
    <Expect tick="5..14" unit="b" stack="Frozen (Flung) Idle" that="x == 150"/>
    <Expect tick="19" unit="b" stack="Flung Idle" that="x == 200"/>
    <Expect tick="20" unit="b" stack="Idle" that="x == 200"/>
    <At tick="0" unit="a"><Knockup target="c" duration="15t" state="Flung"/></At>
    <At tick="6" unit="a"><Knockup target="c" duration="{c.motionLeft + 1}s" state="Flung"/></At>
    <Expect tick="0..44" unit="c" stack="Flung Idle"/>
    <Expect tick="45" unit="c" stack="Idle"/>
  </Scenario>
</Riposte>
