<!-- Oriel, a mage who weaves three orbs into ten spells, and holds two of them at a time. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>

  <UnitType id="oriel" extends="hero" skills="frost_orb storm_orb ember_orb weave" weapons="wand"/>

  <!-- She holds the last three orbs. Frost weighs 0, storm 1 and ember 4, so each mix has a sum of its own. -->
  <Buff id="orb" stacking="independent" maxStacks="3" dispel="none" persist="true">
    <Var id="weight" value="{amount}"/>
    <Modifier attribute="armour" add="{amount == 0 ? 4 : 0}"/>
    <Modifier attribute="moveSpeed" percent="{amount == 1 ? 3 : 0}"/>
    <Modifier attribute="attackDamage" add="{amount == 4 ? 6 : 0}"/>
  </Buff>
  <Skill id="frost_orb" aim="none" refusedBy="NoCast" stealable="false"><ApplyBuff buff="orb" amount="0"/></Skill>
  <Skill id="storm_orb" extends="frost_orb"><ApplyBuff buff="orb" amount="1"/></Skill>
  <Skill id="ember_orb" extends="frost_orb"><ApplyBuff buff="orb" amount="4"/></Skill>

  <!-- The new spell takes slot 5 and moves the one there to slot 6. A spell keeps its cooldown while it is away. -->
  <Skill id="weave" aim="none" refusedBy="NoCast" if="stacks(orb) == 3" cooldown="5/4/3/2s" stealable="false">
    <Sequence>
      <Script code="sum := variable(orb, weight);
                    spell := sum == 0 ? cold_snap : sum == 1 ? mist_veil : sum == 2 ? cyclone_lance : sum == 3 ? mana_storm :
                             sum == 4 ? rime_field : sum == 5 ? shock_wave : sum == 6 ? quicken :
                             sum == 8 ? cinder_sprite : sum == 9 ? rolling_fire : sunfall"/>
      <SwapSkills slot="5" with="6" _skipIf="slotOf(spell) == 5"/>
      <GrantSkill skill="{spell}" slot="5"/>
    </Sequence>
  </Skill>

  <!-- Frost, frost, frost. -->
  <Skill id="cold_snap" state="Casting" aim="unit" range="750" cost="60" cooldown="20s">
    <Target team="enemy"/>
    <Hit flags="Spell"><ApplyBuff buff="cold_snap"/></Hit>
  </Skill>
  <Buff id="cold_snap" kind="debuff" duration="3/3.5/4/4.5s">
    <On signal="damageTaken" cooldown="0.8s"><Damage amount="20" type="magical"/><ApplyBuff buff="stun" duration="0.3s"/></On>
  </Buff>

  <!-- Frost, frost, storm. -->
  <Skill id="mist_veil" state="Casting" aim="none" cost="60" cooldown="30s"><ApplyBuff buff="mist_veil"/></Skill>
  <State id="Veiled" flags="Stealth" priority="-20"/>
  <Buff id="mist_veil" state="Veiled" duration="5s">
    <Modifier attribute="moveSpeed" percent="20"/>
    <On signal="shot" charges="1"/>
  </Buff>

  <!-- Frost, storm, storm. -->
  <Skill id="cyclone_lance" state="Casting" aim="direction" range="1200" cost="70" cooldown="25s">
    <Launch projectile="cyclone_lance"/>
  </Skill>
  <Projectile id="cyclone_lance" speed="1000" range="1200" radius="120" pierce="16">
    <OnHit><Hit flags="Spell"><Damage amount="60/90/120/150" type="magical"/><ApplyBuff buff="knock_up" duration="1.2s"/></Hit></OnHit>
  </Projectile>

  <!-- Storm, storm, storm. -->
  <Skill id="mana_storm" state="Casting" aim="point" range="900" cost="70" cooldown="25s"><CreateZone zone="mana_storm"/></Skill>
  <Zone id="mana_storm" radius="500" duration="2s" team="enemy" has="Hero" maxUnits="5">
    <OnEnd>
      <ForEach radius="500" team="enemy" has="Hero">
        <Damage amount="{0.6 * min(target.mana, byLevel(100, 175, 250, 325))}" type="magical"/>
        <AddResource resource="mana" amount="{-byLevel(100, 175, 250, 325)}"/>
      </ForEach>
    </OnEnd>
  </Zone>

  <!-- Frost, frost, ember. -->
  <Skill id="rime_field" state="Casting" aim="direction" range="250" cost="70" cooldown="22s"><CreateZone zone="rime_field"/></Skill>
  <Zone id="rime_field" shape="across" length="900" width="160" team="enemy" duration="5s" period="1s">
    <OnPulse><Damage amount="20/30/40/50" type="magical"/><ApplyBuff buff="slow" amount="60"/></OnPulse>
  </Zone>

  <!-- Frost, storm, ember. -->
  <Skill id="shock_wave" state="Casting" aim="direction" range="700" cost="90" cooldown="30s">
    <ForEach shape="cone" radius="700" angle="45" team="enemy">
      <Hit flags="Spell">
        <Damage amount="60/100/140/180" type="magical"/>
        <Knockback distance="200" duration="0.4s" state="Displaced"/>
        <ApplyBuff buff="disarm" duration="2s"/>
      </Hit>
    </ForEach>
  </Skill>

  <!-- Storm, storm, ember. -->
  <Skill id="quicken" state="Casting" aim="unit" range="650" cost="50" cooldown="17s">
    <Target team="ally" lacks="Building"/>
    <ApplyBuff buff="quicken"/>
  </Skill>
  <Buff id="quicken" duration="8s"><Modifier attribute="attackSpeed" percent="25/40/55/70"/></Buff>

  <!-- Frost, ember, ember. -->
  <Skill id="cinder_sprite" state="Casting" aim="none" cost="60" cooldown="30s">
    <Summon type="cinder_sprite" distance="100" duration="20s" limit="1"/>
  </Skill>
  <UnitType id="cinder_sprite" extends="archer" machines=""><Acquire range="700" every="0.5s" idle="true"/></UnitType>

  <!-- Storm, ember, ember. -->
  <Skill id="rolling_fire" state="Casting" aim="direction" range="900" cost="100" cooldown="35s">
    <Launch projectile="rolling_fire"/>
  </Skill>
  <Projectile id="rolling_fire" speed="450" range="900" radius="180" pierce="16">
    <OnHit><Hit flags="Spell"><Damage amount="80/120/160/200" type="magical"/><ApplyBuff buff="burning"/></Hit></OnHit>
  </Projectile>
  <Buff id="burning" kind="debuff" duration="3s"><Every period="1s"><Damage amount="15/25/35/45" type="magical"/></Every></Buff>

  <!-- Ember, ember, ember. It reaches anywhere. -->
  <Skill id="sunfall" state="Casting" aim="point" cost="90" cooldown="25s"><CreateZone zone="sunfall"/></Skill>
  <Zone id="sunfall" radius="175" duration="1.7s" team="enemy" has="Hero" maxUnits="5">
    <OnEnd><ForEach radius="175" team="enemy"><Damage amount="120/200/280/360" type="pure"/></ForEach></OnEnd>
  </Zone>

  <UnitType id="oriel_bot" extends="oriel" machines="oriel_bot caster_shopping"/>
  <Machine id="oriel_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(skillIn(5), target)"><Cast skill="{skillIn(5)}" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="canCast(skillIn(6), target)"><Cast skill="{skillIn(6)}" target="target"/></Transition>
    <Transition from="Fighting" target="self" when="canCast(quicken, target)"><Cast skill="quicken" target="target"/></Transition>
    <!-- With nothing left to cast, she draws an orb at random and weaves what comes of it. -->
    <Transition from="Fighting Laning" when="not has(NoCast) and not cooldown(weave) and not (ready(skillIn(5)) and ready(skillIn(6)))">
      <Cast skill="{skillIn(1 + floor(random(0, 3)))}"/>
      <If test="stacks(orb) == 3"><Cast skill="weave"/></If>
    </Transition>
  </Machine>
</Riposte>
