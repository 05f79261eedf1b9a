<!-- Follows Insatiable Hunger: harder attacks, which heal the caster and her brood. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="red_thirst" aim="none" cost="80" cooldown="45/40/35/30s" state="Casting">
    <Sequence><Wait time="0.2s"/><Commit/><ApplyBuff buff="red_thirst"/></Sequence>
  </Skill>
  <Buff id="red_thirst" duration="8/10/12/14s" dispel="none">
    <Modifier attribute="attackDamage" percent="40/50/60/70"/>
    <Aura buff="feeding" radius="800" where="target == self or target.owner == self"/>
  </Buff>
  <Buff id="feeding"><On signal="damageDealt" attacks="only"><Heal amount="{amount * byLevel(0.4, 0.6, 0.8, 1)}"/></On></Buff>
  <UnitType id="caster" extends="hero" skills="red_thirst"/>
  <Scenario ticks="15">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Damage amount="500"/><Summon type="hero" y="100"/><Cast skill="red_thirst"/></At>
    <At tick="10" unit="a"><Attack target="b"/></At>
    <Expect tick="14" unit="a" that="health == 1556 and b.health == 1860 and lastSummon(hero).stacks(feeding) == 1"/>
  </Scenario>
</Riposte>
