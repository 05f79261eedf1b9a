<!-- Vesper, a gunner who counts to four. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Include path="../../abilities/open_veins.xml"/>

  <UnitType id="vesper" extends="hero" skills="skipping_shell long_shot snare_bloom open_veins" weapons="quartet"/>

  <!-- Four shots and a reload. The rate is fixed, and attack speed multiplies the damage instead. -->
  <Weapon id="quartet" cycle="1.2s" speed="1" windup="0.2s" range="550" magSize="4" endlessReserve="true" autoReload="true"
          state="Attacking">
    <Reload total="2.5s" state="Reloading"/>
    <Shot projectile="bullet"/>
    <Shot projectile="last_bullet" when="weapon.ammo == 1"/>
  </Weapon>
  <Projectile id="bullet" speed="2400" homing="true">
    <OnHit><Damage amount="{attackDamage * attackSpeed}" type="physical"/></OnHit>
  </Projectile>
  <Projectile id="last_bullet" speed="2400" homing="true">
    <OnHit>
      <Damage amount="{1.5 * attackDamage * attackSpeed + (target.has(Building) ? 0 : 0.15 * (target.maxHealth - target.health))}"
              type="physical"/>
    </OnHit>
  </Projectile>

  <!-- Hits harder with each bounce. -->
  <Skill id="skipping_shell" state="Casting" aim="unit" range="550" cost="45" cooldown="8/7/6/5s">
    <Target team="enemy" lacks="Building"/>
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="skipping_shell"/></Sequence>
  </Skill>
  <Projectile id="skipping_shell" speed="900" homing="true" bounces="3" bounceRange="450" lacks="Building">
    <OnHit><Hit flags="Spell"><Damage amount="{byLevel(60, 85, 110, 135) * (0.8 + 0.2 * stacks)}" type="physical"/></Hit></OnHit>
  </Projectile>

  <!-- Roots the first hero on the line, if that one is already under control of any kind. -->
  <Skill id="long_shot" state="Casting" aim="direction" range="2000" cost="60" cooldown="12s">
    <Sequence>
      <Wait time="0.7s"/>
      <Commit/>
      <ForEach shape="line" width="90" team="enemy" has="Hero" count="1">
        <Hit flags="Spell">
          <Damage amount="70/110/150/190" type="physical"/>
          <If test="target.has(Control)"><ApplyBuff buff="root" duration="1.25/1.5/1.75/2s"/></If>
        </Hit>
      </ForEach>
    </Sequence>
  </Skill>

  <Skill id="snare_bloom" state="Casting" aim="point" range="750" cost="30" charges="2" cooldown="24/21/18/15s" interval="2s">
    <CreateZone zone="snare_bloom"/>
  </Skill>
  <Zone id="snare_bloom" radius="200" team="enemy" duration="2s">
    <OnEnter><ApplyBuff buff="slow" amount="35" duration="2s"/></OnEnter>
    <OnEnd><ForEach radius="200" team="enemy"><Damage amount="50/90/130/170" type="magical"/></ForEach></OnEnd>
  </Zone>

  <UnitType id="vesper_bot" extends="vesper" machines="vesper_bot striker_shopping"/>
  <Machine id="vesper_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(open_veins, target)"><Cast skill="open_veins" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="canCast(long_shot, target) and target.has(Control)">
      <Cast skill="long_shot" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(skipping_shell, target)">
      <Cast skill="skipping_shell" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(snare_bloom, target)"><Cast skill="snare_bloom" target="target"/></Transition>
  </Machine>
</Riposte>
