<!-- Follows Liquid Frost: an attack that chills, after which all the caster's damage hurts more. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="frost_shot" aim="unit" range="600" cost="20" cooldown="13/10/7/4s" cooldownGroup="breath" state="Casting" passive="frost_shot">
    <Value id="damage" amount="8/16/24/32"/>
    <Target team="enemy" lacks="Structure"/>
    <Autocast casts="false"/>
    <Sequence><Commit/><PerformAttack><Run effects="frost_shot"/></PerformAttack></Sequence>
  </Skill>
  <Buff id="frost_shot" dispel="none" hidden="true">
    <On signal="attacking" if="autocast(frost_shot) and canCast(frost_shot, other)"><SpendSkill skill="frost_shot"/><Run effects="frost_shot"/></On>
  </Buff>
  <Effects id="frost_shot"><Empower><Damage amount="{frost_shot.damage}" type="magical"/><ApplyBuff buff="chilled"/></Empower></Effects>
  <Buff id="chilled" extends="control" state="Slowed" duration="5s">
    <Modifier attribute="moveSpeed" percent="-15/-20/-25/-30"/>
    <OnDamage when="incoming" if="other == source" amount="{amount + frost_shot.damage}"/>
  </Buff>
  <Skill id="fire_shot" aim="none" cooldown="13s" cooldownGroup="breath"><Heal amount="1"/></Skill>
  <UnitType id="caster" extends="archer" skills="frost_shot fire_shot"/>
  <Scenario ticks="35">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><SetAutocast skill="frost_shot" on="true"/><Attack target="b"/></At>
    <Expect tick="34" unit="b" that="health == 2000 - 108 - 108 and moveSpeed == 255 and not a.ready(fire_shot)"/>
  </Scenario>
</Riposte>
