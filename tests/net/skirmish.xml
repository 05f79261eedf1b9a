<!-- Ten heroes who cast, shoot, summon and keep secrets, for the tests of sessions. -->
<Riposte format="1" tickRate="30">
  <Flags>Move Cast Stun Magic</Flags>
  <State id="Idle"/>
  <State id="Run" flags="Move" priority="10" conflicts="Stun"/>
  <State id="Reloading" priority="20" conflicts="Stun"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <State id="Scheming" priority="-1"/>
  <DamageType id="keen" critChance="0.5" critMultiplier="2"/>

  <Buff id="stun" kind="debuff" state="Stunned" duration="0.4s"/>
  <Buff id="fever" duration="1s"><Every period="0.2s"><Damage amount="{random(1, 9)}" type="keen"/></Every></Buff>
  <Buff id="scheme" hidden="true" state="Scheming" duration="5s"><Every period="0.5s"><Heal amount="1"/></Every></Buff>
  <Buff id="inspired"><Modifier attribute="moveSpeed" add="10"/></Buff>
  <Buff id="banner"><Aura buff="inspired" radius="150" team="ally"/></Buff>
  <Projectile id="dart" speed="900" homing="true"><OnHit><Damage amount="10" type="keen"/></OnHit></Projectile>

  <Skill id="bolt" state="Casting" cooldown="2s" cost="10">
    <Sequence><Wait time="0.2s"/><Commit/><Damage amount="20"/><ApplyBuff buff="stun"/></Sequence>
  </Skill>
  <Skill id="rage" state="Casting" cooldown="1s" cost="10">
    <Sequence><Wait time="0.2s"/><Commit/><ApplyBuff buff="fever" target="self"/></Sequence>
  </Skill>
  <Skill id="throw" cooldown="1s"><Launch projectile="dart"/></Skill>
  <Skill id="plot" cooldown="3s"><ApplyBuff buff="scheme" target="self"/></Skill>
  <Skill id="call" cooldown="2s"><Summon type="wolf" duration="1s"/></Skill>

  <Weapon id="rifle" fireMode="auto" rpm="300" magSize="17" reserve="91" range="2000">
    <Reload total="0.8s" commit="0.5s" state="Reloading"/>
    <Shot><Damage amount="3" type="keen"/></Shot>
  </Weapon>

  <UnitType id="wolf" base="Idle"/>
  <UnitType id="hero" base="Idle" walkState="Run" skills="bolt rage throw plot call" weapons="rifle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>

  <Scenario ticks="60" seed="7" maxUnits="32">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="300"/>
    <Unit id="c" type="hero" team="1" y="100"/><Unit id="d" type="hero" team="2" x="300" y="100"/>
    <Unit id="e" type="hero" team="1" y="200"/><Unit id="f" type="hero" team="2" x="300" y="200"/>
    <Unit id="g" type="hero" team="1" y="300"/><Unit id="h" type="hero" team="2" x="300" y="300"/>
    <Unit id="i" type="hero" team="1" y="400"/><Unit id="j" type="hero" team="2" x="300" y="400"/>
    <At tick="20" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="26" unit="b" current="Stunned" that="health == 980"/>
  </Scenario>
</Riposte>
