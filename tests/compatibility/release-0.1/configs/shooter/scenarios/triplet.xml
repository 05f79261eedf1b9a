<!-- Three shots, 0.05 s and 0.1 s apart, and a burst every 0.55 s. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="330">
    <Unit id="a" type="armourer" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Equip weapon="triplet"/></At>
    <Expect tick="0..44" unit="a" phase="equipping"/>
    <Expect tick="45" unit="a" phase="ready"/>
    <At tick="45" unit="a"><Press button="fire"/></At>
    <At tick="77" unit="a"><Press button="fire"/></At>
    <At tick="78" unit="a"><Press button="fire"/></At>
    <At tick="120" unit="a"><Press button="reload"/></At>
    <Expect tick="45..47" unit="a" that="weapon.shots == 1"/>
    <Expect tick="48..53" unit="a" that="weapon.shots == 2"/>
    <Expect tick="54..77" unit="a" that="weapon.shots == 3"/>
    <Expect tick="54" unit="b" that="health == 10000 - 3 * 34"/>
    <Expect tick="78" unit="a" that="weapon.shots == 4"/>
    <Expect tick="87..317" unit="a" that="weapon.ammo == 19 and weapon.reserve == 90"/>
    <Expect tick="318" unit="a" phase="ready" that="weapon.ammo == 25 and weapon.reserve == 84"/>
  </Scenario>
</Riposte>
