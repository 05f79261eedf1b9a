<!-- Follows Sylas of League of Legends, with our own numbers: charged attacks, two dashes, and a stolen ultimate. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="whirling_chains" passive="whirling_chains"/>
  <Buff id="whirling_chains" dispel="none"><On signal="cast"><ApplyBuff buff="charged"/></On></Buff>
  <Buff id="charged" stacking="stack" maxStacks="3" duration="4s">
    <Modifier attribute="attackSpeed" add="1.25" perStack="false"/>
    <On signal="attacking">
      <Empower><ForEach at="self" radius="300" team="enemy"><Damage amount="40" type="magical"/></ForEach></Empower>
      <RemoveBuff buff="charged" stacks="1"/>
    </On>
  </Buff>

  <Skill id="crossed_chains" aim="point" range="775" clamp="true" cooldown="10s" state="Casting">
    <Sequence>
      <Wait time="0.4s"/><Commit/>
      <ForEach shape="line" width="140" team="enemy"><Damage amount="40" type="magical"/><ApplyBuff buff="slow" amount="15"/></ForEach>
      <After time="0.6s"><ForEach radius="180" team="enemy"><Damage amount="70" type="magical"/></ForEach></After>
    </Sequence>
  </Skill>
  <Skill id="lunge" aim="unit" range="400" cooldown="13s" refusedBy="NoCast NoMove">
    <Target team="enemy" lacks="Structure"/>
    <Sequence>
      <Dash at="target" follow="true" gap="100" speed="1450" state="Dashing"/>
      <Damage amount="70" type="magical"/>
      <Heal target="self" amount="{20 * (1 + min((1 - health / maxHealth) / 0.6, 1))}" _skipIf="not target.has(Hero)"/>
    </Sequence>
  </Skill>
  <Skill id="dash_and_hook" aim="point" range="400" clamp="true" cooldown="13s" cooldownStart="end" refusedBy="NoCast NoMove">
    <Sequence>
      <Dash speed="1450" state="Dashing"/>
      <Recast within="3.5s" aim="direction" range="800"/><Launch projectile="hook"/>
    </Sequence>
  </Skill>
  <Projectile id="hook" speed="1600" range="800" radius="60">
    <OnHit>
      <Damage amount="80" type="magical"/><ApplyBuff buff="knock_up" duration="0.5s"/>
      <Dash at="target" follow="true" gap="100" speed="1800" state="Dashing"/>
    </OnHit>
  </Projectile>

  <Skill id="borrow" aim="unit" range="950" cooldown="80s" refusedBy="NoCast">
    <Target team="enemy" has="Hero" where="target.skillIn(4) and target.stacks(borrowed_from) == 0"/>
    <Sequence>
      <ApplyBuff buff="borrowed_from"/><ApplyBuff target="self" buff="borrowing"/>
      <GrantSkill target="self" skill="{target.skillIn(4)}" slot="4" level="{level}"/>
    </Sequence>
  </Skill>
  <Buff id="borrowed_from" duration="160s" dispel="none" persist="true"/>
  <Buff id="borrowing" duration="90s" dispel="none" persist="true">
    <On signal="cast" if="what == skillIn(4)" charges="1"/>
    <OnEnded><GrantSkill skill="borrow" slot="4"/></OnEnded>
  </Buff>

  <Skill id="meteor" aim="unit" cooldown="100s"><Sequence><Commit/><Wait time="0.5s"/><Damage amount="300"/></Sequence></Skill>
  <UnitType id="wizard" extends="hero" skills="crossed_chains lunge dash_and_hook meteor"/>
  <UnitType id="caster" extends="hero" skills="crossed_chains lunge dash_and_hook borrow whirling_chains" skillSlots="5"/>
  <Scenario id="steals" ticks="25">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="wizard" team="2" x="500"/>
    <At tick="0" unit="a"><Cast skill="borrow" target="b"/></At><At tick="5" unit="a"><Cast skill="meteor" target="b"/></At>
    <Expect tick="24" unit="a" that="b.health == 1700 and skillIn(4) == borrow and cooldown(borrow) > 70 and stacks(charged) == 2"/>
  </Scenario>
  <Scenario id="fights" ticks="75">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="1000"/>
    <At tick="0" unit="a"><Damage amount="1500"/><Cast skill="dash_and_hook" x="400"/></At>
    <At tick="10" unit="a"><Cast skill="dash_and_hook" x="1000"/></At>
    <At tick="30" unit="a"><Cast skill="lunge" target="b"/></At><At tick="35" unit="a"><Cast skill="crossed_chains" x="1000"/></At>
    <At tick="70" unit="a"><Attack target="b"/></At>
    <Expect tick="74" unit="a" that="x == 900 and health == 540 and b.health == 2000 - 80 - 70 - 110 - 140"/>
  </Scenario>
</Riposte>
