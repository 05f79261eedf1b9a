<!-- Morrow, a witch of bad dreams. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="morrow.csv" of="Skill"/>

  <UnitType id="morrow" extends="hero" skills="frost_fetters dread lullaby nightmare" weapons="wand">
    <OnSpawn><GrantSkill skill="talent_morrow" slot="10"/></OnSpawn>
    <Text lang="en" name="Morrow" role="Witch" tooltip="Takes one enemy after another out of the fight."/>
    <Text lang="zh" name="莫萝" role="女巫" tooltip="让敌人一个接一个地退出战斗。"/>
    <Meta icon="witch-face"/>
  </UnitType>

  <Skill id="frost_fetters" level="0" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Sequence><Wait time="0.3s"/><Commit/><Hit flags="Spell"><ApplyBuff buff="frost_fetters"/></Hit></Sequence>
    <Text lang="en" name="Frost Fetters" tooltip="An enemy can neither walk nor attack for {duration} s, and takes {damage} magical damage a second."/>
    <Text lang="zh" name="寒霜镣铐" tooltip="使敌人{duration}秒内无法移动或攻击，每秒受到{damage}点魔法伤害。"/>
    <Meta icon="frozen-block"/>
  </Skill>
  <State id="Fettered" extends="Restricted" flags="Control Root Disarm NoMove NoAttack">
    <Text lang="en" name="Fettered" tooltip="Can neither walk nor attack."/>
    <Text lang="zh" name="冰封" tooltip="无法移动或攻击。"/>
    <Meta icon="frozen-block"/>
  </State>
  <Buff id="frost_fetters" extends="control" state="Fettered" duration="{frost_fetters.duration}">
    <Every period="0.25s"><Damage amount="{frost_fetters.damage / 4}" type="magical"/></Every>
    <Text lang="en" name="Fettered" tooltip="Freezing, and can neither walk nor attack."/>
    <Text lang="zh" name="冰封" tooltip="持续受到伤害，无法移动或攻击。"/>
    <Meta icon="frozen-block"/>
  </Buff>

  <Skill id="dread" level="0" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Sequence>
      <Wait time="0.3s"/>
      <Commit/>
      <Hit flags="Spell"><Damage amount="{damage}" type="magical" lifesteal="1"/><ApplyBuff buff="fear" duration="{duration}"/></Hit>
    </Sequence>
    <Text lang="en" name="Dread" tooltip="Drains {damage} health as magical damage, and sends the enemy running for {duration} s."/>
    <Text lang="zh" name="恐惧" tooltip="造成{damage}点魔法伤害并吸取生命，使敌人逃窜{duration}秒。"/>
    <Meta icon="terror"/>
  </Skill>

  <Skill id="lullaby" level="0" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Sequence><Wait time="0.3s"/><Commit/><Hit flags="Spell"><ApplyBuff buff="drowsy"/></Hit></Sequence>
    <Text lang="en" name="Lullaby" tooltip="Slows an enemy by {slow}% for a moment. Then it sleeps for {duration} s, or until it is hurt."/>
    <Text lang="zh" name="摇篮曲" tooltip="使敌人短暂减速{slow}%，随后沉睡{duration}秒，受到伤害则醒来。"/>
    <Meta icon="night-sleep"/>
  </Skill>
  <Buff id="drowsy" kind="debuff" state="Slowed" duration="1s">
    <Modifier attribute="moveSpeed" percent="{-lullaby.slow}" group="slow"/>
    <OnExpired><ApplyBuff buff="sleep" duration="{lullaby.duration}"/></OnExpired>
    <Text lang="en" name="Drowsy" tooltip="About to fall asleep."/>
    <Text lang="zh" name="困倦" tooltip="即将入睡。"/>
    <Meta icon="sleepy"/>
  </Buff>

  <Skill id="nightmare" level="0" flags="Ultimate" state="Channelling" aim="unit">
    <Target team="enemy" has="Hero"/>
    <Sequence><Wait time="0.2s"/><Commit/><WithBuff buff="nightmare" required="true"><Wait time="{duration}"/></WithBuff></Sequence>
    <Text lang="en" name="Nightmare" tooltip="Channels for up to {duration} s, holding a hero helpless and dealing {damage} pure damage a second."/>
    <Text lang="zh" name="梦魇" tooltip="持续施法至多{duration}秒，压制一名英雄并每秒造成{damage}点纯粹伤害。"/>
    <Meta icon="evil-moon"/>
  </Skill>
  <!-- It has no duration of its own: the channel holds it. -->
  <Buff id="nightmare" extends="suppression" duration="" pierce="1">
    <Every period="0.5s"><Damage amount="{nightmare.damage / 2}" type="pure" pierce="1"/></Every>
    <Text lang="en" name="Nightmare" tooltip="Helpless until Morrow's channel ends."/>
    <Text lang="zh" name="梦魇" tooltip="在莫萝停止施法前无法行动。"/>
    <Meta icon="evil-moon"/>
  </Buff>

  <Skill id="talent_morrow" extends="talent" flags="Talent2" passive="talent_morrow">
    <Text lang="en" name="Night Terrors" tooltip="Dread drains {bonus} more health."/>
    <Text lang="zh" name="夜惊" tooltip="恐惧的伤害提高{bonus}点。"/>
    <Meta icon="screaming"/>
  </Skill>
  <Buff id="talent_morrow" extends="talent"><Modifier skill="dread" value="damage" add="{talent_morrow.bonus}"/></Buff>

  <UnitType id="morrow_bot" extends="morrow" machines="morrow_bot caster_build"/>
  <Machine id="morrow_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="target.health &lt; 0.7 * target.maxHealth and canCast(nightmare, target)">
      <Cast skill="nightmare" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(frost_fetters, target)">
      <Cast skill="frost_fetters" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="not target.has(Control) and canCast(dread, target)">
      <Cast skill="dread" target="target"/>
    </Transition>
    <Transition from="Fighting Retreating" target="nearestEnemyWith(650, Hero)" when="canCast(lullaby, target)">
      <Cast skill="lullaby" target="target"/>
    </Transition>
  </Machine>
</Riposte>
