<!-- A weapon with autoReload reloads by itself once it is empty. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="semi" rpm="600" magSize="1" reserve="1" autoReload="true">
    <Reload kind="tactical" total="4t" commit="2t" state="Casting"/>
    <Reload kind="empty" total="6t" commit="3t" state="Casting"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="13">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <Expect tick="1..5" unit="a" phase="reloading"/>
    <Expect tick="7" unit="a" phase="ready" that="weapon.ammo == 1 and weapon.reserve == 0"/>
    <At tick="8" unit="a"><Press button="fire"/></At>
    <Expect tick="8..12" unit="a" phase="ready" that="weapon.ammo == 0"/>
  </Scenario>
</Riposte>
