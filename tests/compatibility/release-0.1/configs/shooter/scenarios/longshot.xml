<!-- The bolt takes 1.45 s. The scope comes down meanwhile, and a reload has to wait. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="430">
    <Unit id="a" type="armourer" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Equip weapon="longshot"/></At>
    <Expect tick="0..86" unit="a" phase="equipping"/>
    <Expect tick="87" unit="a" phase="ready"/>
    <At tick="87" unit="a"><Hold button="aim"/></At>
    <At tick="88" unit="a"><Press button="fire"/></At>
    <At tick="100" unit="a"><Press button="reload"/></At>
    <At tick="174" unit="a"><Press button="fire"/></At>
    <At tick="176" unit="a"><Press button="fire"/></At>
    <At tick="270" unit="a"><Press button="reload"/></At>
    <Expect tick="87" unit="a" that="weapon.aim == 1"/>
    <Expect tick="88" unit="b" that="health == 10000 - 115"/>
    <Expect tick="88..174" unit="a" phase="ready" that="weapon.shots == 1 and weapon.aim == 0"/>
    <Expect tick="175" unit="a" that="weapon.aim == 1"/>
    <Expect tick="176..419" unit="a" that="weapon.ammo == 8 and weapon.reserve == 30"/>
    <Expect tick="420" unit="a" phase="ready" that="weapon.ammo == 10 and weapon.reserve == 28"/>
  </Scenario>
</Riposte>
