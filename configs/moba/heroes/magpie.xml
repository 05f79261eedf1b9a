<!-- Magpie, a mage who steals spells. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="magpie.csv" of="Skill"/>

  <!-- He has energy, and room for many buffs, for the sake of what he may steal. -->
  <UnitType id="magpie" extends="hero" skills="arc_bolt hoist frog_spell pilfer" weapons="wand" maxBuffs="84" maxBuffValues="136">
    <Base attribute="maxEnergy" value="200"/>
    <OnSpawn><GrantSkill skill="talent_magpie" slot="10"/></OnSpawn>
    <Text lang="en" name="Magpie" role="Spell thief" tooltip="Drags enemies about, and turns their own spells on them."/>
    <Text lang="zh" name="喜鹊" role="窃法者" tooltip="摆布敌人，并用敌人的法术还击。"/>
    <Meta icon="raven"/>
  </UnitType>

  <Skill id="arc_bolt" level="0" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="arc_bolt"/></Sequence>
    <Text lang="en" name="Arc Bolt" tooltip="Deals {damage} magical damage and bounces {bounces} times, losing {percent}% each time."/>
    <Text lang="zh" name="电弧" tooltip="造成{damage}点魔法伤害并弹射{bounces}次，每次衰减{percent}%。"/>
    <Meta icon="chain-lightning"/>
  </Skill>
  <Projectile id="arc_bolt" speed="1800" homing="true" bounces="{arc_bolt.bounces}" bounceRange="440" lacks="Building">
    <OnHit>
      <Hit flags="Spell"><Damage amount="{arc_bolt.damage * (1 - arc_bolt.percent / 100 * (stacks - 1))}" type="magical"/></Hit>
    </OnHit>
  </Projectile>

  <Skill id="hoist" level="0" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Hit flags="Spell"><Damage amount="{damage}" type="magical"/><Pull gap="200" duration="{duration}" height="150" state="Displaced"/></Hit>
    <Text lang="en" name="Hoist" tooltip="Deals {damage} magical damage, lifts the enemy for {duration} s and sets it down beside Magpie."/>
    <Text lang="zh" name="隔空擒拿" tooltip="造成{damage}点魔法伤害，将敌人举起{duration}秒并拉到身边。"/>
    <Meta icon="grab"/>
  </Skill>

  <Skill id="frog_spell" level="0" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Hit flags="Spell"><ApplyBuff buff="hex" duration="{duration}"/></Hit>
    <Text lang="en" name="Frog Spell" tooltip="For {duration} s an enemy is a slow frog, which can neither attack nor cast."/>
    <Text lang="zh" name="蛙咒" tooltip="把敌人变成行动迟缓的青蛙，{duration}秒内无法攻击或施法。"/>
    <Meta icon="frog"/>
  </Skill>

  <!-- The spell keeps its level, and goes to slot 5. Items cannot be stolen. -->
  <Skill id="pilfer" level="0" flags="Ultimate" state="Casting" aim="unit" stealable="false"
         if="target.lastCast != none and slotOf(target.lastCast) == 0">
    <Target team="enemy" has="Hero"/>
    <GrantSkill target="self" skill="{target.lastCast}" level="{target.lastCastLevel}" slot="5"/>
    <Text lang="en" name="Pilfer" tooltip="Takes the last spell that an enemy hero cast, and keeps it until he takes another."/>
    <Text lang="zh" name="窃法" tooltip="窃取敌方英雄最近施放的法术，保留至下一次窃取。"/>
    <Meta icon="robber-hand"/>
  </Skill>

  <Skill id="talent_magpie" extends="talent" flags="Talent2" passive="talent_magpie">
    <Text lang="en" name="High Voltage" tooltip="Arc Bolt deals {bonus} more damage."/>
    <Text lang="zh" name="高压" tooltip="电弧的伤害提高{bonus}点。"/>
    <Meta icon="lightning-arc"/>
  </Skill>
  <Buff id="talent_magpie" extends="talent"><Modifier skill="arc_bolt" value="damage" add="{talent_magpie.bonus}"/></Buff>

  <UnitType id="magpie_bot" extends="magpie" machines="magpie_bot caster_build"/>
  <Machine id="magpie_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(skillIn(5), target) and distance(target) &lt; 500">
      <Cast skill="{skillIn(5)}" target="target"/>
    </Transition>
    <Transition from="Fighting" target="self" when="canCast(skillIn(5), target) and not canCast(skillIn(5), foe)">
      <Cast skill="{skillIn(5)}" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(pilfer, target)"><Cast skill="pilfer" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="not target.has(Control) and canCast(frog_spell, target)">
      <Cast skill="frog_spell" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="not target.has(Control) and canCast(hoist, target)">
      <Cast skill="hoist" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(arc_bolt, target)"><Cast skill="arc_bolt" target="target"/></Transition>
    <Transition from="Laning Jungling" target="attackTarget" when="not target.has(Building) and mana > 0.7 * maxMana and canCast(arc_bolt, target)">
      <Cast skill="arc_bolt" target="target"/>
    </Transition>
  </Machine>
</Riposte>
