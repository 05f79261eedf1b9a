<!-- Shots land in Resolve, whatever has become of the shooter. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600"><Shot><Damage amount="100"/></Shot></Weapon>
  <UnitType id="hero" base="Idle" weapons="gun" radius="10"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="2">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <Unit id="c" type="hero" team="2" x="100" facing="180"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="0" unit="c"><Press button="fire"/></At>
    <Expect tick="0" unit="a" that="not alive and not c.alive"/>
  </Scenario>
</Riposte>
