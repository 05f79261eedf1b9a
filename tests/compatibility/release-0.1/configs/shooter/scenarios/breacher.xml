<!-- Nine pellets of 20 every 0.875 s. A reload takes 0.55 s, and 0.45 s for each shell. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="260">
    <Unit id="a" type="armourer" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Equip weapon="breacher"/></At>
    <Expect tick="0..44" unit="a" phase="equipping"/>
    <Expect tick="45" unit="a" phase="ready"/>
    <At tick="45" unit="a"><Press button="fire"/></At>
    <At tick="97" unit="a"><Press button="fire"/></At>
    <At tick="98" unit="a"><Press button="fire"/></At>
    <At tick="160" unit="a"><Press button="reload"/></At>
    <Expect tick="45" unit="b" that="health == 10000 - 9 * 20"/>
    <Expect tick="45..97" unit="a" that="weapon.shots == 1"/>
    <Expect tick="98..219" unit="a" that="weapon.ammo == 6 and weapon.reserve == 32"/>
    <Expect tick="220..246" unit="a" phase="reloading" that="weapon.ammo == 7"/>
    <Expect tick="247" unit="a" phase="ready" that="weapon.ammo == 8 and weapon.reserve == 30"/>
  </Scenario>
</Riposte>
