<!-- Oriel, a mage who weaves three orbs into ten spells, and holds two of them at a time. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="oriel.csv" of="Skill"/>

  <UnitType id="oriel" extends="hero" skills="frost_orb storm_orb ember_orb weave" weapons="wand">
    <OnSpawn><GrantSkill skill="talent_oriel" slot="10"/></OnSpawn>
    <Text lang="en" name="Oriel" role="Orb mage" tooltip="Weaves three orbs into ten spells, and holds two at a time."/>
    <Text lang="zh" name="奥莉尔" role="法球师" tooltip="用三种法球编织十种法术，同时可持有两种。"/>
    <Meta icon="orbital"/>
  </UnitType>

  <!-- She holds the last three orbs. Frost weighs 0, storm 1 and ember 4, so each mix has a sum of its own. -->
  <Buff id="orb" stacking="independent" maxStacks="3" dispel="none" persist="true">
    <Var id="weight" value="{amount}"/>
    <Modifier attribute="armour" add="{amount == 0 ? frost_orb.bonus : 0}"/>
    <Modifier attribute="moveSpeed" percent="{amount == 1 ? storm_orb.bonus : 0}"/>
    <Modifier attribute="attackDamage" add="{amount == 4 ? ember_orb.bonus : 0}"/>
    <Text lang="en" name="Orb" tooltip="One of the three orbs that Weave reads."/>
    <Text lang="zh" name="法球" tooltip="编织所用的三个法球之一。"/>
    <Meta icon="concentration-orb"/>
  </Buff>
  <Skill id="frost_orb" level="0" aim="none" refusedBy="NoCast" stealable="false">
    <ApplyBuff buff="orb" amount="0"/>
    <Text lang="en" name="Frost Orb" tooltip="Calls an orb of frost, which gives {bonus} armour."/>
    <Text lang="zh" name="冰霜法球" tooltip="召唤一个冰霜法球，提供{bonus}点护甲。"/>
    <Meta icon="frozen-orb"/>
  </Skill>
  <Skill id="storm_orb" level="0" aim="none" refusedBy="NoCast" stealable="false">
    <ApplyBuff buff="orb" amount="1"/>
    <Text lang="en" name="Storm Orb" tooltip="Calls an orb of storm, which gives {bonus}% speed."/>
    <Text lang="zh" name="风暴法球" tooltip="召唤一个风暴法球，提供{bonus}%移动速度。"/>
    <Meta icon="unstable-orb"/>
  </Skill>
  <Skill id="ember_orb" level="0" aim="none" refusedBy="NoCast" stealable="false">
    <ApplyBuff buff="orb" amount="4"/>
    <Text lang="en" name="Ember Orb" tooltip="Calls an orb of embers, which gives {bonus} attack damage."/>
    <Text lang="zh" name="余烬法球" tooltip="召唤一个余烬法球，提供{bonus}点攻击力。"/>
    <Meta icon="burning-dot"/>
  </Skill>

  <!-- She knows it from the start. The new spell takes slot 5 and moves the one there to slot 6. A spell keeps its
       cooldown while it is away. -->
  <Skill id="weave" level="1" aim="none" refusedBy="NoCast" if="stacks(orb) == 3" stealable="false">
    <Sequence>
      <Script code="sum := variable(orb, weight);
                    spell := sum == 0 ? cold_snap : sum == 1 ? mist_veil : sum == 2 ? cyclone_lance : sum == 3 ? mana_storm :
                             sum == 4 ? rime_field : sum == 5 ? shock_wave : sum == 6 ? quicken :
                             sum == 8 ? cinder_sprite : sum == 9 ? rolling_fire : sunfall"/>
      <SwapSkills slot="5" with="6" _skipIf="slotOf(spell) == 5"/>
      <GrantSkill skill="{spell}" slot="5" level="{ceil((skillLevel(frost_orb) + skillLevel(storm_orb) + skillLevel(ember_orb)) / 3)}"/>
    </Sequence>
    <Text lang="en" name="Weave" tooltip="Turns her three orbs into one of ten spells. Spells gain a level for each three points in orbs."/>
    <Text lang="zh" name="编织" tooltip="把三个法球编织成十种法术之一。法球每加三点，法术提升一级。"/>
    <Meta icon="magic-swirl"/>
  </Skill>

  <Skill id="cold_snap" flags="Woven" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Hit flags="Spell"><ApplyBuff buff="cold_snap"/></Hit>
    <Text lang="en" name="Cold Snap" tooltip="Frost, frost, frost. For {duration} s, being hurt stuns the enemy briefly and deals {damage} magical damage."/>
    <Text lang="zh" name="急冻" tooltip="冰、冰、冰。{duration}秒内，敌人受伤时会短暂眩晕并受到{damage}点魔法伤害。"/>
    <Meta icon="snowflake-2"/>
  </Skill>
  <Buff id="cold_snap" kind="debuff" duration="{cold_snap.duration}">
    <On signal="damageTaken" cooldown="0.8s"><Damage amount="{cold_snap.damage}" type="magical"/><ApplyBuff buff="stun" duration="0.3s"/></On>
    <Text lang="en" name="Cold Snap" tooltip="Being hurt stuns."/>
    <Text lang="zh" name="急冻" tooltip="受伤时会眩晕。"/>
    <Meta icon="snowflake-2"/>
  </Buff>

  <Skill id="mist_veil" flags="Woven" state="Casting" aim="none">
    <ApplyBuff buff="mist_veil"/>
    <Text lang="en" name="Mist Veil" tooltip="Frost, frost, storm. Invisible and {bonus}% faster for {duration} s, or until she attacks."/>
    <Text lang="zh" name="雾隐" tooltip="冰、冰、风。隐身并加速{bonus}%，持续{duration}秒，攻击后现形。"/>
    <Meta icon="fog"/>
  </Skill>
  <State id="Veiled" flags="Stealth" priority="-20"/>
  <Buff id="mist_veil" state="Veiled" duration="{mist_veil.duration}">
    <Modifier attribute="moveSpeed" percent="{mist_veil.bonus}"/>
    <On signal="shot" charges="1"/>
    <Text lang="en" name="Mist Veil" tooltip="Invisible and faster."/>
    <Text lang="zh" name="雾隐" tooltip="隐身且移动更快。"/>
    <Meta icon="fog"/>
  </Buff>

  <Skill id="cyclone_lance" flags="Woven" state="Casting" aim="direction">
    <Launch projectile="cyclone_lance"/>
    <Text lang="en" name="Cyclone Lance" tooltip="Frost, storm, storm. Deals {damage} magical damage along a line, and knocks up for {duration} s."/>
    <Text lang="zh" name="旋风枪" tooltip="冰、风、风。对直线上的敌人造成{damage}点魔法伤害并击飞{duration}秒。"/>
    <Meta icon="tornado"/>
  </Skill>
  <Projectile id="cyclone_lance" speed="1000" range="{cyclone_lance.range}" radius="120" pierce="16">
    <OnHit>
      <Hit flags="Spell">
        <Damage amount="{cyclone_lance.damage}" type="magical"/>
        <ApplyBuff buff="knock_up" duration="{cyclone_lance.duration}"/>
      </Hit>
    </OnHit>
  </Projectile>

  <Skill id="mana_storm" flags="Woven" state="Casting" aim="point">
    <CreateZone zone="mana_storm"/>
    <Text lang="en" name="Mana Storm" tooltip="Storm, storm, storm. After {duration} s, burns up to {damage} mana from each hero there, as magical damage."/>
    <Text lang="zh" name="法力风暴" tooltip="风、风、风。{duration}秒后燃烧区域内每名英雄至多{damage}点法力，并造成等量魔法伤害。"/>
    <Meta icon="lightning-storm"/>
  </Skill>
  <Zone id="mana_storm" radius="{mana_storm.radius}" duration="{mana_storm.duration}" team="enemy" has="Hero" maxUnits="5">
    <OnEnd>
      <ForEach radius="{mana_storm.radius}" team="enemy" has="Hero">
        <Damage amount="{min(target.mana, mana_storm.damage)}" type="magical"/>
        <AddResource resource="mana" amount="{-mana_storm.damage}"/>
      </ForEach>
    </OnEnd>
  </Zone>

  <Skill id="rime_field" flags="Woven" state="Casting" aim="direction">
    <CreateZone zone="rime_field"/>
    <Text lang="en" name="Rime Field" tooltip="Frost, frost, ember. For {duration} s, a band of ice slows by {slow}% and deals {damage} magical damage a second."/>
    <Text lang="zh" name="霜原" tooltip="冰、冰、火。生成持续{duration}秒的冰带，减速{slow}%并每秒造成{damage}点魔法伤害。"/>
    <Meta icon="icicles-fence"/>
  </Skill>
  <Zone id="rime_field" shape="across" length="900" width="160" team="enemy" duration="{rime_field.duration}" period="1s">
    <OnPulse><Damage amount="{rime_field.damage}" type="magical"/><ApplyBuff buff="slow" amount="{rime_field.slow}"/></OnPulse>
  </Zone>

  <Skill id="shock_wave" flags="Woven" state="Casting" aim="direction">
    <ForEach shape="cone" radius="{shock_wave.range}" angle="45" team="enemy">
      <Hit flags="Spell">
        <Damage amount="{damage}" type="magical"/>
        <Knockback distance="200" duration="0.4s" state="Displaced"/>
        <ApplyBuff buff="disarm" duration="{duration}"/>
      </Hit>
    </ForEach>
    <Text lang="en" name="Shock Wave" tooltip="Frost, storm, ember. Deals {damage} magical damage in a cone, knocks back, and disarms for {duration} s."/>
    <Text lang="zh" name="冲击波" tooltip="冰、风、火。对扇形范围造成{damage}点魔法伤害，击退并缴械{duration}秒。"/>
    <Meta icon="sonic-boom"/>
  </Skill>

  <Skill id="quicken" flags="Woven" state="Casting" aim="unit">
    <Target team="ally" lacks="Building"/>
    <ApplyBuff buff="quicken"/>
    <Text lang="en" name="Quicken" tooltip="Storm, storm, ember. An ally attacks {bonus}% faster for {duration} s."/>
    <Text lang="zh" name="迅捷" tooltip="风、风、火。使队友攻击速度提高{bonus}%，持续{duration}秒。"/>
    <Meta icon="sprint"/>
  </Skill>
  <Buff id="quicken" duration="{quicken.duration}">
    <Modifier attribute="attackSpeed" percent="{quicken.bonus}"/>
    <Text lang="en" name="Quickened" tooltip="Attacks faster."/>
    <Text lang="zh" name="迅捷" tooltip="攻击速度提高。"/>
    <Meta icon="sprint"/>
  </Buff>

  <Skill id="cinder_sprite" flags="Woven" state="Casting" aim="none">
    <Summon type="cinder_sprite" level="{4 * level}" distance="100" duration="{cinder_sprite.duration}" limit="1"/>
    <Text lang="en" name="Cinder Sprite" tooltip="Frost, ember, ember. A sprite fights beside her for {duration} s."/>
    <Text lang="zh" name="烬灵" tooltip="冰、火、火。召唤一个烬灵作战{duration}秒。"/>
    <Meta icon="spark-spirit"/>
  </Skill>
  <UnitType id="cinder_sprite" extends="archer" machines="">
    <Acquire range="700" every="0.5s" idle="true"/>
    <Text lang="en" name="Cinder Sprite" tooltip="Oriel's summon."/>
    <Text lang="zh" name="烬灵" tooltip="奥莉尔的召唤物。"/>
    <Meta icon="spark-spirit"/>
  </UnitType>

  <Skill id="rolling_fire" flags="Woven" state="Casting" aim="direction">
    <Launch projectile="rolling_fire"/>
    <Text lang="en" name="Rolling Fire" tooltip="Storm, ember, ember. A slow ball of fire deals {damage} magical damage, and {burn} a second for {duration} s."/>
    <Text lang="zh" name="滚火" tooltip="风、火、火。缓慢滚动的火球造成{damage}点魔法伤害，随后{duration}秒内每秒灼烧{burn}点。"/>
    <Meta icon="burning-meteor"/>
  </Skill>
  <Projectile id="rolling_fire" speed="450" range="{rolling_fire.range}" radius="180" pierce="16">
    <OnHit><Hit flags="Spell"><Damage amount="{rolling_fire.damage}" type="magical"/><ApplyBuff buff="burning"/></Hit></OnHit>
  </Projectile>
  <Buff id="burning" kind="debuff" duration="{rolling_fire.duration}">
    <Every period="1s"><Damage amount="{rolling_fire.burn}" type="magical"/></Every>
    <Text lang="en" name="Burning" tooltip="Takes magical damage each second."/>
    <Text lang="zh" name="灼烧" tooltip="每秒受到魔法伤害。"/>
    <Meta icon="flame"/>
  </Buff>

  <Skill id="sunfall" flags="Woven" state="Casting" aim="point">
    <CreateZone zone="sunfall"/>
    <Text lang="en" name="Sunfall" tooltip="Ember, ember, ember. After {duration} s, deals {damage} pure damage at any place on the map."/>
    <Text lang="zh" name="日陨" tooltip="火、火、火。{duration}秒后对地图上任意位置造成{damage}点纯粹伤害。"/>
    <Meta icon="sunbeams"/>
  </Skill>
  <Zone id="sunfall" radius="{sunfall.radius}" duration="{sunfall.duration}" team="enemy" has="Hero" maxUnits="5">
    <OnEnd><ForEach radius="{sunfall.radius}" team="enemy"><Damage amount="{sunfall.damage}" type="pure"/></ForEach></OnEnd>
  </Zone>

  <Flags>Woven</Flags>
  <Skill id="talent_oriel" extends="talent" flags="Talent2" passive="talent_oriel">
    <Text lang="en" name="Tight Weave" tooltip="Woven spells deal {bonus}% more damage."/>
    <Text lang="zh" name="密织" tooltip="编织出的法术伤害提高{bonus}%。"/>
    <Meta icon="crystal-ball"/>
  </Skill>
  <Buff id="talent_oriel" extends="talent"><Modifier skill="*" skillFlags="Woven" value="damage" percent="{talent_oriel.bonus}"/></Buff>

  <UnitType id="oriel_bot" extends="oriel" machines="oriel_bot caster_build"/>
  <Machine id="oriel_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(skillIn(5), target)"><Cast skill="{skillIn(5)}" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="canCast(skillIn(6), target)"><Cast skill="{skillIn(6)}" target="target"/></Transition>
    <Transition from="Fighting" target="self" when="canCast(quicken, target)"><Cast skill="quicken" target="target"/></Transition>
    <!-- With nothing left to cast, she draws one of her orbs at random and weaves what comes of it. -->
    <Transition from="Fighting Laning" when="not cooldown(weave) and ready(frost_orb) and not (ready(skillIn(5)) and ready(skillIn(6)))">
      <Cast skill="{skillIn(1 + floor(random(0, skillLevel(ember_orb) ? 3 : skillLevel(storm_orb) ? 2 : 1)))}"/>
      <If test="stacks(orb) == 3"><Cast skill="weave"/></If>
    </Transition>
  </Machine>
</Riposte>
