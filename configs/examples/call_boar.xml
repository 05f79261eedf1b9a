<!-- Summons a boar whose spit slows. Spit that is in the air keeps its damage, even if the boar is gone. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="call_boar" cooldown="30s" state="Casting">
    <Cost resource="mana" amount="60"/>
    <Sequence><Wait time="0.3s"/><Commit/><Summon type="boar" distance="100" duration="60s"/></Sequence>
  </Skill>
  <UnitType id="boar" base="Idle" flags="Creep Ranged" walkState="Run" weapons="spit">
    <Base attribute="maxHealth" value="300/450/600/750"/>
    <Base attribute="attackDamage" value="30/45/60/75"/>
    <Base attribute="moveSpeed" value="320/330/340/350"/>
  </UnitType>
  <Weapon id="spit" cycle="1.25s" range="550" state="Attacking"><Shot projectile="spit"/></Weapon>
  <Projectile id="spit" extends="arrow"><OnHit><ApplyBuff buff="boar_spit"/></OnHit></Projectile>
  <Buff id="boar_spit" extends="control" state="Slowed" duration="3s">
    <Var id="slow" value="10/18/26/34"/>
    <Modifier attribute="moveSpeed" percent="{-slow}"/>
    <Modifier attribute="attackSpeed" add="{-slow / 100}"/>
  </Buff>

  <UnitType id="tamer" extends="hero" skills="call_boar"/>
  <Scenario ticks="21">
    <Unit id="a" type="tamer" team="1" level="4"/><Unit id="b" type="hero" team="2" x="600"/>
    <At tick="0" unit="a"><Cast skill="call_boar"/></At>
    <At tick="8" unit="a"><Attack unit="lastSummon(boar)" target="b"/></At>
    <At tick="10" unit="b"><Damage target="a.lastSummon(boar)" amount="750"/></At>
    <Expect tick="10" unit="a" that="summons(boar) == 0 and b.health == 2000"/>
    <Expect tick="20" unit="b" buffs="boar_spit" that="health == 1925 and moveSpeed == 198 and attackSpeed == 0.66"/>
  </Scenario>
</Riposte>
