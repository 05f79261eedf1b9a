<!-- What all heroes share. See docs/roster.md. -->
<Riposte format="2" tickRate="30">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>
  <Include path="../stock/amplification.xml"/>
  <Include path="../stock/experience.xml"/>
  <Include path="../stock/skill-points.xml"/>
  <Include path="../stock/talents.xml"/>
  <Include path="../stock/bounties.xml"/>
  <Include path="../stock/buy-back.xml"/>
  <Include path="../stock/shop.xml"/>
  <Table path="control-buffs.csv" of="Buff"/>
  <Table path="control-states.csv" of="State"/>

  <Flags>Building Monster</Flags>

  <Attribute id="sight"/>
  <Attribute id="trueSight"/>
  <Vision sight="sight" trueSight="trueSight" alwaysSeen="Building"/>

  <Attribute id="maxEnergy"/>
  <Resource id="energy" max="{maxEnergy}" regen="10"/>

  <!-- The sign of x towards the enemy: team 1 starts in the west. -->
  <Resource id="forward" initial="{team == 1 ? 1 : -1}" persist="true"/>

  <Resource id="kills" persist="true"/>
  <Resource id="deaths" persist="true"/>
  <Resource id="assists" persist="true"/>
  <Resource id="lastHits" persist="true"/>

  <!-- A short match: 15 levels, ultimates at 5, 10 and 15, and talents at 8 and 12. -->
  <Attribute id="maxLevel" override="true" default="15"/>
  <Attribute id="experienceNeeded" override="true" default="{140 + 70 * level}"/>
  <Attribute id="nextTalentLevel" override="true" default="{8 + 4 * talentsChosen}"/>
  <Order id="learn" override="true">
    <Require id="highEnough" if="level >= (hasLabel(what, Ultimate) ? 5 + 5 * skillLevel(what) : 1 + 2 * skillLevel(what))"/>
  </Order>

  <!-- The living shop only near their fountain. -->
  <Attribute id="atShop" override="true" default="0"/>
  <Attribute id="shopRadius" override="true" default="1100"/>

  <!-- Slots 1 to 4 hold a hero's skills, 5 and 6 woven or stolen spells, and 7 to 10 talents. Each hero fills slot 10. -->
  <UnitType id="hero" base="Idle" flags="Hero" radius="24" solid="true" walkState="Run" weapons="blade"
            buffs="career amplification_rule levelling_rule experience_bounty_rule gold_bounty_rule bounty_hunter_rule buy_back_rule"
            skillSlots="10" itemSlots="6" backpackSlots="3" maxCasts="4" maxStates="20" maxBuffs="44" maxBuffValues="96"
            keepLastOrder="true" respawn="{5 + 2.5 * level}s" assistWindow="10s" maxAssists="5">
    <Base attribute="maxHealth" value="{600 + 90 * level}"/>
    <Base attribute="maxMana" value="{300 + 40 * level}"/>
    <Base attribute="attackDamage" value="{50 + 5 * level}"/>
    <Base attribute="armour" value="{20 + 3 * level}"/>
    <Base attribute="magicResist" value="0.2"/>
    <Base attribute="moveSpeed" value="330"/>
    <Base attribute="sight" value="1200"/>
    <Base attribute="gold" value="500"/>
    <Base attribute="goldBounty" value="{150 + 10 * level + 50 * min(killStreak, 6)}"/>
    <Base attribute="experienceBounty" value="{60 + 40 * level}"/>
    <Acquire range="650" every="0.4s"/>
    <Recall state="Recalling" time="5s"/>
    <OnSpawn>
      <GrantSkill skill="talent_vigour" slot="7"/>
      <GrantSkill skill="talent_ferocity" slot="8"/>
      <GrantSkill skill="talent_focus" slot="9"/>
    </OnSpawn>
  </UnitType>

  <!-- Regeneration, the score, and what an attack gives away. A pulse a second is cheaper than `regen`. -->
  <Buff id="career" persist="true" hidden="true">
    <Every period="1s">
      <Heal amount="{0.003 * maxHealth}"/>
      <AddResource resource="mana" amount="{0.008 * maxMana}"/>
    </Every>
    <On signal="kill">
      <If test="other.has(Hero)">
        <AddResource resource="kills" amount="1"/>
        <Else><AddResource resource="lastHits" amount="1"/></Else>
      </If>
    </On>
    <On signal="assist"><AddResource resource="assists" amount="1"/></On>
    <On signal="death"><AddResource resource="deaths" amount="1"/></On>
    <On signal="attacking" if="not other.sees(self)"><Reveal target="self" team="{other.team}" duration="1.5s"/></On>
    <On signal="damageDealt" if="other.has(Hero) and enemy(other)" cooldown="1s">
      <ForEach at="self" radius="700" team="enemy" has="Building"><ApplyBuff buff="vengeful"/></ForEach>
    </On>
  </Buff>

  <!-- A tower turns on a hero that hurts one of its own, until that one is out of reach. -->
  <Buff id="vengeful" duration="3s" hidden="true">
    <OnApplied><Attack target="source"/></OnApplied>
    <Every period="0.25s"><If test="not hasOrder or distance(source) > 720"><RemoveBuff buff="vengeful"/></If></Every>
    <OnEnded><Stop/></OnEnded>
  </Buff>

  <Weapon id="blade" cycle="1.1s" windup="0.25s" range="150" state="Attacking">
    <Shot><Damage amount="{attackDamage}" type="physical" critChance="0.15" critMultiplier="1.75"/></Shot>
  </Weapon>
  <Weapon id="wand" cycle="1.3s" windup="0.25s" range="550" state="Attacking"><Shot projectile="spark"/></Weapon>
  <Projectile id="spark" speed="1200" homing="true" overWalls="true">
    <OnHit><Damage amount="{attackDamage}" type="physical"/></OnHit>
  </Projectile>

  <Table path="talents.csv" of="Skill"/>
  <Skill id="talent_vigour" extends="talent" flags="Talent1" passive="talent_vigour">
    <Text lang="en" name="Vigour" tooltip="{bonus} more health."/>
    <Text lang="zh" name="活力" tooltip="生命上限提高{bonus}点。"/>
    <Meta icon="heart-plus"/>
  </Skill>
  <Buff id="talent_vigour" extends="talent"><Modifier attribute="maxHealth" add="{talent_vigour.bonus}"/></Buff>
  <Skill id="talent_ferocity" extends="talent" flags="Talent1" passive="talent_ferocity">
    <Text lang="en" name="Ferocity" tooltip="Deals {bonus}% more damage."/>
    <Text lang="zh" name="凶猛" tooltip="造成的伤害提高{bonus}%。"/>
    <Meta icon="fangs"/>
  </Skill>
  <Buff id="talent_ferocity" extends="talent"><Modifier attribute="damageAmp" add="{talent_ferocity.bonus / 100}"/></Buff>
  <Skill id="talent_focus" extends="talent" flags="Talent2" passive="talent_focus">
    <Text lang="en" name="Focus" tooltip="Cooldowns are {bonus}% shorter."/>
    <Text lang="zh" name="专注" tooltip="冷却时间缩短{bonus}%。"/>
    <Meta icon="meditation"/>
  </Skill>
  <Buff id="talent_focus" extends="talent"><Modifier skill="*" value="cooldown" percent="{-talent_focus.bonus}"/></Buff>

  <!-- What only stands somewhere, and takes as little memory as a unit can. -->
  <UnitType id="fixture" base="Idle" flags="Untargetable" maxStates="2" maxBuffs="3" maxBuffValues="1" maxQueuedOrders="0" maxTargets="0"/>
</Riposte>
