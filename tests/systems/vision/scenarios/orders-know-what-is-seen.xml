<Riposte format="2" tickRate="10">
  <Include path="common.xml"/>
  <UnitType id="guard" extends="hero"><Acquire range="400" idle="true"/></UnitType>
  <Skill id="slow_jab" aim="unit" range="400"><Sequence><Wait time="0.5s"/><Commit/><Damage amount="7"/></Sequence></Skill>
  <UnitType id="mage" extends="hero" skills="slow_jab"/>

  <Scenario id="no-order-takes-an-unseen-target-but-areas-do" ticks="5">
    <Unit id="a" type="hero" team="1" x="-50" y="-300"/><Unit id="b" type="hero" team="2" x="150" y="-300"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="1" unit="a"><Cast skill="jab" target="b"/></At>
    <At tick="2" unit="a"><Move target="b"/></At>
    <At tick="3" unit="a"><Face target="b"/></At>
    <At tick="4" unit="a"><ForEach radius="300" team="enemy"><Damage amount="5"/></ForEach></At>
    <Expect tick="0..3" unit="a" event="orderRefused" reason="unseen" count="4"/>
    <Expect tick="4" unit="a" that="b.health == 95 and enemies(300) == 0 and not nearestEnemy(300) and not canTarget(b)"/>
  </Scenario>

  <Scenario id="a-chase-ends-where-the-target-was-last-seen" ticks="30">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="b" type="hero" team="2" x="-500"/>
    <Unit id="caster" type="hero" team="1" x="-900"/><Unit id="follower" type="hero" team="1" x="-900"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="0" unit="caster"><Cast skill="jab" target="b" approach="true"/></At>
    <At tick="0" unit="follower"><Move target="b"/></At>
    <At tick="3" unit="b"><Teleport x="900" y="400"/></At>
    <At tick="6" unit="b"><Damage amount="100"/></At>
    <At tick="9" unit="b"><Despawn/></At>
    <Expect tick="0..18" unit="a" that="hasOrder and y == 0 and caster.x == x and follower.x == x"/>
    <Expect tick="20" unit="a" event="orderEnded" reason="targetLost"/>
    <Expect tick="20..29" unit="a" that="x == -500 and caster.x == x and follower.x == x and not caster.hasOrder and not follower.hasOrder"/>
  </Scenario>

  <Scenario id="a-chase-goes-on-when-the-target-is-seen-again" ticks="30">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="b" type="hero" team="2" x="-500"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="hidden" duration="5t"/><Teleport x="-760" y="-300"/></At>
    <Expect tick="6" unit="a" that="x == -760 and y == 0"/>
    <Expect tick="16" unit="a" that="x == -760 and y == -200"/>
    <Expect tick="20" unit="b" that="health == 90"/>
  </Scenario>

  <Scenario id="an-attacker-in-range-follows-into-brush" ticks="30">
    <Unit id="a" type="hero" team="1" x="-650" y="200"/><Unit id="b" type="hero" team="2" x="-650" y="290"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="2" unit="b"><Move x="-650" y="450"/></At>
    <Expect tick="12..29" unit="a" that="y == 290 and not hasOrder and b.health == 90"/>
  </Scenario>

  <Scenario id="a-target-that-goes-in-plain-sight-is-not-searched-for" ticks="6">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="b" type="hero" team="2" x="-500"/>
    <Unit id="c" type="hero" team="1" x="-900"/><Unit id="d" type="hero" team="2" x="-500"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="0" unit="c"><Attack target="d"/></At>
    <At tick="2" unit="b"><Despawn/><Damage target="d" amount="100"/></At>
    <Expect tick="3..5" unit="a" that="not hasOrder and not walking and not c.hasOrder"/>
  </Scenario>

  <Scenario id="a-unit-acquires-only-what-its-team-sees" ticks="40">
    <Unit id="a" type="guard" team="1" x="-650" y="100"/><Unit id="b" type="hero" team="2" x="-650" y="350"/>
    <Unit id="scout" type="hero" team="1" x="900"/>
    <At tick="10" unit="scout"><Teleport x="-750" y="450"/></At>
    <Expect tick="0..9" unit="a" that="y == 100"/>
    <Expect tick="39" unit="b" that="health &lt; 100"/>
  </Scenario>

  <Scenario id="an-acquired-target-is-searched-for-and-then-the-march-goes-on" ticks="60">
    <Unit id="a" type="guard" team="1" x="-900"/><Unit id="b" type="hero" team="2" x="-900" y="-400"/>
    <At tick="0" unit="a"><AttackMove x="-600" y="0"/></At>
    <At tick="3" unit="b"><Teleport x="900" y="400"/></At>
    <At tick="8" unit="b"><Despawn/></At>
    <Expect tick="0..18" unit="a" that="x == -900 and y &lt; 0"/>
    <Expect tick="20" unit="a" that="y &lt;= -380"/>
    <Expect tick="59" unit="a" that="x == -600 and y == 0 and not hasOrder"/>
  </Scenario>

  <Scenario id="a-cast-point-loses-its-target-to-the-fog" ticks="7">
    <Unit id="a" type="mage" team="1" x="-650" y="100"/><Unit id="b" type="hero" team="2" x="-650" y="250"/>
    <At tick="0" unit="a"><Cast skill="slow_jab" target="b"/></At>
    <At tick="2" unit="b"><Teleport x="-650" y="350"/></At>
    <Expect tick="2..3" unit="a" event="castInterrupted" reason="targetLost" count="1"/>
    <Expect tick="6" unit="b" that="health == 100"/>
  </Scenario>
</Riposte>
