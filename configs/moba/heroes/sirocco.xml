<!-- Sirocco, a swordsman who fights with the wind. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>

  <UnitType id="sirocco" extends="hero" skills="gust_thrust wind_wall slipstream sky_sever">
    <Base attribute="maxHealth" value="{1050 + 150 * level}"/>
    <Base attribute="attackSpeed" value="{0.92 + 0.08 * level}"/>
  </UnitType>

  <!-- Two thrusts that hit gather a storm, and the third lets it loose. Attack speed hurries the cooldown. -->
  <Skill id="gust_thrust" state="Casting" aim="direction" range="450" cooldown="4s" cooldownRate="{attackSpeed}">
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
  </Skill>
  <Buff id="gathering_storm" duration="10s" stacking="stack" maxStacks="2" dispel="none"/>
  <Effects id="gust_cut"><Damage amount="{byLevel(20, 45, 70, 95) + attackDamage}" type="physical"/></Effects>
  <Projectile id="whirlwind" speed="1200" range="1000" radius="60" pierce="16">
    <OnHit><Hit flags="Spell"><Run effects="gust_cut"/><ApplyBuff buff="knock_up"/></Hit></OnHit>
  </Projectile>

  <Skill id="wind_wall" state="Casting" aim="direction" range="200" cooldown="26/24/22/20s">
    <CreateZone zone="wind_wall"/>
  </Skill>
  <Zone id="wind_wall" shape="across" length="300/350/400/450" width="30" duration="4s" intercepts="enemy" maxUnits="1"/>

  <!-- A dash of fixed length through an enemy, which he cannot pass through again for a while. -->
  <Skill id="slipstream" aim="unit" range="450" refusedBy="NoCast NoMove Cast" cooldown="0.5s" if="not target.stacks(slipped)">
    <Target team="enemy" lacks="Building"/>
    <Sequence>
      <Hit flags="Spell"><Damage amount="60/70/80/90" type="magical"/></Hit>
      <ApplyBuff buff="slipped"/>
      <Dash at="target" distance="450" speed="1200" state="Dashing"/>
    </Sequence>
  </Skill>
  <Buff id="slipped" kind="debuff" duration="10/9/8/7s" pierce="100" dispel="none"/>

  <!-- Needs an airborne enemy, whoever threw it, and keeps all those around it up for a second more. -->
  <Skill id="sky_sever" state="Casting" aim="unit" range="1200" cooldown="70/60/50/40s">
    <Target team="enemy" has="Airborne"/>
    <Sequence>
      <Teleport from="target" at="self" distance="100" overWalls="true"/>
      <ForEach at="target" radius="400" team="enemy" has="Airborne">
        <Hit flags="Spell">
          <ApplyBuff buff="knock_up" duration="{target.motionLeft + 1}s"/>
          <Damage amount="{byLevel(150, 200, 250, 300) + attackDamage}" type="physical"/>
        </Hit>
      </ForEach>
      <Wait time="1s"/>
    </Sequence>
  </Skill>

  <UnitType id="sirocco_bot" extends="sirocco" machines="sirocco_bot striker_shopping"/>
  <Machine id="sirocco_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(sky_sever, target)">
      <Cast skill="sky_sever" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(gust_thrust, target) and distance(target) &lt; 450">
      <Cast skill="gust_thrust" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(wind_wall, target) and distance(target) > 300">
      <Cast skill="wind_wall" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(slipstream, target) and distance(target) > 250">
      <Cast skill="slipstream" target="target"/>
    </Transition>
    <Transition from="Laning" target="attackTarget" when="ready(gust_thrust) and stacks(gathering_storm) &lt; 2">
      <Cast skill="gust_thrust" target="target"/>
    </Transition>
  </Machine>
</Riposte>
