<!-- A reload stands still while suspended, but a commit due on the pause's first tick still falls. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="auto" rpm="600" magSize="5" reserve="9">
    <Reload kind="tactical" total="4t" commit="2t" state="Patient"/>
    <Reload kind="empty" total="6t" commit="3t" state="Patient"/>
  </Weapon>
  <Skill id="bash"><ApplyBuff buff="stun"/></Skill>
  <UnitType id="hero" base="Idle" skills="bash" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="11">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="1" unit="a"><Press button="reload"/></At>
    <At tick="2" unit="b"><Cast skill="bash" target="a"/></At>
    <Expect tick="2" unit="a" that="weapon.ammo == 4"/>
    <Expect tick="3" unit="a" that="weapon.ammo == 5"/>
    <Expect tick="1..9" unit="a" phase="reloading"/>
    <Expect tick="10" unit="a" phase="ready"/>
  </Scenario>
</Riposte>
