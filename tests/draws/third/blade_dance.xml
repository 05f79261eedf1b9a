<!-- Follows Omnislash: leaps from enemy to enemy, invulnerable, and attacks faster than it otherwise could. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <State id="Dancing" flags="Invulnerable NoMove NoAttack NoCast" priority="95"/>
  <Skill id="blade_dance" aim="unit" range="450" cost="200/275/350" cooldown="120s" refusedBy="NoCast">
    <Target team="enemy" lacks="Structure"/>
    <Sequence>
      <WithState state="Casting"><Wait time="0.3s"/></WithState><Commit/><Purge target="self"/>
      <Script code="foe := target"/>
      <WithBuff buff="blade_dance" target="self">
        <Timeout time="3/3.25/3.5s">
          <Repeat num_cycles="-1">
            <Sequence _failureIf="not foe">
              <Teleport at="foe"/><PerformAttack target="foe"/>
              <Wait time="{1 / (1.4 * attackSpeed)}s"/>
              <Script code="foe = none"/>
              <ForEach at="self" radius="425" team="enemy" lacks="Structure" includeStealthed="false" order="random" count="1">
                <Script code="foe = target"/>
              </ForEach>
            </Sequence>
          </Repeat>
        </Timeout>
      </WithBuff>
    </Sequence>
  </Skill>
  <Buff id="blade_dance" extends="invulnerable" state="Dancing" duration="">
    <Modifier attribute="attackDamage" add="25/30/35"/><Modifier attribute="attackSpeed" add="0.4"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="blade_dance"/>
  <Scenario ticks="70">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="400"/><Unit id="c" type="hero" team="2" x="700"/>
    <At tick="0" unit="a"><Cast skill="blade_dance" target="b"/></At><At tick="20" unit="b"><Damage target="a" amount="500"/></At>
    <Expect tick="69" unit="a" buffs="" that="health == 2000 and b.health + c.health == 4000 - 6 * 125"/>
  </Scenario>
</Riposte>
