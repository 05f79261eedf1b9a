<!-- Each shell is four pellets, each of 35% of his attack damage. A stun during the reload loses only the shell that was going in. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="130">
    <Unit id="a" type="brack" team="1"/>
    <Unit id="b" type="dummy" team="2" x="100"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <Expect tick="3" unit="b" that="health == 10000 - 4 * 0.35 * a.attackDamage"/>
    <Expect tick="45" unit="a" that="weapon.ammo == 0 and b.health == 10000 - 3 * 4 * 0.35 * a.attackDamage"/>
    <At tick="46" unit="a"><Stop/></At>
    <Expect tick="46..74" unit="a" phase="reloading" that="weapon.ammo == 0"/>
    <Expect tick="76..95" unit="a" phase="reloading" that="weapon.ammo == 1"/>
    <Expect tick="97" unit="a" that="weapon.ammo == 2"/>
    <At tick="105" unit="b"><ApplyBuff buff="stun" duration="10t" target="a"/></At>
    <Expect tick="105..129" unit="a" phase="ready" that="weapon.ammo == 2"/>
  </Scenario>
</Riposte>
