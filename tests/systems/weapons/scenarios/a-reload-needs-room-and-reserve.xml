<!-- Only a tactical reload fills the chamber. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="3600" magSize="3" reserve="5" chamber="true">
    <Reload kind="tactical" total="4t"/><Reload kind="empty" total="8t"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="50">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="reload"/></At>
    <At tick="5" unit="a"><Press button="reload"/></At>
    <At tick="10" unit="a"><Hold button="fire"/></At>
    <At tick="15" unit="a"><Release button="fire"/><Press button="reload"/></At>
    <At tick="25" unit="a"><Press button="fire"/></At>
    <At tick="30" unit="a"><Press button="reload"/></At>
    <At tick="40" unit="a"><Press button="reload"/></At>
    <Expect tick="4..9" unit="a" phase="ready" that="weapon.ammo == 4 and weapon.reserve == 4"/>
    <Expect tick="13..22" unit="a" that="weapon.ammo == 0"/>
    <Expect tick="23" unit="a" that="weapon.ammo == 3 and weapon.reserve == 1"/>
    <Expect tick="34..49" unit="a" phase="ready" that="weapon.ammo == 3 and weapon.reserve == 0"/>
  </Scenario>
</Riposte>
