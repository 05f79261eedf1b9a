<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Zone id="storm" radius="20" team="enemy">
    <WhileInside><Damage amount="1"/></WhileInside>
  </Zone>
  <Scenario ticks="30">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="100"/>
    <Unit id="c" type="dot" team="1" y="500"/>
    <Unit id="d" type="dot" team="2" y="500"/>
    <At tick="0" unit="a"><CreateZone zone="storm" attach="self"/><Walk x="100"/></At>
    <Expect tick="6" unit="b" that="health == 1000"/>
    <Expect tick="7" unit="b" that="health == 999"/>
    <At tick="10" unit="a"><EndZone zone="storm"/></At>
    <Expect tick="9..29" unit="b" that="health == 997"/>
    <At tick="0" unit="c"><CreateZone zone="storm" attach="self"/></At>
    <At tick="5" unit="c"><Damage amount="1000"/></At>
    <Expect tick="4..29" unit="d" that="health == 995"/>
  </Scenario>
</Riposte>
