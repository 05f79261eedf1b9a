<!-- Follows Quill Spray: a spreading ring that hurts more for each recent one, and can cast itself. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="spine_burst" aim="none" cost="35" cooldown="3s" refusedBy="NoCast">
    <Autocast/>
    <ForEach radius="700" team="enemy" lacks="Structure">
      <After time="{distance(target) / 2400}s">
        <Damage amount="{min(byLevel(25, 45, 65, 85) + 30 * target.stacks(spines), 500)}" type="physical"/><ApplyBuff buff="spines"/>
      </After>
    </ForEach>
  </Skill>
  <Buff id="spines" kind="debuff" stacking="timed" maxStacks="20" duration="14s" dispel="none" pierce="1"/>
  <UnitType id="caster" extends="hero" skills="spine_burst"/>
  <Scenario ticks="140">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="600"/>
    <At tick="0" unit="a"><SetAutocast skill="spine_burst" on="true"/></At>
    <Expect tick="139" unit="b" that="health == 2000 - 25 - 55 - 85"/>
  </Scenario>
</Riposte>
