<!-- Shot k falls on t + ceil(k x 60 x tickRate / rpm), and a press is down for one tick. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="auto" rpm="1500" magSize="9" reserve="0"/>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <Expect tick="0" unit="a" that="weapon.shots == 1"/>
    <Expect tick="1" unit="a" that="weapon.shots == 3"/>
    <Expect tick="2" unit="a" that="weapon.shots == 6"/>
    <Expect tick="3" unit="a" that="weapon.shots == 8"/>
    <Expect tick="4..5" unit="a" phase="ready" that="weapon.shots == 9 and weapon.ammo == 0"/>
    <At tick="3" unit="b"><Press button="fire"/></At>
    <Expect tick="3..5" unit="b" that="weapon.shots == 1"/>
  </Scenario>
</Riposte>
