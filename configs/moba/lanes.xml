<!-- Creeps and buildings. Team 1 starts at negative x, team 2 at positive x, and each lane runs along one y. -->
<Riposte format="2" tickRate="30">
  <Include path="common.xml"/>

  <Signals>throneFell</Signals>

  <!-- The y of the unit's lane. -->
  <Resource id="lane" persist="true"/>

  <!-- Down the lane to the enemy's gate, and from there to its throne. Creeps and bots share this. -->
  <Effects id="advance">
    <If test="(team == 1 ? x : -x) &lt; 4500">
      <AttackMove x="{team == 1 ? 4600 : -4600}" y="{lane}"/>
      <Else><AttackMove x="{team == 1 ? 5800 : -5800}" y="0"/></Else>
    </If>
  </Effects>
  <Machine id="march" every="2s">
    <Transition when="not hasOrder"><Run effects="advance"/></Transition>
  </Machine>

  <UnitType id="creep" base="Idle" flags="Creep" radius="16" walkState="Run" machines="march"
            maxStates="6" maxBuffs="4" maxBuffValues="2" maxQueuedOrders="0" maxTargets="0">
    <Base attribute="moveSpeed" value="280"/>
    <Acquire range="500" every="0.5s"/>
  </UnitType>
  <UnitType id="footman" extends="creep" weapons="pike"><Base attribute="maxHealth" value="{480 + 20 * level}"/></UnitType>
  <UnitType id="archer" extends="creep" weapons="bow"><Base attribute="maxHealth" value="{290 + 10 * level}"/></UnitType>

  <Weapon id="pike" cycle="1.5s" windup="0.3s" range="100" state="Attacking">
    <Shot><Damage amount="{random(16, 22) + 2 * self.level}" type="physical"/></Shot>
  </Weapon>
  <Weapon id="bow" cycle="1.5s" windup="0.3s" range="450" state="Attacking"><Shot projectile="arrow"/></Weapon>
  <Projectile id="arrow" speed="900" homing="true">
    <OnHit><Damage amount="{random(20, 28) + 2 * level}" type="physical"/></OnHit>
  </Projectile>

  <!-- A gate cannot be attacked. It sends a wave down its lane for as long as it is mustering. -->
  <UnitType id="gate" base="Idle" flags="Untargetable" maxStates="2" maxBuffs="2" maxBuffValues="1" maxQueuedOrders="0" maxTargets="0"/>
  <Buff id="mustering" dispel="none">
    <OnApplied><Run effects="wave"/></OnApplied>
    <Every period="14s"><Run effects="wave"/></Every>
  </Buff>
  <!-- Creeps gain a level a minute. A gate with many in the field skips a wave, which bounds the number of units. -->
  <Effects id="wave">
    <If test="summons(footman) + summons(archer) &lt;= 21">
      <SetLevel level="{1 + floor(age / tickRate / 60)}"/>
      <Summon type="footman" level="{self.level}" distance="200" side="-90"><Run effects="enlist"/></Summon>
      <Summon type="footman" level="{self.level}" distance="200" side="-30"><Run effects="enlist"/></Summon>
      <Summon type="footman" level="{self.level}" distance="200" side="30"><Run effects="enlist"/></Summon>
      <Summon type="footman" level="{self.level}" distance="200" side="90"><Run effects="enlist"/></Summon>
      <Summon type="footman" level="{self.level}" distance="140" side="0"><Run effects="enlist"/></Summon>
      <Summon type="archer" level="{self.level}" distance="50" side="-60"><Run effects="enlist"/></Summon>
      <Summon type="archer" level="{self.level}" distance="50" side="0"><Run effects="enlist"/></Summon>
      <Summon type="archer" level="{self.level}" distance="50" side="60"><Run effects="enlist"/></Summon>
    </If>
  </Effects>
  <Effects id="enlist"><SetResource resource="lane" value="{target.y}"/></Effects>

  <!-- Only basic attacks hurt a building, and nothing controls or moves it. It weakens with age, so that matches end. -->
  <State id="Standing" flags="Building Immune"/>
  <Buff id="masonry" hidden="true">
    <Immunity level="1000"/>
    <OnDamage when="incoming" amount="{isAttack() ? amount * max(1, age / tickRate / 300) : 0}"/>
  </Buff>
  <UnitType id="tower" base="Standing" radius="80" weapons="ballista" buffs="masonry" corpse="1s"
            maxStates="3" maxBuffs="2" maxBuffValues="1" maxQueuedOrders="0" maxTargets="0">
    <Base attribute="maxHealth" value="3600"/>
    <Base attribute="armour" value="60"/>
    <!-- The nearest creep, and a hero only when there is none. -->
    <Acquire idle="true" every="0.5s" prefer="distance(target) + (target.has(Hero) ? 1000 : 0)"/>
  </UnitType>
  <UnitType id="throne" extends="tower" radius="150" corpse="">
    <Base attribute="maxHealth" value="5000"/>
    <OnDeath><ForEach types="referee" includeUntargetable="true"><Signal signal="throneFell" amount="{3 - team}"/></ForEach></OnDeath>
  </UnitType>

  <Weapon id="ballista" cycle="1.2s" range="700" state="Attacking"><Shot projectile="bolt"/></Weapon>
  <Projectile id="bolt" speed="1400" homing="true" dodgeable="false">
    <OnHit><Damage amount="140" type="physical"/></OnHit>
  </Projectile>

  <!-- The match. The host raises `loaded` on the referee once every player is there. -->
  <Signals>loaded</Signals>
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
  <UnitType id="referee" base="Idle" flags="Untargetable" machines="match" maxStates="3" maxBuffs="1" maxQueuedOrders="0" maxTargets="0"/>

  <!-- A hero's pay. Bots stay at home without it. -->
  <Buff id="deployed" dispel="none" persist="true" hidden="true">
    <Every period="5s"><AddResource resource="gold" amount="15"/></Every>
  </Buff>
</Riposte>
