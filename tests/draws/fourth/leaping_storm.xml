<!-- Follows Lightning Storm: strikes one enemy, and then a new one nearby every quarter of a second. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="leaping_storm" aim="unit" range="600" cost="80/100/120/140" cooldown="4s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence><Wait time="0.3s"/><Commit/><ApplyBuff buff="struck" amount="5/7/9/11"/></Sequence>
  </Skill>
  <Buff id="struck" kind="debuff" duration="3s" dispel="none" pierce="1" persist="true" stacking="replace">
    <OnApplied>
      <Damage amount="90/140/190/240" type="magical"/><ApplyBuff buff="slow" amount="75" duration="0.45/0.7/0.95/1.2s"/>
      <After time="0.25s" amount="{amount - 1}">
        <ForEach at="self" radius="450" team="enemy" lacks="Structure" count="1" where="amount > 0 and target.stacks(struck) == 0">
          <ApplyBuff buff="struck" amount="{amount}"/>
        </ForEach>
      </After>
    </OnApplied>
  </Buff>
  <UnitType id="caster" extends="hero" skills="leaping_storm"/>
  <Scenario ticks="40">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/><Unit id="c" type="hero" team="2" x="900"/>
    <At tick="0" unit="a"><Cast skill="leaping_storm" target="b"/></At>
    <Expect tick="10" unit="b" that="health == 1910 and moveSpeed == 75 and c.health == 2000"/>
    <Expect tick="39" unit="b" that="health == 1910 and c.health == 1910"/>
  </Scenario>
</Riposte>
