<!-- What is left of a gap is scaled, and a stopped clock keeps its place. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" fireMode="burst" burstGaps="10t" cycle="60t"/>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="80">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="4" unit="a"><ApplyBuff buff="haste"/></At>
    <At tick="9" unit="a"><ApplyBuff buff="frozen" duration="20t"/></At>
    <At tick="51" unit="a"><Press button="fire"/></At>
    <At tick="52" unit="a"><Press button="fire"/></At>
    <Expect tick="0..6" unit="a" that="weapon.shots == 1"/>
    <Expect tick="7..31" unit="a" that="weapon.shots == 2"/>
    <Expect tick="32..51" unit="a" that="weapon.shots == 3"/>
    <Expect tick="52" unit="a" that="weapon.shots == 4"/>
  </Scenario>
</Riposte>
