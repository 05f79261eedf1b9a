<!-- Isaude, a duellist whose cuts cancel into one another. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="isaude.csv" of="Skill"/>

  <UnitType id="isaude" extends="hero" skills="three_cuts deep_wounds parry drawn_steel" actions="first_cut second_cut third_cut">
    <OnSpawn><GrantSkill skill="talent_isaude" slot="10"/></OnSpawn>
    <Text lang="en" name="Isaude" role="Duellist" tooltip="Chains her cuts together, and turns her enemy's blows aside."/>
    <Text lang="zh" name="伊索德" role="决斗者" tooltip="连续挥斩，并格开敌人的攻势。"/>
    <Meta icon="fencer"/>
  </UnitType>

  <!-- Each cast plays the next cut. A cut can cancel the recovery of the one before it, or follow within 3 s. -->
  <Skill id="three_cuts" level="0" aim="direction" refusedBy="NoCast NoMove" if="canPlay('cut')" cooldownStart="end" stealable="false">
    <Sequence>
      <PlayAction action="first_cut" until="start"/>
      <Recast within="3s" aim="direction" range="{three_cuts.range}" if="canPlay('cut')"/>
      <PlayAction name="cut" until="start"/>
      <Recast within="3s" aim="direction" range="{three_cuts.range}" if="canPlay('cut')"/>
      <PlayAction name="cut" until="start"/>
    </Sequence>
    <Text lang="en" name="Three Cuts" tooltip="Cast up to three times. Each cut steps forward and deals {damage + percent / 100 * attackDamage} physical damage, and the third knocks up for {duration} s."/>
    <Text lang="zh" name="三连斩" tooltip="最多施放三次。每一斩向前踏步并造成{damage + percent / 100 * attackDamage}点物理伤害，第三斩击飞敌人{duration}秒。"/>
    <Meta icon="triple-scratches"/>
  </Skill>
  <State id="Cutting" flags="Cast" priority="30" conflicts="NoCast NoMove"/>
  <Effects id="cut"><Damage amount="{three_cuts.damage + three_cuts.percent / 100 * attackDamage}" type="physical"/></Effects>
  <Action id="first_cut" name="cut" frames="18" state="Cutting">
    <Cancel tags="idle"/>
    <Frames range="1..5" dx="15"/>
    <AttackBox frames="6..7" x="0..220" y="-90..90" flags="Spell"><Run effects="cut"/></AttackBox>
    <Frames range="9"><OpenTag tag="second" time="3s" target="self"/></Frames>
  </Action>
  <Action id="second_cut" name="cut" frames="18" state="Cutting">
    <Cancel tags="second" priority="1"/>
    <Frames range="1..5" dx="15"/>
    <AttackBox frames="6..7" x="0..220" y="-90..90" flags="Spell"><Run effects="cut"/></AttackBox>
    <Frames range="9"><OpenTag tag="third" time="3s" target="self"/></Frames>
  </Action>
  <Action id="third_cut" name="cut" frames="24" state="Cutting">
    <Cancel tags="third" priority="2"/>
    <Frames range="1..8" dx="15"/>
    <AttackBox frames="9..10" x="-100..260" y="-160..160" flags="Spell">
      <Run effects="cut"/>
      <ApplyBuff buff="knock_up" duration="{three_cuts.duration}"/>
    </AttackBox>
  </Action>

  <Skill id="deep_wounds" level="0" passive="deep_wounds">
    <Text lang="en" name="Deep Wounds" tooltip="Each attack on one target deals {damage} more physical damage than the last, up to {mostStacks} times."/>
    <Text lang="zh" name="深创" tooltip="连续攻击同一目标时，每次比上一次多造成{damage}点物理伤害，最多叠加{mostStacks}次。"/>
    <Meta icon="bleeding-wound"/>
  </Skill>
  <Buff id="deep_wounds" dispel="none" hidden="true">
    <On signal="hit" attacks="only">
      <Damage amount="{deep_wounds.damage * other.ownStacks(wounded)}" type="physical" target="other"/>
      <ApplyBuff buff="wounded" target="other"/>
    </On>
  </Buff>
  <Buff id="wounded" kind="debuff" duration="{deep_wounds.duration}" stacking="stack" maxStacks="{deep_wounds.mostStacks}" perSource="true">
    <Text lang="en" name="Wounded" tooltip="Takes more from each of Isaude's attacks."/>
    <Text lang="zh" name="深创" tooltip="受到伊索德攻击的额外伤害。"/>
    <Meta icon="bleeding-wound"/>
  </Buff>

  <Skill id="parry" level="0" state="Casting" aim="none">
    <WithBuff buff="parry"><Wait time="{duration}"/></WithBuff>
    <Text lang="en" name="Parry" tooltip="Turns away every hit for {duration} s, and stuns the first hero who tried for {stun} s."/>
    <Text lang="zh" name="招架" tooltip="在{duration}秒内挡下所有攻击，并使第一个出手的英雄眩晕{stun}秒。"/>
    <Meta icon="sword-clash"/>
  </Skill>
  <Buff id="parry" dispel="none">
    <Block if="other.has(Hero)" charges="1" outlastsCharges="true"><ApplyBuff buff="stun" duration="{parry.stun}" target="other"/></Block>
    <Block order="1"/>
    <Text lang="en" name="Parrying" tooltip="No hit lands."/>
    <Text lang="zh" name="招架" tooltip="挡下所有攻击。"/>
    <Meta icon="sword-clash"/>
  </Buff>

  <Skill id="drawn_steel" level="0" flags="Ultimate" aim="none" refusedBy="NoCast">
    <WithBuff buff="drawn_steel">
      <Sequence>
        <Recast within="{duration}" aim="direction" range="{drawn_steel.reach}"/>
        <ForEach shape="cone" radius="{reach}" angle="50" team="enemy">
          <Hit flags="Spell"><Damage amount="{damage * (3 - 2 * target.health / target.maxHealth)}" type="physical"/></Hit>
        </ForEach>
      </Sequence>
    </WithBuff>
    <Text lang="en" name="Drawn Steel" tooltip="Gains {percent}% attack damage for {duration} s. Cast again to end it with a wave of {damage} to {3 * damage} physical damage, the most to the wounded."/>
    <Text lang="zh" name="利刃出鞘" tooltip="攻击力提高{percent}%，持续{duration}秒。再次施放可挥出剑气并结束效果，造成{damage}至{3 * damage}点物理伤害，目标生命越低伤害越高。"/>
    <Meta icon="sword-brandish"/>
  </Skill>
  <Buff id="drawn_steel" dispel="none">
    <Modifier attribute="attackDamage" percent="{drawn_steel.percent}"/>
    <Text lang="en" name="Drawn Steel" tooltip="{drawn_steel.percent}% more attack damage."/>
    <Text lang="zh" name="利刃出鞘" tooltip="攻击力提高{drawn_steel.percent}%。"/>
    <Meta icon="sword-brandish"/>
  </Buff>

  <Skill id="talent_isaude" extends="talent" flags="Talent2" passive="talent_isaude">
    <Text lang="en" name="Keen Edge" tooltip="Each of the Three Cuts deals {bonus} more damage."/>
    <Text lang="zh" name="锋刃" tooltip="三连斩每一斩的伤害提高{bonus}点。"/>
    <Meta icon="saber-slash"/>
  </Skill>
  <Buff id="talent_isaude" extends="talent"><Modifier skill="three_cuts" value="damage" add="{talent_isaude.bonus}"/></Buff>

  <UnitType id="isaude_bot" extends="isaude" machines="isaude_bot bruiser_build"/>
  <Machine id="isaude_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="(not casting(drawn_steel) or target.health &lt; 0.4 * target.maxHealth) and canCast(drawn_steel, target)">
      <Cast skill="drawn_steel" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="distance(target) &lt; 350 and canCast(three_cuts, target)">
      <Cast skill="three_cuts" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="target.attackTarget == self and health &lt; 0.6 * maxHealth and canCast(parry, target)">
      <Cast skill="parry" target="target"/>
    </Transition>
    <Transition from="Laning Jungling" target="attackTarget" when="not target.has(Building) and distance(target) &lt; 250 and canCast(three_cuts, target)">
      <Cast skill="three_cuts" target="target"/>
    </Transition>
  </Machine>
</Riposte>
