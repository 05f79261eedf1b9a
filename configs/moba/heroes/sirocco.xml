<!-- Sirocco, a swordsman who fights with the wind. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="sirocco.csv" of="Skill"/>

  <UnitType id="sirocco" extends="hero" skills="gust_thrust slipstream wind_wall sky_sever">
    <OnSpawn><GrantSkill skill="talent_sirocco" slot="10"/></OnSpawn>
    <Text lang="en" name="Sirocco" role="Swordsman" tooltip="Dashes through his enemies, and cuts down whoever leaves the ground."/>
    <Text lang="zh" name="西洛可" role="剑客" tooltip="在敌阵中穿梭，斩落所有被击飞的敌人。"/>
    <Meta icon="katana"/>
  </UnitType>

  <Skill id="gust_thrust" level="0" state="Casting" aim="direction" cooldownRate="{attackSpeed}">
    <Sequence>
      <Wait time="0.2s"/>
      <Commit/>
      <If test="stacks(gathering_storm) == 2">
        <RemoveBuff buff="gathering_storm" target="self"/>
        <Launch projectile="whirlwind"/>
        <Else>
          <ForEach shape="line" width="80" team="enemy"><Hit flags="Spell"><Run effects="gust_cut"/></Hit></ForEach>
          <ForEach shape="line" width="80" team="enemy" count="1"><ApplyBuff buff="gathering_storm" target="self"/></ForEach>
        </Else>
      </If>
    </Sequence>
    <Text lang="en" name="Gust Thrust" tooltip="Deals {damage + attackDamage} physical damage along a line. After two that hit, the third is a whirlwind that knocks up for {duration} s. Attack speed hurries its cooldown."/>
    <Text lang="zh" name="疾风刺" tooltip="对直线上的敌人造成{damage + attackDamage}点物理伤害。命中两次后，第三次化为旋风并击飞{duration}秒。攻击速度可加快冷却。"/>
    <Meta icon="piercing-sword"/>
  </Skill>
  <Buff id="gathering_storm" duration="10s" stacking="stack" maxStacks="2" dispel="none">
    <Text lang="en" name="Gathering Storm" tooltip="At two stacks, the next Gust Thrust is a whirlwind."/>
    <Text lang="zh" name="聚风" tooltip="叠满两层后，下一次疾风刺化为旋风。"/>
    <Meta icon="whirlwind"/>
  </Buff>
  <Effects id="gust_cut"><Damage amount="{gust_thrust.damage + attackDamage}" type="physical"/></Effects>
  <Projectile id="whirlwind" speed="1200" range="1000" radius="60" pierce="16">
    <OnHit><Hit flags="Spell"><Run effects="gust_cut"/><ApplyBuff buff="knock_up" duration="{gust_thrust.duration}"/></Hit></OnHit>
  </Projectile>

  <Skill id="slipstream" level="0" aim="unit" refusedBy="NoCast NoMove Cast" if="not target.stacks(slipped)">
    <Target team="enemy" lacks="Building"/>
    <Sequence>
      <Hit flags="Spell"><Damage amount="{damage}" type="magical"/></Hit>
      <ApplyBuff buff="slipped"/>
      <Dash at="target" distance="{slipstream.range}" speed="1200" state="Dashing"/>
    </Sequence>
    <Text lang="en" name="Slipstream" tooltip="Dashes through an enemy for {damage} magical damage. He cannot pass through the same one again for {duration} s."/>
    <Text lang="zh" name="穿风" tooltip="穿过一名敌人并造成{damage}点魔法伤害。{duration}秒内无法再次穿过同一目标。"/>
    <Meta icon="wind-slap"/>
  </Skill>
  <Buff id="slipped" kind="debuff" duration="{slipstream.duration}" pierce="100" dispel="none">
    <Text lang="en" name="Passed" tooltip="Sirocco cannot dash through this unit yet."/>
    <Text lang="zh" name="穿风印记" tooltip="西洛可暂时无法再次穿过该单位。"/>
    <Meta icon="wind-slap"/>
  </Buff>

  <Skill id="wind_wall" level="0" state="Casting" aim="direction">
    <CreateZone zone="wind_wall"/>
    <Text lang="en" name="Wind Wall" tooltip="A wall {length} wide stops enemy projectiles for {duration} s."/>
    <Text lang="zh" name="风障" tooltip="生成宽{length}的风墙，阻挡敌方飞行物{duration}秒。"/>
    <Meta icon="wind-hole"/>
  </Skill>
  <Zone id="wind_wall" shape="across" length="{wind_wall.length}" width="30" duration="{wind_wall.duration}" intercepts="enemy" maxUnits="1"/>

  <Skill id="sky_sever" level="0" flags="Ultimate" state="Casting" aim="unit">
    <Target team="enemy" has="Airborne"/>
    <Sequence>
      <Teleport from="target" at="self" distance="100" overWalls="true"/>
      <ForEach at="target" radius="{radius}" team="enemy" has="Airborne">
        <Hit flags="Spell">
          <ApplyBuff buff="knock_up" duration="{target.motionLeft + duration}s"/>
          <Damage amount="{damage + attackDamage}" type="physical"/>
        </Hit>
      </ForEach>
      <Wait time="{duration}"/>
    </Sequence>
    <Text lang="en" name="Sky Sever" tooltip="Leaps to an airborne enemy, whoever threw it. All in the air nearby take {damage + attackDamage} physical damage, and stay up {duration} s longer."/>
    <Text lang="zh" name="断空" tooltip="闪至一名被击飞的敌人身旁，对附近所有浮空的敌人造成{damage + attackDamage}点物理伤害，并使其多滞空{duration}秒。"/>
    <Meta icon="sword-spin"/>
  </Skill>

  <Skill id="talent_sirocco" extends="talent" flags="Talent2" passive="talent_sirocco">
    <Text lang="en" name="Gale Force" tooltip="Gust Thrust deals {bonus} more damage."/>
    <Text lang="zh" name="烈风" tooltip="疾风刺的伤害提高{bonus}点。"/>
    <Meta icon="stiletto"/>
  </Skill>
  <Buff id="talent_sirocco" extends="talent"><Modifier skill="gust_thrust" value="damage" add="{talent_sirocco.bonus}"/></Buff>

  <UnitType id="sirocco_bot" extends="sirocco" machines="sirocco_bot striker_build"/>
  <Machine id="sirocco_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(sky_sever, target)"><Cast skill="sky_sever" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="distance(target) &lt; 450 and canCast(gust_thrust, target)">
      <Cast skill="gust_thrust" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="distance(target) > 300 and canCast(wind_wall, target)">
      <Cast skill="wind_wall" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="distance(target) > 250 and canCast(slipstream, target)">
      <Cast skill="slipstream" target="target"/>
    </Transition>
    <Transition from="Laning Jungling" target="attackTarget" when="not target.has(Building) and stacks(gathering_storm) &lt; 2 and canCast(gust_thrust, target)">
      <Cast skill="gust_thrust" target="target"/>
    </Transition>
  </Machine>
</Riposte>
