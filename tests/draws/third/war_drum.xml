<!-- Follows Drums of Slom: attacks by the caster and its beasts quicken a drum that hurts enemies and heals them all. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="war_drum" passive="war_drum"/>
  <Skill id="roar" aim="none"><Heal amount="0"/></Skill>
  <Buff id="war_drum" extends="breakable">
    <Aura buff="keeping_time" radius="1200" where="target == self or target.owner == self"/>
    <On signal="cast" skills="roar"><ApplyBuff buff="tempo" stacks="10"/></On>
  </Buff>
  <Buff id="keeping_time" hidden="true"><On signal="shot"><ApplyBuff target="source" buff="tempo"/></On></Buff>
  <Buff id="tempo" stacking="stack" maxStacks="20" duration="1s" decay="1s" dispel="none">
    <OnApplied><ApplyBuff buff="drumbeat"/></OnApplied>
  </Buff>
  <!-- A pulse's period is fixed when its buff starts, so a buff that renews itself keeps the time instead. -->
  <Buff id="drumbeat" duration="{lerp(3, 0.5, stacks(tempo) / 20)}s" stacking="ignore" dispel="none" hidden="true">
    <OnExpired if="stacks(tempo) > 0">
      <ApplyBuff buff="drumbeat"/>
      <ForEach at="self" radius="600" team="enemy" lacks="Structure">
        <Damage amount="80" type="magical">
          <Then>
            <ForEach as="other" where="target == self or target.owner == self">
              <Heal target="other" amount="{amount * (target.has(Hero) ? 0.2 : 0.05)}"/>
            </ForEach>
          </Then>
        </Damage>
      </ForEach>
    </OnExpired>
  </Buff>
  <UnitType id="caster" extends="hero" skills="war_drum roar"/>
  <Scenario ticks="50">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Damage amount="1000"/><Cast skill="roar"/></At><At tick="1" unit="a"><Cast skill="roar"/></At>
    <Expect tick="34" unit="b" that="health == 2000"/>
    <Expect tick="49" unit="b" that="health == 1840 and a.health == 1032"/>
  </Scenario>
</Riposte>
