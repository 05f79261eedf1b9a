<!-- A weapon can fire on the tick on which it becomes ready, at once if it has no equip times. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="knife" fireMode="auto" rpm="600" magSize="5"/>
  <Weapon id="dart" fireMode="auto" rpm="600" magSize="5"/>
  <Weapon id="gun" fireMode="auto" rpm="600" magSize="5" equipTime="3t" unequipTime="2t" equipState="Patient"/>
  <UnitType id="hero" base="Idle" weapons="knife dart gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="9">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <At tick="0" unit="a"><Equip weapon="dart"/><Press button="fire"/></At>
    <Expect tick="0" unit="a" weapon="dart" phase="ready" that="weapon.shots == 1"/>
    <At tick="0" unit="b"><Equip weapon="gun"/><Hold button="fire"/></At>
    <Expect tick="0..2" unit="b" weapon="gun" phase="equipping" current="Patient" that="weapon.shots == 0"/>
    <Expect tick="3" unit="b" phase="ready" stack="Idle" that="weapon.shots == 1"/>
    <At tick="4" unit="b"><Equip weapon="knife"/></At>
    <Expect tick="4..5" unit="b" weapon="gun" phase="unequipping" that="weapon.shots == 1"/>
    <Expect tick="6" unit="b" weapon="knife" phase="ready" that="weapon.ammo == 4"/>
    <At tick="0" unit="c"><Equip weapon="gun"/></At>
    <At tick="1" unit="c"><ApplyBuff buff="stun"/></At>
    <Expect tick="0..7" unit="c" phase="equipping"/>
    <Expect tick="8" unit="c" phase="ready"/>
    <At tick="0" unit="d"><Equip weapon="knife"/></At>
    <Expect tick="0" unit="d" weapon="knife" phase="ready"/>
  </Scenario>
</Riposte>
