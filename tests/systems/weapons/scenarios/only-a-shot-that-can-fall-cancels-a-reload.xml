<!-- The reload itself is not in its way, but a disarm is. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <State id="Careful" flags="Attack" priority="15" conflicts="Reload Disarm"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20" state="Careful">
    <Reload total="30t" commit="20t" state="Reloading"/>
    <Interrupt fireCancelsReload="always"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="30">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="10" unit="a"><Press button="reload"/><ApplyBuff buff="disarm" duration="5t"/></At>
    <At tick="11" unit="a"><Hold button="fire"/></At>
    <Expect tick="10..14" unit="a" phase="reloading"/>
    <Expect tick="15" unit="a" phase="ready" stack="Careful Idle" that="weapon.ammo == 3"/>
  </Scenario>
</Riposte>
