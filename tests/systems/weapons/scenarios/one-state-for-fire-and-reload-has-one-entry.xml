<!-- The reload takes it over from the shot. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20" state="Attacking">
    <Reload total="30t" commit="20t" state="Attacking"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="40">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="2" unit="a"><Press button="reload"/></At>
    <Expect tick="0..31" unit="a" stack="Attacking Idle"/>
    <Expect tick="32" unit="a" stack="Idle" that="weapon.ammo == 5"/>
  </Scenario>
</Riposte>
