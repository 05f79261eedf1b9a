<!-- Tapping on every tick fires no sooner than holding does. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="semi" rpm="240" magSize="5" reserve="9" state="Firing" fireBuffer="1t">
    <Reload kind="tactical" total="4t" commit="2t" state="Patient"/>
    <Reload kind="empty" total="6t" commit="3t" state="Patient"/>
  </Weapon>
  <Weapon id="pistol" fireMode="semi" rpm="600" magSize="5" equipTime="2t" fireBuffer="1t"/>
  <UnitType id="hero" base="Idle" weapons="gun pistol">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="9">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="1" unit="a"><Press button="fire"/></At>
    <At tick="2" unit="a"><Press button="fire"/></At>
    <At tick="3" unit="a"><Press button="fire"/></At>
    <At tick="4" unit="a"><Press button="fire"/></At>
    <At tick="5" unit="a"><Press button="fire"/></At>
    <At tick="6" unit="a"><Press button="fire"/></At>
    <At tick="7" unit="a"><Press button="fire"/></At>
    <At tick="8" unit="a"><Press button="fire"/></At>
    <Expect tick="0..2" unit="a" that="weapon.shots == 1"/>
    <Expect tick="3..4" unit="a" that="weapon.shots == 2"/>
    <Expect tick="7" unit="a" that="weapon.shots == 3"/>
  </Scenario>
</Riposte>
