<!-- The weapon reloads by itself, and then starts a new count. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20" state="Attacking" autoReload="true">
    <Reload total="30t" commit="20t" state="Reloading"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="70">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <Expect tick="24..53" unit="a" phase="reloading" that="weapon.shots == 5"/>
    <Expect tick="54..59" unit="a" phase="ready" that="weapon.shots == 6 and weapon.ammo == 4"/>
    <Expect tick="60" unit="a" that="weapon.shots == 7"/>
  </Scenario>
</Riposte>
