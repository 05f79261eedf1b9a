<!-- Aim would cut it short at tick 30, its commit point. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20">
    <Reload total="30t" commit="20t" cancelAfterCommit="false"/>
    <Aim/>
    <Interrupt aimCancelsReload="afterCommit"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"/>
  <Scenario ticks="45">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="10" unit="a"><Press button="reload"/></At>
    <At tick="12" unit="a"><Hold button="aim"/></At>
    <Expect tick="10..39" unit="a" phase="reloading" that="weapon.aim == 0"/>
    <Expect tick="40" unit="a" phase="ready" that="weapon.ammo == 5 and weapon.aim == 1"/>
  </Scenario>
</Riposte>
