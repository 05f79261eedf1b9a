<!-- Follows Time Walk: an invulnerable dash that undoes the damage of the last two seconds. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Resource id="recentDamage" initial="0"/>
  <Skill id="step_back" aim="point" range="650/700/750/800" clamp="true" cost="40" cooldown="21/16/11/6s" refusedBy="NoCast Root"
         passive="short_memory">
    <Sequence>
      <WithState state="Casting"><Wait time="0.3s"/></WithState><Commit/>
      <Heal target="self" amount="{recentDamage}"/>
      <WithBuff buff="invulnerable" target="self"><Dash speed="3000" state="Dashing" overWalls="true"/></WithBuff>
    </Sequence>
  </Skill>
  <Buff id="short_memory" dispel="none" hidden="true">
    <On signal="damageTaken">
      <AddResource resource="recentDamage" amount="{amount}"/>
      <After time="2s" amount="{amount}"><AddResource resource="recentDamage" amount="{-amount}"/></After>
    </On>
  </Buff>
  <UnitType id="caster" extends="hero" skills="step_back"/>
  <Scenario ticks="65">
    <Unit id="a" type="caster"/>
    <At tick="1" unit="a"><Damage amount="300"/></At><At tick="30" unit="a"><Damage amount="200"/></At>
    <At tick="50" unit="a"><Cast skill="step_back" x="2000"/></At><At tick="58" unit="a"><Damage amount="900"/></At>
    <Expect tick="64" unit="a" that="health == 1700 and x == 650"/>
  </Scenario>
</Riposte>
