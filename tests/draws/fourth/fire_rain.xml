<!-- Follows Firestorm: six waves, each of which leaves a burn for a share of health. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="fire_rain" aim="point" range="675" cost="110/125/140/155" cooldown="16/15/14/13s" state="Casting">
    <Sequence>
      <Wait time="0.5s"/><Commit/>
      <Times count="6">
        <After time="{stacks - 1}s">
          <ForEach radius="425" team="enemy" lacks="Structure"><Damage amount="30/55/80/105" type="magical"/><ApplyBuff buff="fire_rain"/></ForEach>
        </After>
      </Times>
    </Sequence>
  </Skill>
  <Buff id="fire_rain" kind="debuff" duration="2s">
    <Every period="1s"><Damage amount="{maxHealth * byLevel(1.5, 2, 2.5, 3) / 100}" type="magical"/></Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="fire_rain"/>
  <Scenario ticks="160">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="900"/>
    <At tick="0" unit="a"><Cast skill="fire_rain" x="600"/></At>
    <Expect tick="159" unit="b" that="health == 2000 - 6 * 30 - 7 * 30"/>
  </Scenario>
</Riposte>
