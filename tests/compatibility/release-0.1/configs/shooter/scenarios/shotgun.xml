<!-- Each shell has its own commit point. Fire lets the current shell go in, closes the gun, and shoots. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="420">
    <Unit id="a" type="soldier" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Equip weapon="shotgun"/></At>
    <At tick="60" unit="a"><Press button="fire"/></At>
    <At tick="112" unit="a"><Press button="fire"/></At>
    <At tick="164" unit="a"><Press button="fire"/></At>
    <At tick="220" unit="a"><Press button="reload"/></At>
    <At tick="280" unit="a"><Press button="fire"/></At>
    <At tick="340" unit="a"><Press button="reload"/></At>
    <At tick="400" unit="a"><PushState state="Sprinting"/></At>
    <Expect tick="60" unit="b" that="health == 10000 - 8 * 12"/>
    <Expect tick="164..269" unit="a" that="weapon.ammo == 5"/>
    <Expect tick="270..299" unit="a" that="weapon.ammo == 6"/>
    <Expect tick="300..321" unit="a" phase="reloading" that="weapon.ammo == 7 and weapon.reserve == 22"/>
    <Expect tick="322" unit="a" phase="ready" that="weapon.ammo == 6 and weapon.shots == 4"/>
    <Expect tick="390..419" unit="a" that="weapon.ammo == 7 and weapon.reserve == 21"/>
    <Expect tick="400" unit="a" phase="ready"/>
  </Scenario>
</Riposte>
