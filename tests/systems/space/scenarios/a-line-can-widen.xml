<!-- A trapezoid is 50 to each side at its start, 100 half way and 150 at its end. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Zone id="wedge" shape="line" length="400" width="100" endWidth="300" team="enemy" duration="1t">
    <WhileInside><Damage amount="1"/></WhileInside>
  </Zone>
  <UnitType id="dot" base="Idle"/>
  <UnitType id="ball" base="Idle" radius="20"/>
  <Scenario ticks="2">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="on_edge" type="dot" team="2" x="-100" y="200"/>
    <Unit id="past_edge" type="dot" team="2" x="101" y="200"/>
    <Unit id="corner" type="dot" team="2" x="149" y="399"/>
    <Unit id="touching" type="ball" team="2" x="120" y="200"/>
    <Unit id="clear" type="ball" team="2" x="121" y="200"/>
    <Unit id="behind" type="dot" team="2" y="-1"/>
    <Unit id="beyond" type="ball" team="2" y="419"/>
    <At tick="0" unit="a">
      <ForEach shape="line" direction="90" length="400" width="100" endWidth="300" team="enemy"><Damage amount="10"/></ForEach>
      <CreateZone zone="wedge" direction="90"/>
    </At>
    <Expect tick="1" unit="a" that="on_edge.health == 89 and corner.health == 89 and touching.health == 89 and beyond.health == 89"/>
    <Expect tick="1" unit="a" that="past_edge.health == 100 and clear.health == 100 and behind.health == 100"/>
  </Scenario>
</Riposte>
