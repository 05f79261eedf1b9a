<!-- Follows Skeleton Walk: unseen and fast until an attack or a cast, which leaves archers behind. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="bone_walk" aim="none" cost="80/105/130" cooldown="24/21/18s" refusedBy="NoCast">
    <After time="0.6s"><ApplyBuff buff="bone_walk"/></After>
  </Skill>
  <State id="Unseen" flags="Stealth" priority="-20" passes="units"/>
  <Buff id="bone_walk" state="Unseen" duration="35/40/45s" dispel="none">
    <Modifier attribute="moveSpeed" percent="25/35/45"/>
    <On signal="shot" charges="1"/><On signal="cast" charges="1"/>
    <OnEnded>
      <Times count="2/3/4">
        <Summon type="bone_archer" at="self" turn="{360 * stacks / byLevel(2, 3, 4)}" distance="250" duration="20/25/30s">
          <ApplyBuff buff="bone_archer"/>
        </Summon>
      </Times>
    </OnEnded>
  </Buff>
  <Weapon id="bone_bow" extends="bow" cycle="1.6s"/>
  <UnitType id="bone_archer" base="Idle" weapons="bone_bow">
    <Base attribute="maxHealth" value="8"/>
    <Acquire range="{attackRange}" idle="true"/>
  </UnitType>
  <Buff id="bone_archer" dispel="none">
    <Modifier attribute="attackDamage" set="{0.2 * source.attackDamage}"/><Modifier attribute="attackRange" set="{source.attackRange}"/>
    <OnDamage when="mitigated" amount="{not isAttack() ? 0 : other.has(Hero) or other.has(Structure) ? 4 : 1}"/>
    <OnDamage when="dealing" if="other.has(Structure)" amount="{amount / 4}"/>
  </Buff>
  <UnitType id="caster" extends="archer" skills="bone_walk"/>
  <Scenario ticks="45">
    <Unit id="a" type="caster" team="1" level="2"/><Unit id="b" type="hero" team="2" x="300"/>
    <At tick="0" unit="a"><Cast skill="bone_walk"/></At><At tick="20" unit="a"><Attack target="b"/></At>
    <At tick="22" unit="a"><Stop/></At>
    <Expect tick="19" unit="b" that="not canTarget(a) and a.moveSpeed == 405"/>
    <Expect tick="44" unit="a" that="summons(bone_archer) == 3 and b.health == 2000 - 100 - 3 * 20"/>
  </Scenario>
</Riposte>
