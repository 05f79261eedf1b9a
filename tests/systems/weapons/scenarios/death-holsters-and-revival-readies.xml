<!-- Death ends a reload, and completes a switch. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20" state="Attacking" unequipTime="20t">
    <Reload total="30t" commit="20t" state="Reloading"/>
  </Weapon>
  <Weapon id="side" rpm="600" equipTime="6t" unequipTime="4t"/>
  <UnitType id="hero" base="Idle" weapons="gun side"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="70">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="10" unit="a"><Press button="reload"/></At>
    <At tick="15" unit="a"><Damage amount="100"/></At>
    <At tick="40" unit="a"><Revive/></At>
    <At tick="45" unit="a"><Equip weapon="side"/></At>
    <At tick="50" unit="a"><Damage amount="100"/></At>
    <At tick="55" unit="a"><Revive/></At>
    <Expect tick="15..39" unit="a" phase="holstered" stack="Idle"/>
    <Expect tick="40..44" unit="a" phase="ready" that="weapon.ammo == 4"/>
    <Expect tick="55..69" unit="a" weapon="side" phase="ready"/>
  </Scenario>
</Riposte>
