<!-- A shadow repeats his slash and his star from where it stands, for nothing, and he can change places with it once. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="60">
    <Unit id="a" type="umber" team="1"/>
    <Unit id="near" type="dummy" team="2" x="-200"/>
    <Unit id="far" type="dummy" team="2" x="600" y="250"/>
    <At tick="0" unit="a"><Cast skill="living_shade" x="600" y="0"/></At>
    <At tick="3" unit="a"><Cast skill="dusk_slash"/></At>
    <Expect tick="3" unit="a" that="near.health == 10000 - 65 and far.health == 10000 - 65 and energy == 200 - 40 - 50 + 1"/>
    <At tick="10" unit="a"><Cast skill="razor_star" x="600" y="250"/></At>
    <Expect tick="35" unit="far" that="health == 10000 - 65 - 2 * 80"/>
    <At tick="40" unit="a"><Cast skill="living_shade"/></At>
    <Expect tick="40" unit="a" that="x == 600 and lastSummon(shade).x == 0"/>
    <At tick="45" unit="a"><Cast skill="living_shade"/></At>
    <Expect tick="45" unit="a" event="orderRefused" reason="coolingDown" that="x == 600"/>
  </Scenario>
</Riposte>
