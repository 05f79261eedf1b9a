<!-- A cancelled attack starts no cooldown, and a cancelled backswing loses nothing. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" cycle="40t" windup="10t" range="300" state="Attacking"><Shot><Damage amount="10"/></Shot></Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="80">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="9" unit="a"><Move x="0" y="100"/></At>
    <At tick="12" unit="a"><Attack target="b"/></At>
    <At tick="24" unit="a"><Move x="0" y="100"/></At>
    <At tick="30" unit="a"><Attack target="b"/></At>
    <Expect tick="0..21" unit="b" that="health == 1000"/>
    <Expect tick="22..61" unit="b" that="health == 990"/>
    <Expect tick="24" unit="a" lacks="Attack" that="y > 15"/>
    <Expect tick="62" unit="b" that="health == 980"/>
  </Scenario>
</Riposte>
