<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="4">
    <Unit id="a" type="dot" team="1"/>
    <At tick="0" unit="a"><Teleport distance="100" turn="90"/></At>
    <Expect tick="0" unit="a" that="x == 0 and y == 100"/>
    <At tick="1" unit="a"><Teleport x="300" y="500" maxRange="50"/></At>
    <Expect tick="1" unit="a" that="x == 30 and y == 140"/>
    <At tick="2" unit="a"><Teleport distance="-30" side="10"/></At>
    <Expect tick="2" unit="a" that="x == 0 and y == 150"/>
    <At tick="3" unit="a"><AtPoint x="7" y="8"><Teleport/></AtPoint></At>
    <Expect tick="3" unit="a" that="x == 7 and y == 8"/>
  </Scenario>
</Riposte>
