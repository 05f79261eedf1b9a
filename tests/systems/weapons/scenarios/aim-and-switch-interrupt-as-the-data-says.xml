<!-- Here both have to wait for the commit point. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20" state="Attacking">
    <Reload total="30t" commit="20t" state="Reloading"/>
    <Aim/>
    <Interrupt aimCancelsReload="afterCommit" switchCancelsReload="afterCommit"/>
  </Weapon>
  <Weapon id="side" rpm="600" equipTime="6t" unequipTime="4t"/>
  <UnitType id="hero" base="Idle" weapons="gun side"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="80">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="10" unit="a"><Press button="reload"/></At>
    <At tick="12" unit="a"><Hold button="aim"/></At>
    <At tick="40" unit="a"><Release button="aim"/><Press button="fire"/></At>
    <At tick="50" unit="a"><Press button="reload"/></At>
    <At tick="69" unit="a"><Equip weapon="side"/></At>
    <At tick="70" unit="a"><Equip weapon="side"/></At>
    <Expect tick="10..29" unit="a" phase="reloading" that="weapon.aim == 0"/>
    <Expect tick="30" unit="a" phase="ready" that="weapon.ammo == 5 and weapon.aim == 1"/>
    <Expect tick="69" unit="a" weapon="gun" phase="reloading"/>
    <Expect tick="70" unit="a" weapon="side" phase="equipping"/>
  </Scenario>
</Riposte>
