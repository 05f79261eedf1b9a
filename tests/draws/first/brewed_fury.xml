<!-- Follows Chemical Rage: a purge, a moment of change, and then faster attacks, steps and healing. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="attackTime" default="1.7"/>
  <Weapon id="sword" override="true" cycle="" rpm="{60 / attackTime}"/>
  <Skill id="brewed_fury" aim="none" cost="50/75/100" cooldown="60s" state="Casting">
    <Sequence><Commit/><Purge/><Wait time="0.35s"/><ApplyBuff buff="brewed_fury"/></Sequence>
  </Skill>
  <Buff id="brewed_fury" duration="30s" dispel="none">
    <Modifier attribute="attackTime" set="1.2/1.1/1"/>
    <Modifier attribute="healthRegen" add="60/90/120"/>
    <Modifier attribute="moveSpeed" add="20/30/40"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="brewed_fury"/>
  <Scenario ticks="40">
    <Unit id="a" type="caster" team="1" level="3" buffs="slow"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="brewed_fury"/></At>
    <At tick="10" unit="a"><Attack target="b"/></At>
    <Expect tick="8" unit="a" buffs="brewed_fury" that="moveSpeed == 340 and healthRegen == 120"/>
    <Expect tick="30" unit="b" that="health == 1800"/>
  </Scenario>
</Riposte>
