<!-- Nerys, a warden who keeps her allies alive and free. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Include path="../../abilities/gloom_ward.xml"/>
  <Include path="../../abilities/last_breath.xml"/>

  <UnitType id="nerys" extends="hero" skills="briar_bind night_mantle gloom_ward last_breath" weapons="wand"/>

  <Skill id="briar_bind" state="Casting" aim="direction" range="1100" cost="55" cooldown="10s">
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="briar_bind"/></Sequence>
  </Skill>
  <Projectile id="briar_bind" speed="1200" range="1100" radius="50" lacks="Building">
    <OnHit>
      <Hit flags="Spell"><Damage amount="80/135/190/245" type="magical"/><ApplyBuff buff="root" duration="1.5/1.75/2/2.25s"/></Hit>
    </OnHit>
  </Projectile>

  <!-- Absorbs magical damage, and refuses control for as long as it holds: the hit that breaks it is still refused. -->
  <Skill id="night_mantle" aim="unit" range="800" refusedBy="NoCast" cost="80" cooldown="24/22/20/18s">
    <Target team="ally" has="Hero"/>
    <ApplyBuff buff="night_mantle"/>
  </Skill>
  <Buff id="night_mantle" state="Immune" duration="5s">
    <Shield amount="100/150/200/250" types="magical"/>
    <Immunity flags="Control"/>
  </Buff>

  <UnitType id="nerys_bot" extends="nerys" machines="nerys_bot caster_shopping"/>
  <Machine id="nerys_bot" extends="bot">
    <Transition from="Retreating" target="self" when="canCast(last_breath, target) and health &lt; 0.25 * maxHealth">
      <Cast skill="last_breath" target="target"/>
    </Transition>
    <Transition from="Fighting" target="weakestAllyWith(700, Hero)" when="canCast(last_breath, target) and target.health &lt; 0.3 * target.maxHealth">
      <Cast skill="last_breath" target="target"/>
    </Transition>
    <Transition from="Fighting" target="weakestAllyWith(550, Hero) ? weakestAllyWith(550, Hero) : self"
                when="canCast(gloom_ward, target) and target.health &lt; 0.5 * target.maxHealth">
      <Cast skill="gloom_ward" target="target"/>
    </Transition>
    <Transition from="Fighting" target="unit(foe).attackTarget" when="canCast(night_mantle, target)">
      <Cast skill="night_mantle" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(briar_bind, target)"><Cast skill="briar_bind" target="target"/></Transition>
  </Machine>
</Riposte>
