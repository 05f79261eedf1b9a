<!-- Creeps, buildings and the referee. Their numbers are in lanes.csv. -->
<Riposte format="2" tickRate="30">
  <Include path="common.xml"/>
  <Table path="lanes.csv" of="UnitType"/>

  <Signals>loaded throneFell</Signals>

  <!-- 1 for the north lane, 0 for the middle and -1 for the south. The outer two bend at x = ±3400. -->
  <Resource id="lane" persist="true"/>
  <!-- A creep's place in its wave. Each aims that far beside the lane's points, so a wave keeps its ranks and does not jostle. -->
  <Resource id="rankX" persist="true"/>
  <Resource id="rankY" persist="true"/>

  <!-- Down the rest of the lane to the enemy's throne, and back to the last bend or the fountain. -->
  <Effects id="advance">
    <Stop/>
    <If test="lane and x * forward &lt; -3700"><AttackMove x="{-3400 * forward + rankX}" y="{2500 * lane + rankY}" queued="true"/></If>
    <If test="lane and x * forward &lt; 3100"><AttackMove x="{3400 * forward + rankX}" y="{2500 * lane + rankY}" queued="true"/></If>
    <AttackMove x="{5200 * forward}" y="{rankY}" queued="true"/>
  </Effects>
  <Effects id="fall_back">
    <If test="abs(y) > 700 and (x * forward > 3700 or abs(y) > 2000 and x * forward > -3100)">
      <Move x="{(x * forward > 3700 ? 3400 : -3400) * forward}" y="{2500 * sign(y)}"/>
      <Else><Move x="{-6000 * forward}" y="0"/></Else>
    </If>
  </Effects>

  <!-- A taunt or a fear ends a creep's orders. -->
  <Machine id="march" every="3s">
    <Transition when="not hasOrder"><Run effects="advance"/></Transition>
  </Machine>

  <UnitType id="creep" base="Idle" flags="Creep" radius="20" solid="true" walkState="Run" machines="march"
            buffs="experience_bounty_rule gold_bounty_rule" maxStates="8" maxBuffs="8" maxBuffValues="6" maxQueuedOrders="2" maxTargets="0">
    <Base attribute="moveSpeed" value="290"/>
    <Base attribute="sight" value="800"/>
    <Acquire range="500" every="0.5s" lacks="Monster"/>
  </UnitType>
  <UnitType id="footman" extends="creep" weapons="pike">
    <Text lang="en" name="Footman" tooltip="Marches down its lane. The last hit earns gold."/>
    <Text lang="zh" name="步兵" tooltip="沿兵线推进，补刀可获得金币。"/>
    <Meta icon="pikeman"/>
  </UnitType>
  <UnitType id="archer" extends="creep" weapons="bow">
    <Text lang="en" name="Archer" tooltip="Shoots from behind the footmen. The last hit earns gold."/>
    <Text lang="zh" name="弓箭手" tooltip="在步兵身后射击，补刀可获得金币。"/>
    <Meta icon="bowman"/>
  </UnitType>
  <UnitType id="champion" extends="footman" radius="30">
    <Text lang="en" name="Champion" tooltip="Joins each wave once the enemy's inner tower on its lane has fallen."/>
    <Text lang="zh" name="勇士" tooltip="该路敌方内塔被摧毁后，随每波小兵出击。"/>
    <Meta icon="black-knight-helm"/>
  </UnitType>

  <!-- Creeps deal less to heroes and buildings than to each other. -->
  <Weapon id="pike" cycle="1.5s" windup="0.3s" range="100" state="Attacking">
    <Shot><Damage amount="{attackDamage * (target.has(Creep) or has(Monster) ? random(0.85, 1.15) : 0.6)}" type="physical"/></Shot>
  </Weapon>
  <Weapon id="bow" cycle="1.5s" windup="0.3s" range="450" state="Attacking"><Shot projectile="arrow"/></Weapon>
  <Projectile id="arrow" speed="900" homing="true" overWalls="true">
    <OnHit><Damage amount="{attackDamage * (target.has(Creep) ? random(0.85, 1.15) : 0.6)}" type="physical"/></OnHit>
  </Projectile>

  <!-- A gate sends a wave down its lane for as long as it is mustering. -->
  <UnitType id="gate" extends="fixture">
    <Base attribute="lane" value="{sign(y)}"/>
    <Text lang="en" name="Gate" tooltip="Sends a wave of creeps down its lane."/>
    <Text lang="zh" name="兵营" tooltip="定时派出一波小兵。"/>
    <Meta icon="gate"/>
  </UnitType>
  <Buff id="mustering" dispel="none" hidden="true">
    <OnApplied><Run effects="wave"/></OnApplied>
    <Every period="22s"><Run effects="wave"/></Every>
  </Buff>
  <Buff id="breakthrough" dispel="none" hidden="true"/>
  <!-- Creeps gain a level a minute. A gate with many in the field skips a wave, which bounds the number of units. -->
  <Effects id="wave">
    <If test="summons(footman) + summons(archer) + summons(champion) &lt;= 16">
      <SetLevel level="{1 + floor(age / tickRate / 60)}"/>
      <If test="stacks(breakthrough)"><Summon type="champion" level="{self.level}" distance="260"><Run effects="enlist"/></Summon></If>
      <Summon type="footman" level="{self.level}" distance="160" side="-90"><Run effects="enlist"/></Summon>
      <Summon type="footman" level="{self.level}" distance="160"><Run effects="enlist"/></Summon>
      <Summon type="footman" level="{self.level}" distance="160" side="90"><Run effects="enlist"/></Summon>
      <Summon type="archer" level="{self.level}" distance="20" side="-90"><Run effects="enlist"/></Summon>
      <Summon type="archer" level="{self.level}" distance="20"><Run effects="enlist"/></Summon>
      <Summon type="archer" level="{self.level}" distance="20" side="90"><Run effects="enlist"/></Summon>
    </If>
  </Effects>
  <Effects id="enlist">
    <SetResource resource="lane" value="{lane}"/>
    <SetResource resource="rankX" value="{target.x - x}"/>
    <SetResource resource="rankY" value="{target.y - y}"/>
  </Effects>

  <!-- Only basic attacks hurt a building, and nothing controls or moves it. It is tougher while no creep is near, and
       weakens with age, so that matches end. -->
  <State id="Standing" flags="Building Immune"/>
  <Buff id="masonry" hidden="true">
    <Immunity level="1000"/>
    <OnDamage when="incoming"
              amount="{isAttack() ? amount * (other.has(Creep) or enemiesWith(900, Creep) ? 1 : 0.4) * max(0.5, age / tickRate / 600) : 0}"/>
  </Buff>
  <UnitType id="tower" base="Standing" flags="Building" radius="80" solid="true" weapons="ballista" buffs="masonry experience_bounty_rule"
            corpse="1s" maxStates="3" maxBuffs="5" maxBuffValues="2" maxQueuedOrders="0" maxTargets="0">
    <!-- The nearest creep, and a hero only when there is none. -->
    <Acquire idle="true" every="0.5s" lacks="Monster" prefer="distance(target) + (target.has(Hero) ? 1000 : 0)"/>
    <OnDeath>
      <ForEach team="enemy" has="Hero" life="any" includeUntargetable="true"><AddResource resource="gold" amount="{goldBounty}"/></ForEach>
    </OnDeath>
    <Text lang="en" name="Tower" tooltip="Shoots creeps first, unless a hero hurts a hero near it. Its fall pays the whole enemy team."/>
    <Text lang="zh" name="防御塔" tooltip="优先攻击小兵，但会转而攻击在塔下伤害英雄的敌人。被摧毁时敌方全队获得金币。"/>
    <Meta icon="stone-tower"/>
  </UnitType>
  <UnitType id="inner_tower" extends="tower">
    <OnDeath>
      <ForEach types="gate" team="enemy" includeUntargetable="true" where="target.lane == round(y / 2000)"><ApplyBuff buff="breakthrough"/></ForEach>
    </OnDeath>
    <Text lang="en" name="Inner tower" tooltip="When it falls, a champion joins each enemy wave on this lane."/>
    <Text lang="zh" name="内塔" tooltip="被摧毁后，该路的每波敌方小兵都会带上一名勇士。"/>
    <Meta icon="guarded-tower"/>
  </UnitType>
  <UnitType id="throne" extends="tower" radius="150" corpse="">
    <OnDeath><ForEach types="referee" includeUntargetable="true"><Signal signal="throneFell" amount="{3 - team}"/></ForEach></OnDeath>
    <Text lang="en" name="Throne" tooltip="The team whose throne falls has lost."/>
    <Text lang="zh" name="王座" tooltip="王座被摧毁的一方落败。"/>
    <Meta icon="stone-throne"/>
  </UnitType>

  <Weapon id="ballista" cycle="1.1s" range="700" state="Attacking"><Shot projectile="bolt"/></Weapon>
  <Projectile id="bolt" speed="1400" homing="true" dodgeable="false" overWalls="true">
    <OnHit><Damage amount="{attackDamage + (target.has(Hero) ? 0.04 * target.maxHealth : 0)}" type="physical"/></OnHit>
  </Projectile>

  <UnitType id="fountain" extends="fixture" buffs="spring_water">
    <Text lang="en" name="Fountain" tooltip="Heals its own heroes, and burns the enemy's."/>
    <Text lang="zh" name="泉水" tooltip="治疗己方英雄，灼烧敌方英雄。"/>
    <Meta icon="fountain"/>
  </UnitType>
  <!-- The pulse opens the shop too, for less than the aura of `shopkeeper` would cost. -->
  <Buff id="spring_water" hidden="true">
    <Every period="0.5s">
      <ForEach at="self" radius="{shopRadius}" team="ally" has="Hero"><ApplyBuff buff="near_shop" duration="0.6s"/></ForEach>
      <ForEach at="self" radius="450" has="Hero">
        <If test="ally(target)">
          <Heal amount="{0.08 * target.maxHealth}"/>
          <AddResource resource="mana" amount="{0.08 * target.maxMana}"/>
          <Else><Damage amount="250" type="pure"/></Else>
        </If>
      </ForEach>
    </Every>
  </Buff>

  <!-- The match. The host raises `loaded` on the referee once every player is there. -->
  <State id="Loading"/>
  <State id="Intro"/>
  <State id="Battle"/>
  <State id="Result"/>
  <Machine id="match" initial="Loading" every="10s">
    <Transition from="Loading" on="loaded" goTo="Intro"/>
    <Transition from="Intro" after="3s" goTo="Battle">
      <ForEach types="gate" includeUntargetable="true"><ApplyBuff buff="mustering"/></ForEach>
      <ForEach has="Hero"><ApplyBuff buff="deployed"/></ForEach>
    </Transition>
    <Transition from="Battle" on="throneFell" goTo="Result"><EndMatch winner="{amount}"/><Run effects="ceasefire"/></Transition>
    <!-- Two thrones that fall on one tick make a draw. So does the clock, just short of 30 minutes. -->
    <Transition from="Result" on="throneFell"><EndMatch winner="{amount}"/></Transition>
    <Transition from="Battle" after="1790s" goTo="Result"><EndMatch/><Run effects="ceasefire"/></Transition>
  </Machine>
  <Effects id="ceasefire">
    <ForEach life="any" includeUntargetable="true"><RemoveBuff buff="mustering"/><RemoveBuff buff="deployed"/></ForEach>
  </Effects>
  <UnitType id="referee" extends="fixture" machines="match" maxStates="3"/>

  <!-- A hero's pay. Bots stay at home without it. -->
  <Buff id="deployed" dispel="none" persist="true" hidden="true">
    <Every period="2s"><AddResource resource="gold" amount="8"/><Signal signal="experienceGained" amount="5"/></Every>
  </Buff>
</Riposte>
