<!-- The rules of the three programs and of the host recordings. Escalate, ChargeUp and tally are the host's. -->
<Riposte format="1" tickRate="30">
  <Flags>Move Cast Stun Root</Flags>
  <Signals>alarm</Signals>
  <Buttons>punch</Buttons>
  <State id="Idle" animation="idle"/>
  <State id="Run" flags="Move" priority="10" conflicts="Stun Root"/>
  <State id="Reloading" priority="20" conflicts="Stun" onConflict="suspend"/>
  <State id="Dashing" priority="25" conflicts="Root" onConflict="suspend"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="Stun" animation="cast"/>
  <State id="Flung" priority="70"/>
  <State id="Stunned" flags="Stun" priority="80" animation="reel"/>
  <State id="Rooted" flags="Root" priority="-1" force="50" duration="20t"/>
  <State id="Waving" priority="3" duration="10t" behaviour="tally"/>
  <State id="Patrol" priority="1"/>
  <State id="Alert" priority="2"/>
  <DamageType id="pure"/>
  <Wall x1="1000" y1="-100" x2="1050" y2="100"/>

  <Buff id="stun" kind="debuff" state="Stunned" duration="1s"/>
  <Buff id="ward" duration="2s" stacking="stack" maxStacks="3" hidden="true">
    <Modifier attribute="moveSpeed" add="10"/>
  </Buff>
  <Buff id="barrier" duration="2s"><Shield amount="50"/></Buff>
  <Buff id="mark" kind="debuff" duration="40t">
    <Var id="stored"/>
    <Every period="7t"><Damage amount="{random(1, 9)}" type="pure"/></Every>
    <On signal="damageTaken"><Script code="stored += amount"/></On>
    <OnExpired><Damage amount="{0.5 * stored}" type="pure"/></OnExpired>
  </Buff>
  <Buff id="inspired"><Modifier attribute="attackSpeed" percent="15"/></Buff>
  <Buff id="banner"><Aura buff="inspired" radius="400" team="ally" linger="0.5s"/></Buff>

  <Projectile id="dart" speed="300" radius="5" homing="true"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Projectile id="lance" speed="300" range="900" radius="40" pierce="5"><OnHit><Damage amount="3"/></OnHit></Projectile>
  <Zone id="embers" radius="50" team="enemy" duration="2s" period="0.5s"><OnPulse><Damage amount="1"/></OnPulse></Zone>

  <Effects id="hurt"><Damage amount="{amount}"/></Effects>
  <Effects id="conjure">
    <Launch projectile="dart"/>
    <CreateZone zone="embers"/>
    <Summon type="wolf" duration="2s"/>
  </Effects>
  <Effects id="pierce"><Launch projectile="lance"/></Effects>
  <Effects id="tackle"><Dash at="target" follow="true" gap="50" speed="300" state="Dashing"/></Effects>
  <Effects id="fling"><Knockback distance="200" duration="1s" height="60" state="Flung"/></Effects>
  <Effects id="win"><EndMatch winner="1"/></Effects>

  <Skill id="bolt" state="Casting" aim="unit" range="600" cooldown="2s" cost="10">
    <Value id="damage" amount="20/40"/>
    <Sequence>
      <ChargeUp for="6t"/><Commit/><Damage amount="{damage}"/><Escalate by="5" with="hurt"/><ApplyBuff buff="stun"/>
    </Sequence>
  </Skill>
  <Skill id="volley" aim="point" charges="2" cooldown="3s">
    <Sequence>
      <Commit/>
      <Script code="total := 0"/>
      <Repeat num_cycles="5"><SubTree ID="Pulse" power="2" dealt="{total}"/></Repeat>
      <Heal target="self" amount="{total}"/>
    </Sequence>
  </Skill>
  <BehaviorTree ID="Pulse">
    <Sequence><Sleep msec="200"/><Script code="dealt += power"/></Sequence>
  </BehaviorTree>

  <Weapon id="rifle" fireMode="auto" rpm="300" magSize="10" reserve="30" range="2000">
    <Reload total="1s" commit="0.5s" state="Reloading"/>
    <Aim time="0.2s" moveFactor="0.5"/>
    <Recoil perShot="0.5" max="3" recovery="1" delay="1s"/>
    <Clip motion="tacticalReload" view="first" key="reload_1p" length="2s"/>
    <Shot><Damage amount="3"/></Shot>
  </Weapon>
  <Weapon id="pistol" rpm="300" range="2000"><Shot delivery="report"><Damage amount="7"/></Shot></Weapon>

  <Action id="jab" frames="13" animation="jab">
    <Command keys="punch"/>
    <Cancel tags="idle"/>
    <AttackBox frames="4..6" x="30..90" y="-10..10" z="120..150" damage="30" hitStop="5t"/>
  </Action>

  <Machine id="guard" initial="Patrol">
    <Transition on="alarm" push="Alert"/>
    <Transition from="Alert" after="20t" return="true"/>
  </Machine>

  <UnitType id="wolf" base="Idle"/>
  <UnitType id="guard" base="Idle" machines="guard" buffs="banner" respawn="1s"/>
  <UnitType id="boxer" base="Idle" actions="jab"><HurtBox x="-30..30" y="-30..30" z="0..170"/></UnitType>
  <UnitType id="hero" base="Idle" radius="20" walkState="Run" skills="bolt volley" weapons="rifle pistol">
    <Base attribute="maxHealth" value="1000"/>
    <Base attribute="maxMana" value="300"/>
    <Base attribute="moveSpeed" value="300"/>
  </UnitType>
</Riposte>
