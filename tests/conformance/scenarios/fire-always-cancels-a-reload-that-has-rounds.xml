<!-- With always, a shot ends the reload and no rounds move. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="auto" rpm="600" magSize="5" reserve="9">
    <Reload kind="tactical" total="4t" commit="2t" state="Casting"/>
    <Reload kind="empty" total="6t" commit="3t" state="Casting"/>
    <Interrupt fireCancelsReload="always"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="8">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="2" unit="a"><Press button="reload"/></At>
    <At tick="3" unit="a"><Press button="fire"/></At>
    <Expect tick="3..7" unit="a" phase="ready" that="weapon.ammo == 3 and weapon.reserve == 9"/>
  </Scenario>
</Riposte>
