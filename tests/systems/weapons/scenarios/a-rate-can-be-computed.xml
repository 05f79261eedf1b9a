<!-- It is read at each shot, and when an attribute changes. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="{360 + 360 * weapon.shots}"/>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="30">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <Expect tick="0..9" unit="a" that="weapon.shots == 1"/>
    <Expect tick="10..14" unit="a" that="weapon.shots == 2"/>
    <Expect tick="15..18" unit="a" that="weapon.shots == 3"/>
    <Expect tick="19" unit="a" that="weapon.shots == 4"/>
  </Scenario>
</Riposte>
