<!-- The last is empowered, and attack speed becomes damage. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" cycle="20t" speed="1" windup="5t" range="550" magSize="4" endlessReserve="true" autoReload="true"
          state="Attacking">
    <Reload total="50t" state="Reloading"/>
    <Shot><Damage amount="{10 * attackSpeed}"/></Shot>
    <Shot when="weapon.ammo == 1"><Damage amount="100"/></Shot>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="130">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><ApplyBuff buff="haste"/><Attack target="b"/></At>
    <Expect tick="5..24" unit="b" that="health == 980"/>
    <Expect tick="45..64" unit="b" that="health == 940"/>
    <Expect tick="65..119" unit="b" that="health == 840"/>
    <Expect tick="65..114" unit="a" phase="reloading"/>
    <Expect tick="115" unit="a" that="weapon.ammo == 4"/>
    <Expect tick="120" unit="b" that="health == 820"/>
  </Scenario>
</Riposte>
