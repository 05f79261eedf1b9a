<!-- It stops at its limit, and rests before it recovers. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600"><Recoil perShot="1" max="2.5" recovery="30" delay="10t"/></Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="40">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <At tick="13" unit="a"><Release button="fire"/></At>
    <Expect tick="0..5" unit="a" that="weapon.recoil == 1"/>
    <Expect tick="6..11" unit="a" that="weapon.recoil == 2"/>
    <Expect tick="12..22" unit="a" that="weapon.recoil == 2.5"/>
    <Expect tick="24" unit="a" that="weapon.recoil == 1.5"/>
    <Expect tick="27..39" unit="a" that="weapon.recoil == 0"/>
  </Scenario>
</Riposte>
