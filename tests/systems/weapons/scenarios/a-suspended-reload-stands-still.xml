<!-- A deadline on the first tick of the pause still falls. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="stunner" rpm="1"><Shot><ApplyBuff buff="stun" duration="10t"/></Shot></Weapon>
  <UnitType id="foe" base="Idle" weapons="stunner"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20" state="Attacking">
    <Reload total="30t" commit="20t" state="PatientReloading"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun" radius="10"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="70">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <Unit id="c" type="foe" team="2" x="-100"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="10" unit="a"><Press button="reload"/></At>
    <At tick="12" unit="a"><ApplyBuff buff="stun" duration="5t"/></At>
    <At tick="34" unit="c"><Press button="fire"/></At>
    <Expect tick="12..16" unit="a" stack="Stunned (PatientReloading) Idle"/>
    <Expect tick="34" unit="a" has="Stun" that="weapon.ammo == 4"/>
    <Expect tick="35" unit="a" that="weapon.ammo == 5"/>
    <Expect tick="10..54" unit="a" phase="reloading"/>
    <Expect tick="55" unit="a" phase="ready"/>
  </Scenario>
</Riposte>
