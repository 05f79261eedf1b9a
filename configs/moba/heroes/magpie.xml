<!-- Magpie, a mage who steals spells. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Include path="../../abilities/toad_curse.xml"/>

  <!-- He has energy, and room for many buffs, for the sake of what he may steal. -->
  <UnitType id="magpie" extends="hero" skills="arc_bolt hoist toad_curse pilfer" weapons="wand" maxBuffs="64" maxBuffValues="80">
    <Base attribute="maxEnergy" value="200"/>
  </UnitType>

  <Skill id="arc_bolt" state="Casting" aim="unit" range="700" cost="70" cooldown="14/12/10/8s">
    <Target team="enemy" lacks="Building"/>
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="arc_bolt"/></Sequence>
  </Skill>
  <Projectile id="arc_bolt" speed="1800" homing="true" bounces="4" bounceRange="440" lacks="Building">
    <OnHit><Hit flags="Spell"><Damage amount="{byLevel(90, 130, 170, 210) * (1.1 - 0.1 * stacks)}" type="magical"/></Hit></OnHit>
  </Projectile>

  <Skill id="hoist" state="Casting" aim="unit" range="600" cost="80" cooldown="22/20/18/16s">
    <Target team="enemy" lacks="Building"/>
    <Hit flags="Spell"><Pull gap="200" duration="1s" height="150" state="Displaced"/></Hit>
  </Skill>

  <!-- Takes the last spell that an enemy cast, at its level, into slot 5. Items cannot be stolen. -->
  <Skill id="pilfer" state="Casting" aim="unit" range="1000" cost="25" cooldown="26/22/18/14s" stealable="false"
         if="target.lastCast != none and slotOf(target.lastCast) == 0">
    <Target team="enemy" has="Hero"/>
    <GrantSkill target="self" skill="{target.lastCast}" level="{target.lastCastLevel}" slot="5"/>
  </Skill>

  <UnitType id="magpie_bot" extends="magpie" machines="magpie_bot caster_shopping"/>
  <Machine id="magpie_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(skillIn(5), target) and distance(target) &lt; 500">
      <Cast skill="{skillIn(5)}" target="target"/>
    </Transition>
    <Transition from="Fighting" target="self" when="canCast(skillIn(5), target) and not canCast(skillIn(5), foe)">
      <Cast skill="{skillIn(5)}" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(pilfer, target)"><Cast skill="pilfer" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="canCast(toad_curse, target) and not target.has(Control)">
      <Cast skill="toad_curse" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(hoist, target) and not target.has(Control)">
      <Cast skill="hoist" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(arc_bolt, target)"><Cast skill="arc_bolt" target="target"/></Transition>
  </Machine>
</Riposte>
