<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="4">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="spy" type="dot" team="2" x="50"/>
    <Unit id="ghost" type="dot" team="2" x="60"/>
    <Unit id="plain" type="hero" team="2" x="200"/>
    <Unit id="mate" type="dot" team="2" x="400"/>
    <At tick="0" unit="spy"><PushState state="Hidden"/></At>
    <At tick="0" unit="ghost"><PushState state="Phased"/></At>
    <Expect tick="0" unit="a" that="nearestEnemy(500) == plain and enemies(500) == 2 and enemiesWith(500, Hero) == 1"/>
    <Expect tick="0" unit="a" that="canTarget(plain) and not canTarget(spy) and not canTarget(ghost)"/>
    <Expect tick="0" unit="plain" that="nearestAlly(500) == spy and allies(500) == 2"/>
    <At tick="1" unit="a"><ForEach radius="100" team="enemy"><Damage amount="10"/></ForEach></At>
    <Expect tick="1" unit="spy" that="health == 990 and ghost.health == 1000"/>
    <At tick="2" unit="spy"><PushState state="Seen"/></At>
    <Expect tick="2" unit="a" that="nearestEnemy(500) == spy and weakestEnemy(500) == spy and nearestEnemyWith(500, Hero) == plain"/>
    <At tick="3" unit="a">
      <ForEach includeUntargetable="true" lacks="Stealth" where="target.x == 60"><Damage amount="10"/></ForEach>
    </At>
    <Expect tick="3" unit="ghost" that="health == 990 and plain.health == 1000"/>
  </Scenario>
</Riposte>
