<!-- The second shot climbs 20 degrees and strays by 1 at most, so it passes about 65 up. Then the aim settles. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" fireMode="semi" cycle="5t" range="500" muzzleHeight="10">
    <Recoil perShot="1" max="1" recovery="60" delay="10t" climb="20"/>
    <Shot><Damage amount="10"/></Shot>
  </Weapon>
  <UnitType id="short" extends="dummy" height="40"/>
  <UnitType id="hero" base="Idle" weapons="gun"/>
  <Scenario ticks="25">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="short" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="5" unit="a"><Press button="fire"/></At>
    <At tick="20" unit="a"><Press button="fire"/></At>
    <Expect tick="5" unit="a" that="weapon.shots == 2"/>
    <Expect tick="0..19" unit="b" that="health == 990"/>
    <Expect tick="20" unit="b" that="health == 980"/>
  </Scenario>
</Riposte>
