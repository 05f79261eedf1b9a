<!-- It hits what stands before the wall, and nothing behind it. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Wall x1="250" y1="-50" x2="260" y2="50"/>
  <Weapon id="gun" rpm="600" range="500"><Shot maxHits="2"><Damage amount="10"/></Shot></Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"/>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <Unit id="c" type="dummy" team="2" x="300"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <Expect tick="4" unit="a" that="b.health == 990 and c.health == 1000"/>
  </Scenario>
</Riposte>
