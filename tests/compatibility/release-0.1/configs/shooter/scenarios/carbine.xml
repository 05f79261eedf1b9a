<!-- A cycle of 0.0955 s is 5.73 ticks, so the thirtieth shot falls 167 ticks after the first. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="400">
    <Unit id="a" type="armourer" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Equip weapon="carbine"/></At>
    <Expect tick="0..44" unit="a" phase="equipping"/>
    <Expect tick="45" unit="a" phase="ready"/>
    <At tick="1" unit="a"><Hold button="fire"/></At>
    <At tick="220" unit="a"><Release button="fire"/><Press button="reload"/></At>
    <Expect tick="45..50" unit="a" that="weapon.shots == 1 and weapon.ammo == 29"/>
    <Expect tick="45" unit="b" that="health == 10000 - 36"/>
    <Expect tick="211" unit="a" that="weapon.shots == 29"/>
    <Expect tick="212..366" unit="a" that="weapon.ammo == 0 and weapon.reserve == 90"/>
    <Expect tick="367" unit="a" phase="ready" that="weapon.ammo == 30 and weapon.reserve == 60"/>
  </Scenario>
</Riposte>
