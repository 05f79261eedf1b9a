<!-- The other weapon has a clock of its own. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" cycle="1.45s" state="Attacking"/>
  <Weapon id="side" rpm="600" equipTime="6t" unequipTime="4t"/>
  <UnitType id="hero" base="Idle" weapons="gun side"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="100">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <At tick="1" unit="a"><Equip weapon="side"/></At>
    <At tick="8" unit="a"><Equip weapon="gun"/></At>
    <Expect tick="1..6" unit="a" stack="Idle" that="weapon.shots == 0"/>
    <Expect tick="7" unit="a" weapon="side" that="weapon.shots == 1"/>
    <Expect tick="12..86" unit="a" weapon="gun" phase="ready" that="weapon.shots == 1"/>
    <Expect tick="87" unit="a" that="weapon.shots == 2"/>
  </Scenario>
</Riposte>
