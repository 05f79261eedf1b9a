<!-- A shot that was not fired, or has spent its pellets, hits nothing. A switch does not matter. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600"><Shot delivery="report" pellets="2"><Damage amount="10"/></Shot></Weapon>
  <Weapon id="side" rpm="600" equipTime="6t" unequipTime="4t"/>
  <UnitType id="hero" base="Idle" weapons="gun side"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><ReportHit weapon="gun" shot="0" target="b"/><Press button="fire"/></At>
    <At tick="1" unit="a"><Equip weapon="side"/><ReportHit weapon="gun" shot="1" target="b"/></At>
    <At tick="2" unit="a"><ReportHit weapon="gun" shot="0" target="a"/><ReportHit weapon="gun" shot="0" target="b"/></At>
    <At tick="3" unit="a"><ReportHit weapon="gun" shot="0" target="b"/><ReportHit weapon="gun" shot="0" target="b"/></At>
    <Expect tick="0..1" unit="b" that="health == 1000"/>
    <Expect tick="2" unit="a" that="health == 100 and b.health == 990"/>
    <Expect tick="3..9" unit="b" that="health == 980"/>
  </Scenario>
</Riposte>
