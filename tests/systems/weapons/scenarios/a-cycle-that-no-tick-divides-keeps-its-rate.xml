<!-- 100 ms is 6.4 ticks, and a minute still has 600 shots. -->
<Riposte format="1" tickRate="64">
  <Include path="rules.xml"/>
  <Weapon id="gun" cycle="100ms"/>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="3841">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <Expect tick="3839" unit="a" that="weapon.shots == 600"/>
    <Expect tick="3840" unit="a" that="weapon.shots == 601"/>
  </Scenario>
</Riposte>
