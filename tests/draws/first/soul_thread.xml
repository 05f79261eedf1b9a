<!-- Follows Spirit Siphon: drains an enemy while the caster goes about, until they are too far apart. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="soul_thread" aim="unit" range="500" cost="80" cooldown="40s" charges="1/2/3/4" state="Casting">
    <Value id="interval" amount="0.25s"/>
    <Target team="enemy" lacks="Structure" where="target.ownStacks(soul_thread) == 0"/>
    <Sequence><Wait time="0.1s"/><Commit/><Hit flags="Targeted"><ApplyBuff buff="soul_thread"/></Hit></Sequence>
  </Skill>
  <Buff id="soul_thread" kind="debuff" duration="6s" dispel="none" perSource="true">
    <Every period="{soul_thread.interval}">
      <If test="source.alive and distance(source) &lt;= soul_thread.range + 250">
        <Damage amount="{byLevel(25, 50, 75, 100) * soul_thread.interval}" type="magical" lifesteal="1"/>
        <Else><RemoveBuff buff="soul_thread" from="this"/></Else>
      </If>
    </Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="soul_thread"/>
  <Scenario ticks="32">
    <Unit id="a" type="caster" team="1" level="4"/><Unit id="b" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Damage amount="500"/><Cast skill="soul_thread" target="b"/></At>
    <At tick="25" unit="b"><Teleport x="800"/></At>
    <Expect tick="31" unit="b" buffs="" that="health == 1900 and a.health == 1600 and a.charges(soul_thread) == 3"/>
  </Scenario>
</Riposte>
