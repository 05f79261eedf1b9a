<!-- A cut cannot be cancelled before its ninth frame. The next may cut its recovery short, or follow later. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="100">
    <Unit id="a" type="isaude" team="1"/>
    <Unit id="b" type="dummy" team="2" x="260"/>
    <At tick="0" unit="a"><Cast skill="three_cuts" x="1000" y="0"/></At>
    <At tick="4" unit="a"><Cast skill="three_cuts" x="1000" y="0"/></At>
    <Expect tick="4" unit="a" event="orderRefused" reason="condition"/>
    <Expect tick="0..9" unit="a" action="first_cut"/>
    <Expect tick="9" unit="b" that="health == 10000 - (30 + 0.6 * a.attackDamage)"/>
    <At tick="10" unit="a"><Cast skill="three_cuts" x="1000" y="0"/></At>
    <Expect tick="10..27" unit="a" action="second_cut"/>
    <Expect tick="28..59" unit="a" action="" that="b.health == 10000 - 2 * (30 + 0.6 * a.attackDamage)"/>
    <At tick="60" unit="a"><Cast skill="three_cuts" x="1000" y="0"/></At>
    <Expect tick="60..83" unit="a" action="third_cut"/>
    <Expect tick="0..67" unit="b" lacks="Airborne"/>
    <Expect tick="68..85" unit="b" has="Airborne" that="health == 10000 - 3 * (30 + 0.6 * a.attackDamage)"/>
    <Expect tick="99" unit="a" that="not ready(three_cuts)"/>
  </Scenario>
</Riposte>
