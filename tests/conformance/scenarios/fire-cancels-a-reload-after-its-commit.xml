<!-- With afterCommit, a held trigger ends the reload on the tick of its commit. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="auto" rpm="60" magSize="5" reserve="9">
    <Reload kind="tactical" total="4t" commit="2t" state="Casting"/>
    <Reload kind="empty" total="6t" commit="3t" state="Casting"/>
    <Interrupt fireCancelsReload="afterCommit"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="15">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="12" unit="a"><Press button="reload"/></At>
    <At tick="13" unit="a"><Hold button="fire"/></At>
    <Expect tick="12..13" unit="a" phase="reloading" that="weapon.shots == 1"/>
    <Expect tick="14" unit="a" phase="ready" stack="Idle" that="weapon.shots == 2 and weapon.ammo == 4 and weapon.reserve == 8"/>
  </Scenario>
</Riposte>
