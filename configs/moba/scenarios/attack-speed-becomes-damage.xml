<!-- With 50% more attack speed, Vesper fires on the same ticks, and each shot deals 50% more. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="100">
    <Unit id="plain" type="vesper" team="1"/>
    <Unit id="gloved" type="vesper" team="1" y="1000"/>
    <Unit id="b" type="dummy" team="2" x="100"/>
    <Unit id="c" type="dummy" team="2" x="100" y="1000"/>
    <At tick="0" unit="gloved"><ApplyBuff buff="haste"/><Attack target="c"/></At>
    <At tick="0" unit="plain"><Attack target="b"/></At>
    <Expect tick="0..99" unit="gloved" that="weapon.shots == plain.weapon.shots and 10000 - c.health == 1.5 * (10000 - b.health)"/>
    <Expect tick="99" unit="c" that="health == 10000 - 3 * 1.5 * plain.attackDamage"/>
  </Scenario>
</Riposte>
