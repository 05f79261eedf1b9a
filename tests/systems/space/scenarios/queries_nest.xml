<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="1">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="100"/>
    <Unit id="c" type="dot" team="2" x="150"/>
    <Unit id="d" type="dot" team="2" x="500"/>
    <At tick="0" unit="a">
      <ForEach team="enemy" where="allies(target, 60) > 0">
        <ForEach at="target" radius="60" team="enemy"><Damage amount="10"/></ForEach>
      </ForEach>
    </At>
    <Expect tick="0" unit="b" that="health == 980 and c.health == 980 and d.health == 1000"/>
  </Scenario>
</Riposte>
