<!-- Three shots deal her attack damage. The fourth deals half as much again, and 15% of the missing health. Then she reloads for 2.5 s. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="200">
    <Unit id="a" type="vesper" team="1"/>
    <Unit id="b" type="dummy" team="2" x="100"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <Expect tick="10..40" unit="b" that="health == 10000 - a.attackDamage"/>
    <Expect tick="80..113" unit="b" that="health == 10000 - 3 * a.attackDamage and a.weapon.ammo == 1"/>
    <Expect tick="116..190" unit="b" that="health == 10000 - (3 + 1.5 + 0.15 * 3) * a.attackDamage"/>
    <Expect tick="115..188" unit="a" phase="reloading" that="weapon.ammo == 0 and weapon.shots == 4"/>
    <Expect tick="190" unit="a" phase="ready" that="weapon.ammo == 4"/>
  </Scenario>
</Riposte>
