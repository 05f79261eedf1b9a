<!-- A magazine takes no more than its size, and a shot cannot reset itself within a tick. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="60" magSize="3"><OnShot><ResetAttack target="self"/></OnShot></Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <At tick="5" unit="a"><Release button="fire"/><AddAmmo magazine="9" reserve="7"/></At>
    <At tick="6" unit="a"><AddAmmo magazine="-1" reserve="-9"/></At>
    <Expect tick="0" unit="a" that="weapon.ammo == 2"/>
    <Expect tick="2..4" unit="a" that="weapon.ammo == 0"/>
    <Expect tick="5" unit="a" that="weapon.ammo == 3 and weapon.reserve == 7"/>
    <Expect tick="6" unit="a" that="weapon.ammo == 2 and weapon.reserve == 0"/>
  </Scenario>
</Riposte>
