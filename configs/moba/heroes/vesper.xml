<!-- Vesper, a gunner who counts to four. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="vesper.csv" of="Skill"/>

  <UnitType id="vesper" extends="hero" skills="skipping_shell long_shot snare_bloom parting_shot" weapons="quartet">
    <OnSpawn><GrantSkill skill="talent_vesper" slot="10"/></OnSpawn>
    <Text lang="en" name="Vesper" role="Gunner" tooltip="Fires four shots and reloads. The fourth hits hardest, and attack speed adds damage instead."/>
    <Text lang="zh" name="薇丝珀" role="枪手" tooltip="每四发子弹装填一次，第四发伤害最高。攻击速度转化为伤害。"/>
    <Meta icon="revolver"/>
  </UnitType>

  <!-- Four shots and a reload. The rate is fixed, and attack speed multiplies the damage instead. -->
  <Weapon id="quartet" cycle="1.2s" speed="1" windup="0.2s" range="550" magSize="4" endlessReserve="true" autoReload="true"
          state="Attacking">
    <Reload total="2.5s" state="Reloading"/>
    <Shot projectile="bullet"/>
    <Shot projectile="last_bullet" when="weapon.ammo == 1"/>
  </Weapon>
  <Projectile id="bullet" speed="2400" homing="true" overWalls="true">
    <OnHit><Damage amount="{attackDamage * attackSpeed}" type="physical"/></OnHit>
  </Projectile>
  <Projectile id="last_bullet" speed="2400" homing="true" overWalls="true">
    <OnHit>
      <Damage amount="{1.5 * attackDamage * attackSpeed + (target.has(Building) ? 0 : 0.15 * (target.maxHealth - target.health))}"
              type="physical"/>
    </OnHit>
  </Projectile>

  <Skill id="skipping_shell" level="0" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="skipping_shell"/></Sequence>
    <Text lang="en" name="Skipping Shell" tooltip="Deals {damage} physical damage and bounces {bounces} times, gaining {percent}% each time."/>
    <Text lang="zh" name="跳弹" tooltip="造成{damage}点物理伤害并弹射{bounces}次，每次提高{percent}%。"/>
    <Meta icon="armoured-shell"/>
  </Skill>
  <Projectile id="skipping_shell" speed="900" homing="true" bounces="{skipping_shell.bounces}" bounceRange="450" lacks="Building">
    <OnHit>
      <Hit flags="Spell"><Damage amount="{skipping_shell.damage * (1 + skipping_shell.percent / 100 * (stacks - 1))}" type="physical"/></Hit>
    </OnHit>
  </Projectile>

  <Skill id="long_shot" level="0" state="Casting" aim="direction">
    <Sequence>
      <Wait time="0.7s"/>
      <Commit/>
      <ForEach shape="line" width="90" team="enemy" has="Hero" count="1">
        <Hit flags="Spell">
          <Damage amount="{damage}" type="physical"/>
          <If test="target.has(Control)"><ApplyBuff buff="root" duration="{duration}"/></If>
        </Hit>
      </ForEach>
    </Sequence>
    <Text lang="en" name="Long Shot" tooltip="Deals {damage} physical damage to the first hero on a line. One that is under any control is rooted for {duration} s."/>
    <Text lang="zh" name="远射" tooltip="对直线上的第一名英雄造成{damage}点物理伤害。若其正受控制，则禁锢{duration}秒。"/>
    <Meta icon="crosshair"/>
  </Skill>

  <Skill id="snare_bloom" level="0" state="Casting" aim="point" charges="2" interval="2s">
    <CreateZone zone="snare_bloom"/>
    <Text lang="en" name="Snare Bloom" tooltip="A flower slows by {slow}%, and after {duration} s bursts for {damage} magical damage. It stores {charges} charges."/>
    <Text lang="zh" name="陷阱之花" tooltip="花朵使敌人减速{slow}%，{duration}秒后爆开造成{damage}点魔法伤害。可储存{charges}次。"/>
    <Meta icon="carnivorous-plant"/>
  </Skill>
  <Zone id="snare_bloom" radius="{snare_bloom.radius}" team="enemy" duration="{snare_bloom.duration}">
    <OnEnter><ApplyBuff buff="slow" amount="{snare_bloom.slow}" duration="{snare_bloom.duration}"/></OnEnter>
    <OnEnd><ForEach radius="{snare_bloom.radius}" team="enemy"><Damage amount="{snare_bloom.damage}" type="magical"/></ForEach></OnEnd>
  </Zone>

  <Skill id="parting_shot" level="0" flags="Ultimate" state="Casting" aim="direction">
    <Sequence><Wait time="0.5s"/><Commit/><Launch projectile="parting_shot"/></Sequence>
    <Text lang="en" name="Parting Shot" tooltip="A bullet passes through walls and heroes, and deals {damage} physical damage and {percent}% of the health that each has lost."/>
    <Text lang="zh" name="诀别一枪" tooltip="子弹穿过墙壁和英雄，造成{damage}点外加目标已损生命{percent}%的物理伤害。"/>
    <Meta icon="supersonic-bullet"/>
  </Skill>
  <Projectile id="parting_shot" speed="3000" range="{parting_shot.range}" radius="70" pierce="4" has="Hero" overWalls="true">
    <OnHit>
      <Hit flags="Spell">
        <Damage amount="{parting_shot.damage + parting_shot.percent / 100 * (target.maxHealth - target.health)}" type="physical"/>
      </Hit>
    </OnHit>
  </Projectile>

  <Skill id="talent_vesper" extends="talent" flags="Talent2" passive="talent_vesper">
    <Text lang="en" name="Heavy Shells" tooltip="Skipping Shell deals {bonus} more damage."/>
    <Text lang="zh" name="重弹" tooltip="跳弹的伤害提高{bonus}点。"/>
    <Meta icon="heavy-bullets"/>
  </Skill>
  <Buff id="talent_vesper" extends="talent"><Modifier skill="skipping_shell" value="damage" add="{talent_vesper.bonus}"/></Buff>

  <UnitType id="vesper_bot" extends="vesper" machines="vesper_bot striker_build"/>
  <Machine id="vesper_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="target.health &lt; 0.5 * target.maxHealth and canCast(parting_shot, target)">
      <Cast skill="parting_shot" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="target.has(Control) and canCast(long_shot, target)">
      <Cast skill="long_shot" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(skipping_shell, target)">
      <Cast skill="skipping_shell" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(snare_bloom, target)"><Cast skill="snare_bloom" target="target"/></Transition>
    <Transition from="Laning Jungling" target="attackTarget" when="not target.has(Building) and mana > 0.7 * maxMana and canCast(skipping_shell, target)">
      <Cast skill="skipping_shell" target="target"/>
    </Transition>
  </Machine>
</Riposte>
