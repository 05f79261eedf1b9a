<!-- Horolog, who stops time and turns it back. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="horolog.csv" of="Skill"/>

  <!-- Each wound that he remembers is a buff. -->
  <UnitType id="horolog" extends="hero" skills="backstep drag_hours stutter still_sphere" maxBuffs="84" maxBuffValues="136">
    <OnSpawn><GrantSkill skill="talent_horolog" slot="10"/></OnSpawn>
    <Text lang="en" name="Horolog" role="Time mage" tooltip="Undoes his own wounds, and stops time for everyone else."/>
    <Text lang="zh" name="霍洛格" role="时术师" tooltip="回溯自己的伤势，并让他人的时间静止。"/>
    <Meta icon="hourglass"/>
  </UnitType>

  <Skill id="backstep" level="0" aim="point" clamp="true" refusedBy="NoCast NoMove" passive="long_memory">
    <Sequence>
      <Heal amount="{variable(fresh_wound, lost)}"/>
      <RemoveBuff buff="fresh_wound"/>
      <Dash speed="2400" state="Dashing" overWalls="true"/>
    </Sequence>
    <Text lang="en" name="Backstep" tooltip="Dashes, and undoes the damage of the last {duration} s."/>
    <Text lang="zh" name="回溯" tooltip="向目标点突进，并撤销最近{duration}秒内受到的伤害。"/>
    <Meta icon="backward-time"/>
  </Skill>
  <Buff id="long_memory" dispel="none" hidden="true"><On signal="damageTaken"><ApplyBuff buff="fresh_wound"/></On></Buff>
  <Buff id="fresh_wound" duration="{backstep.duration}" stacking="independent" maxStacks="36" dispel="none" hidden="true">
    <Var id="lost" value="{amount}"/>
  </Buff>

  <Skill id="drag_hours" level="0" state="Casting" aim="none">
    <ForEach radius="{radius}" team="enemy" has="Hero">
      <Hit flags="Spell"><Damage amount="{damage}" type="magical"/><ApplyBuff buff="drag_hours"/></Hit>
    </ForEach>
    <Text lang="en" name="Drag the Hours" tooltip="Deals {damage} magical damage to nearby heroes, who walk and attack {slow}% slower for {duration} s."/>
    <Text lang="zh" name="迟滞" tooltip="对附近的英雄造成{damage}点魔法伤害，并使其移动和攻击减慢{slow}%，持续{duration}秒。"/>
    <Meta icon="sands-of-time"/>
  </Skill>
  <Buff id="drag_hours" extends="control" state="Slowed" duration="{drag_hours.duration}">
    <Modifier attribute="moveSpeed" percent="{-drag_hours.slow}" group="slow"/>
    <Modifier attribute="attackSpeed" percent="{-drag_hours.slow}"/>
    <Text lang="en" name="Dragging" tooltip="Walks and attacks more slowly."/>
    <Text lang="zh" name="迟滞" tooltip="移动和攻击减慢。"/>
    <Meta icon="sands-of-time"/>
  </Buff>

  <Skill id="stutter" level="0" passive="stutter">
    <Text lang="en" name="Stutter" tooltip="Each attack has a {percent}% chance to deal {damage} magical damage and stun for {duration} s."/>
    <Text lang="zh" name="时隙" tooltip="每次攻击有{percent}%的几率造成{damage}点魔法伤害并眩晕{duration}秒。"/>
    <Meta icon="stopwatch"/>
  </Skill>
  <Buff id="stutter" dispel="none" hidden="true">
    <On signal="hit" attacks="only" chance="{stutter.percent / 100}">
      <Damage amount="{stutter.damage}" type="magical" target="other"/>
      <ApplyBuff buff="stun" duration="{stutter.duration}" target="other"/>
    </On>
  </Buff>

  <!-- Its pierce passes every immunity but a building's, and its force an unstoppable charge. -->
  <Skill id="still_sphere" level="0" flags="Ultimate" state="Casting" aim="point">
    <Sequence><Wait time="0.3s"/><Commit/><CreateZone zone="still_sphere"/></Sequence>
    <Text lang="en" name="Still Sphere" tooltip="Freezes friend and foe in a sphere for {duration} s. Horolog moves freely."/>
    <Text lang="zh" name="静止之球" tooltip="冻结球体内的所有敌我单位{duration}秒，霍洛格不受影响。"/>
    <Meta icon="time-trap"/>
  </Skill>
  <Zone id="still_sphere" radius="{still_sphere.radius}" duration="{still_sphere.duration}" includeSelf="false">
    <OnEnter><ApplyBuff buff="stopped_in_time"/></OnEnter>
    <OnLeave><RemoveBuff buff="stopped_in_time" from="source"/></OnLeave>
  </Zone>
  <State id="StoppedInTime" extends="Disabled" conflicts="" priority="95" force="95">
    <Text lang="en" name="Stopped in time" tooltip="Can do nothing."/>
    <Text lang="zh" name="时间静止" tooltip="无法行动。"/>
    <Meta icon="time-trap"/>
  </State>
  <Buff id="stopped_in_time" kind="debuff" state="StoppedInTime" perSource="true" pierce="100" dispel="none">
    <Text lang="en" name="Stopped in time" tooltip="Can do nothing while the sphere lasts."/>
    <Text lang="zh" name="时间静止" tooltip="球体存在期间无法行动。"/>
    <Meta icon="time-trap"/>
  </Buff>

  <Skill id="talent_horolog" extends="talent" flags="Talent2" passive="talent_horolog">
    <Text lang="en" name="Lost Seconds" tooltip="Stutter deals {bonus} more damage."/>
    <Text lang="zh" name="失落之秒" tooltip="时隙的伤害提高{bonus}点。"/>
    <Meta icon="pocket-watch"/>
  </Skill>
  <Buff id="talent_horolog" extends="talent"><Modifier skill="stutter" value="damage" add="{talent_horolog.bonus}"/></Buff>

  <UnitType id="horolog_bot" extends="horolog" machines="horolog_bot striker_build"/>
  <Machine id="horolog_bot" extends="bot">
    <Transition from="Fighting Retreating" when="variable(fresh_wound, lost) > 0.12 * maxHealth and ready(backstep)">
      <Cast skill="backstep" x="{x - 300 * forward}" y="{y}"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="target.health &lt; 0.7 * target.maxHealth and canCast(still_sphere, target)">
      <Cast skill="still_sphere" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="distance(target) &lt; 500 and canCast(drag_hours, target)">
      <Cast skill="drag_hours" target="target"/>
    </Transition>
  </Machine>
</Riposte>
