<!-- Follows Spawn Spiderlings: a bolt that slows, and hatches a brood if its victim dies soon. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="brood_bite" aim="unit" range="900" cost="100" cooldown="9/8/7s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="brood_bite"/></Sequence>
  </Skill>
  <Projectile id="brood_bite" speed="1200" homing="true">
    <OnHit>
      <Hit flags="Targeted">
        <ApplyBuff buff="infested"/><ApplyBuff buff="slow" amount="25/35/45" duration="4s"/>
        <Damage amount="220/320/420" type="magical"/>
      </Hit>
    </OnHit>
  </Projectile>
  <Buff id="infested" kind="debuff" duration="20s">
    <On signal="death"><Times count="4/5/6"><Summon type="spiderling" owner="source" at="self" duration="40s"/></Times></On>
  </Buff>
  <UnitType id="spiderling" base="Idle" flags="Creep"><Base attribute="maxHealth" value="300"/></UnitType>
  <UnitType id="caster" extends="hero" skills="brood_bite"/>
  <Scenario ticks="22">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="spiderling" team="2" x="600"/>
    <At tick="0" unit="a"><Cast skill="brood_bite" target="b"/></At><At tick="20" unit="a"><Damage target="b" amount="80"/></At>
    <Expect tick="21" unit="a" that="summons(spiderling) == 4 and lastSummon(spiderling).x == 600 and lastSummon(spiderling).team == 1"/>
  </Scenario>
</Riposte>
