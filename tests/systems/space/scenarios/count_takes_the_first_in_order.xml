<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="5">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="far" type="dot" team="2" x="300"/>
    <Unit id="mid" type="dot" team="2" x="200"/>
    <Unit id="near" type="dot" team="2" x="100"/>
    <At tick="0" unit="a"><ForEach team="enemy" count="2"><Damage amount="10"/></ForEach></At>
    <Expect tick="0" unit="far" that="health == 1000 and mid.health == 990 and near.health == 990"/>
    <At tick="1" unit="a"><ForEach team="enemy" count="1" order="farthest"><Damage amount="50"/></ForEach></At>
    <Expect tick="1" unit="far" that="health == 950 and mid.health == 990"/>
    <At tick="2" unit="a"><ForEach team="enemy" count="1" order="weakest"><Damage amount="10"/></ForEach></At>
    <Expect tick="2" unit="far" that="health == 940 and mid.health == 990"/>
    <At tick="3" unit="a"><ForEach team="enemy" count="1" by="abs(target.x - 190)"><Damage amount="10"/></ForEach></At>
    <Expect tick="3" unit="mid" that="health == 980 and near.health == 990"/>
    <At tick="4" unit="a">
      <ForEach team="enemy" radius="50"><Damage amount="10"/><OnNone><Damage amount="1"/></OnNone></ForEach>
    </At>
    <Expect tick="4" unit="a" that="health == 999"/>
  </Scenario>
</Riposte>
