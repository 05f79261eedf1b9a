<!-- Follows Azir of League of Legends, with our own numbers: soldiers who attack for him, and four skills round them. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <UnitType id="soldier" base="Idle" flags="Untargetable"/>
  <Skill id="raise_soldier" aim="point" range="500" charges="2" cooldown="10s" refusedBy="NoCast">
    <Value id="reach" amount="340"/><Value id="damage" amount="80"/>
    <Summon type="soldier" duration="10s" overWalls="true"><ApplyBuff buff="on_guard"/></Summon>
  </Skill>
  <Buff id="on_guard"><Aura buff="in_reach" radius="{raise_soldier.reach}" team="enemy"/></Buff>
  <Flags>InReach</Flags>
  <State id="InReach" flags="InReach" priority="-20"/>
  <Buff id="in_reach" state="InReach" hidden="true"/>
  <Effects id="thrust">
    <ForEach shape="line" at="target" length="{raise_soldier.reach + 50}" width="70" team="enemy">
      <Damage amount="{amount * raise_soldier.damage}" type="magical"/>
    </ForEach>
  </Effects>
  <!-- The nearest soldier deals all of the damage, and each other one a quarter. A weapon's range cannot depend on its
       target, so it is long while any enemy is beside a soldier. -->
  <Weapon id="sceptre" cycle="1s" state="Attacking" range="{enemiesWith(1200, InReach) > 0 ? 1200 : 525}">
    <Shot projectile="arrow"/>
    <Shot when="target.stacks(in_reach) > 0">
      <ForEach at="target" radius="{raise_soldier.reach}" owned="true" types="soldier" includeUntargetable="true" as="proxy" count="1">
        <Run effects="thrust" amount="0.75"/>
      </ForEach>
      <ForEach at="target" radius="{raise_soldier.reach}" owned="true" types="soldier" includeUntargetable="true" as="proxy">
        <Run effects="thrust" amount="0.25"/>
      </ForEach>
    </Shot>
  </Weapon>

  <Skill id="advance" aim="point" range="740" clamp="true" cooldown="12s" refusedBy="NoCast" if="summons(soldier) > 0">
    <ForEach owned="true" types="soldier" includeUntargetable="true">
      <Pull to="point" speed="1600"/>
      <CreateZone zone="advance" attach="target" duration="{target.distanceTo(point.x, point.y) / 1600}s"/>
    </ForEach>
  </Skill>
  <Zone id="advance" radius="70" team="enemy"><OnEnter><ApplyBuff buff="run_down"/></OnEnter></Zone>
  <Buff id="run_down" extends="slow" stacking="ignore" maxStacks=""><OnApplied><Damage amount="70" type="magical"/></OnApplied></Buff>

  <Skill id="join_soldier" aim="unit" range="1100" cooldown="19s" refusedBy="NoCast NoMove">
    <Target owned="true" types="soldier" includeUntargetable="true"/>
    <Sequence>
      <ApplyBuff target="self" buff="sand_shield"/>
      <Parallel success_count="1">
        <Dash at="target" speed="1700" state="Dashing"/>
        <Sequence>
          <WaitUntil that="enemiesWith(90, Hero) > 0"/>
          <Damage target="nearestEnemyWith(90, Hero)" amount="60" type="magical"/>
          <ReduceCooldown target="self" skill="raise_soldier" time="{raise_soldier.cooldown}s"/>
        </Sequence>
      </Parallel>
    </Sequence>
  </Skill>
  <Buff id="sand_shield" duration="1.5s"><Shield amount="70"/></Buff>

  <Skill id="phalanx" aim="direction" range="400" cooldown="120s" refusedBy="NoCast">
    <Value id="width" amount="600"/>
    <Sequence>
      <ForEach shape="line" width="{width}" team="enemy" lacks="Structure">
        <Damage amount="200" type="magical"/><Knockback direction="{facing}" distance="650" duration="0.5s" state="Displaced"/>
      </ForEach>
      <After time="0.5s"><CreateZone zone="phalanx"/></After>
    </Sequence>
  </Skill>
  <Zone id="phalanx" shape="across" length="{phalanx.width}" width="40" duration="5s" blocks="enemy"/>

  <Skill id="sun_disc" aim="unit" range="700" cooldown="90s" refusedBy="NoCast">
    <Target life="dead" has="Structure"/>
    <Summon type="sun_disc" at="target" duration="30s"/>
  </Skill>
  <UnitType id="sun_disc" extends="tower" weapons="bow"><Base attribute="attackDamage" value="150"/><Acquire range="750" idle="true"/></UnitType>

  <UnitType id="caster" extends="hero" weapons="sceptre" skills="raise_soldier advance join_soldier phalanx sun_disc"/>
  <Scenario id="soldiers-attack" ticks="15">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="750"/>
    <At tick="0" unit="a"><Cast skill="raise_soldier" x="500"/></At><At tick="1" unit="a"><Cast skill="raise_soldier" x="450"/></At>
    <At tick="5" unit="a"><Attack target="b"/></At>
    <Expect tick="14" unit="b" that="health == 2000 - 80 - 20 and a.x == 0"/>
  </Scenario>
  <Scenario id="advance-and-join" ticks="40">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Cast skill="raise_soldier" x="100"/></At><At tick="2" unit="a"><Cast skill="advance" x="700"/></At>
    <At tick="15" unit="a"><Cast skill="join_soldier" target="lastSummon(soldier)"/></At>
    <Expect tick="39" unit="a" that="b.health == 1870 and 400 &lt; x &lt; 600 and shield == 70 and charges(raise_soldier) == 2"/>
  </Scenario>
  <Scenario id="wall" ticks="80">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="phalanx" x="100"/></At><At tick="15" unit="b"><Dash x="0" speed="1000"/></At>
    <Expect tick="79" unit="b" that="health == 1800 and 420 &lt;= x &lt; 430"/>
  </Scenario>
  <Scenario id="turret" ticks="5">
    <Unit id="a" type="caster" team="1"/><Unit id="t" type="tower" team="2" x="500"/>
    <At tick="0" unit="a"><Damage target="t" amount="2000"/></At><At tick="2" unit="a"><Cast skill="sun_disc" target="t"/></At>
    <Expect tick="4" unit="a" that="lastSummon(sun_disc).x == 500"/>
  </Scenario>
</Riposte>
