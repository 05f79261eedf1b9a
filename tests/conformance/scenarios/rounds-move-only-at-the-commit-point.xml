<!-- A reload takes its kind at the press and moves rounds at the commit; only a tactical one fills the chamber. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="auto" rpm="600" magSize="2" reserve="4" chamber="true">
    <Reload kind="tactical" total="4t" commit="2t" state="Casting"/>
    <Reload kind="empty" total="6t" commit="3t" state="Casting"/>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <Unit id="e" type="hero" team="5"/>
    <Unit id="f" type="hero" team="6"/>
    <At tick="0" unit="a"><Press button="reload"/></At>
    <Expect tick="0..1" unit="a" phase="reloading" that="weapon.ammo == 2"/>
    <Expect tick="2..3" unit="a" phase="reloading" that="weapon.ammo == 3 and weapon.reserve == 3"/>
    <At tick="4" unit="a"><Press button="reload"/></At>
    <Expect tick="4..5" unit="a" phase="ready"/>
    <At tick="0" unit="b"><Hold button="fire"/></At>
    <At tick="3" unit="b"><Press button="reload"/></At>
    <Expect tick="3..5" unit="b" phase="reloading" that="weapon.ammo == 0"/>
    <Expect tick="6..8" unit="b" phase="reloading" that="weapon.ammo == 2 and weapon.reserve == 2"/>
    <Expect tick="9" unit="b" phase="ready" that="weapon.shots == 3"/>
    <At tick="0" unit="c"><Press button="reload"/></At>
    <At tick="2" unit="c"><ApplyBuff buff="stun"/></At>
    <Expect tick="2" unit="c" phase="ready" that="weapon.ammo == 3"/>
    <At tick="0" unit="d"><Press button="reload"/></At>
    <At tick="1" unit="d"><ApplyBuff buff="stun"/></At>
    <At tick="2" unit="d"><Press button="reload"/></At>
    <Expect tick="1..9" unit="d" phase="ready" that="weapon.ammo == 2"/>
    <At tick="0" unit="e"><Press button="reload"/><ApplyBuff buff="stun"/></At>
    <Expect tick="0..9" unit="e" phase="ready"/>
    <At tick="0" unit="f"><Press button="reload"/><RemoveState state="Casting"/></At>
    <Expect tick="0..9" unit="f" phase="ready"/>
  </Scenario>
</Riposte>
