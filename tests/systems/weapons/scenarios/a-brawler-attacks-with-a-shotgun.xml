<!-- It loads both shells, one at a time, and goes on. Pellets stop at the first enemy. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" cycle="20t" range="400" spread="3" magSize="2" endlessReserve="true" autoReload="true" state="Attacking">
    <Reload kind="perShell" perShell="15t" state="Reloading"/>
    <Shot pellets="4"><Damage amount="10"/></Shot>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="60">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <Unit id="c" type="dummy" team="2" x="300"/>
    <At tick="0" unit="a"><Attack target="c"/></At>
    <Expect tick="0..19" unit="b" that="health == 960"/>
    <Expect tick="20..49" unit="b" that="health == 920"/>
    <Expect tick="35..49" unit="a" phase="reloading" that="weapon.ammo == 1"/>
    <Expect tick="50" unit="a" that="b.health == 880 and c.health == 1000"/>
  </Scenario>
</Riposte>
