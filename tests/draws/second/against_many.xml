<!-- Follows Overwhelming Odds: damage that grows with each enemy in the area. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="against_many" aim="none" cost="90/105/120/135" cooldown="18s" state="Casting">
    <Value id="area" amount="600"/><Value id="damage" amount="40/70/100/130"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <ForEach radius="{area}" team="enemy" lacks="Structure">
        <Script code="damage += target.has(Hero) ? against_many.damage : byLevel(14, 16, 18, 20)"/>
      </ForEach>
      <ForEach radius="{area}" team="enemy" lacks="Structure">
        <Damage amount="{damage}" type="magical"/><ApplyBuff buff="slow" amount="100" duration="0.3s"/>
      </ForEach>
      <ApplyBuff buff="against_many"/>
    </Sequence>
  </Skill>
  <Buff id="against_many" duration="6s"><Modifier attribute="attackSpeed" add="0.5/0.75/1/1.25"/></Buff>
  <UnitType id="creep" extends="hero" flags="Creep"/>
  <UnitType id="caster" extends="hero" skills="against_many"/>
  <Scenario ticks="8">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/><Unit id="c" type="creep" team="2" x="500"/>
    <At tick="0" unit="a"><Cast skill="against_many"/></At>
    <Expect tick="7" unit="b" that="health == 2000 - 94 and moveSpeed == 0 and a.attackSpeed == 1.5"/>
  </Scenario>
</Riposte>
