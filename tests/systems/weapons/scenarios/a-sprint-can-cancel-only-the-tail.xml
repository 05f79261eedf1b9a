<!-- The reload holds another state from its commit point on. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <State id="Finishing" flags="Reload" priority="20" conflicts="Sprint"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20">
    <Reload total="30t" commit="20t" state="Reloading" tailState="Finishing"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="90">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="10" unit="a"><Press button="reload"/></At>
    <At tick="15" unit="a"><PushState state="Sprinting"/></At>
    <At tick="40" unit="a"><RemoveState state="Sprinting"/><Press button="fire"/></At>
    <At tick="50" unit="a"><Press button="reload"/></At>
    <At tick="75" unit="a"><PushState state="Sprinting"/></At>
    <Expect tick="10..29" unit="a" phase="reloading"/>
    <Expect tick="30" unit="a" phase="ready" that="weapon.ammo == 5"/>
    <Expect tick="70..74" unit="a" stack="Finishing Idle"/>
    <Expect tick="75" unit="a" phase="ready" that="weapon.ammo == 5"/>
  </Scenario>
</Riposte>
