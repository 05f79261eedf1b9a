<!-- One shot for each press, 0.225 s apart at best. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="240">
    <Unit id="a" type="armourer" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Equip weapon="hand_cannon"/></At>
    <Expect tick="0..44" unit="a" phase="equipping"/>
    <Expect tick="45" unit="a" phase="ready"/>
    <At tick="45" unit="a"><Press button="fire"/></At>
    <At tick="58" unit="a"><Press button="fire"/></At>
    <At tick="59" unit="a"><Hold button="fire"/></At>
    <At tick="100" unit="a"><Press button="reload"/></At>
    <Expect tick="45" unit="b" that="health == 10000 - 54"/>
    <Expect tick="45..58" unit="a" that="weapon.shots == 1"/>
    <Expect tick="59..231" unit="a" that="weapon.ammo == 5 and weapon.reserve == 35"/>
    <Expect tick="232" unit="a" phase="ready" that="weapon.ammo == 7 and weapon.reserve == 33"/>
  </Scenario>
</Riposte>
