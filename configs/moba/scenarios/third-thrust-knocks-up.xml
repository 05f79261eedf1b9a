<!-- Two thrusts that hit make the third a whirlwind. One that misses does not count. Each deals 20 and his attack damage. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="310">
    <Unit id="a" type="sirocco" team="1"/>
    <Unit id="b" type="dummy" team="2" x="300"/>
    <At tick="0" unit="a"><Cast skill="gust_thrust" x="100" y="0"/></At>
    <Expect tick="6" unit="a" that="stacks(gathering_storm) == 1 and b.health == 10000 - (20 + a.attackDamage)"/>
    <At tick="126" unit="a"><Cast skill="gust_thrust" x="-100" y="0"/></At>
    <Expect tick="132" unit="a" that="stacks(gathering_storm) == 1 and b.health == 10000 - (20 + a.attackDamage)"/>
    <At tick="133" unit="a"><ResetCooldown/></At>
    <At tick="140" unit="a"><Cast skill="gust_thrust" x="100" y="0"/></At>
    <Expect tick="146" unit="a" that="stacks(gathering_storm) == 2"/>
    <Expect tick="0..277" unit="b" lacks="Airborne"/>
    <At tick="266" unit="a"><Cast skill="gust_thrust" x="100" y="0"/></At>
    <Expect tick="272" unit="a" that="stacks(gathering_storm) == 0"/>
    <Expect tick="278..307" unit="b" has="Airborne" that="health == 10000 - 3 * (20 + a.attackDamage)"/>
    <Expect tick="309" unit="b" lacks="Airborne" that="z == 0"/>
  </Scenario>
</Riposte>
