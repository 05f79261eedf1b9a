<!-- Orders on one tick run in the order given, and Equip ends even a suspended reload. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="auto" rpm="600" magSize="5" reserve="9" state="Firing" unequipTime="2t">
    <Reload kind="tactical" total="4t" commit="2t" state="Patient"/>
    <Reload kind="empty" total="6t" commit="3t" state="Patient"/>
  </Weapon>
  <Weapon id="pistol" fireMode="semi" rpm="600" magSize="5" equipTime="2t" fireBuffer="1t"/>
  <UnitType id="hero" base="Idle" weapons="gun pistol">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <Unit id="e" type="hero" team="5"/>
    <Unit id="f" type="hero" team="6"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="1" unit="a"><Press button="reload"/><Equip weapon="pistol"/></At>
    <Expect tick="1..2" unit="a" stack="Idle" phase="unequipping" that="weapon.ammo == 4"/>
    <At tick="4" unit="a"><Press button="fire"/></At>
    <Expect tick="5" unit="a" weapon="pistol" phase="ready" that="weapon.shots == 1"/>
    <At tick="0" unit="b"><Press button="fire"/></At>
    <At tick="1" unit="b"><Press button="fire"/><Press button="reload"/></At>
    <Expect tick="1..4" unit="b" phase="reloading" that="weapon.shots == 1"/>
    <Expect tick="5..9" unit="b" phase="ready" that="weapon.shots == 1"/>
    <At tick="0" unit="c"><Press button="fire"/></At>
    <At tick="1" unit="c"><Press button="reload"/><ApplyBuff buff="stun"/></At>
    <At tick="2" unit="c"><Equip weapon="pistol"/></At>
    <Expect tick="2" unit="c" stack="Stunned Idle" phase="unequipping"/>
    <At tick="0" unit="d"><Hold button="reload"/><Press button="fire"/></At>
    <Expect tick="1..9" unit="d" phase="ready" that="weapon.ammo == 4"/>
    <At tick="0" unit="e"><Press button="fire"/><Equip weapon="pistol"/></At>
    <Expect tick="0..1" unit="e" that="weapon.shots == 0"/>
    <At tick="0" unit="f"><Hold button="fire"/></At>
    <At tick="2" unit="f"><Press button="fire"/></At>
    <Expect tick="3..9" unit="f" that="weapon.shots == 3"/>
  </Scenario>
</Riposte>
