<!-- Umber, an assassin who runs on energy and fights beside his shadows. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>

  <UnitType id="umber" extends="hero" skills="razor_star living_shade dusk_slash doom_mark" buffs="career shadow_master"
            maxCasts="6">
    <Base attribute="maxMana" value="0"/>
    <Base attribute="maxEnergy" value="200"/>
  </UnitType>

  <UnitType id="shade" base="Idle" flags="Untargetable" maxStates="1" maxBuffs="1" maxBuffValues="1" maxQueuedOrders="0" maxTargets="0"/>
  <UnitType id="doom_shade" extends="shade"/>
  <Buff id="shadow_master" hidden="true">
    <On signal="cast" skills="razor_star dusk_slash">
      <ForEach owned="true" includeUntargetable="true" as="proxy"><EchoCast/></ForEach>
    </On>
  </Buff>

  <!-- Aimed at a point, so that the stars of his shadows cross there. -->
  <Skill id="razor_star" state="Casting" aim="point" range="900" clamp="true" resource="energy" cost="60" cooldown="6s">
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="razor_star"/></Sequence>
  </Skill>
  <Projectile id="razor_star" speed="1700" range="900" radius="40" pierce="8">
    <OnHit><Hit flags="Spell"><Damage amount="{byLevel(80, 115, 150, 185) * (stacks == 1 ? 1 : 0.6)}" type="physical"/></Hit></OnHit>
  </Projectile>

  <!-- Cast again, it swaps him with the shadow. -->
  <Skill id="living_shade" aim="point" range="650" clamp="true" refusedBy="NoCast" resource="energy" cost="40"
         cooldown="20/18/16/14s">
    <Sequence>
      <Summon type="shade" duration="5s" overWalls="true" endsWithOwner="true"/>
      <Recast within="5s" aim="none" refusedBy="NoMove" if="summons(shade)"/>
      <Swap target="lastSummon(shade)" overWalls="true"/>
    </Sequence>
  </Skill>

  <Skill id="dusk_slash" state="Casting" aim="none" resource="energy" cost="50" cooldown="5s">
    <ForEach radius="290" team="enemy">
      <Hit flags="Spell"><Damage amount="65/90/115/140" type="physical"/><ApplyBuff buff="slow" duration="1.5s"/></Hit>
    </ForEach>
  </Skill>

  <!-- He leaves a shadow, appears behind the target and marks it. Cast again, it takes him back. -->
  <Skill id="doom_mark" aim="unit" range="625" refusedBy="NoCast NoMove" cooldown="100/90/80/70s">
    <Target team="enemy" has="Hero"/>
    <Sequence>
      <Summon type="doom_shade" at="self" duration="6s" endsWithOwner="true"/>
      <Teleport from="target" at="self" distance="-100" overWalls="true"/>
      <Dodge target="self"/>
      <Hit flags="Spell"><ApplyBuff buff="doom_mark"/></Hit>
      <Recast within="6s" aim="none" refusedBy="NoMove" if="summons(doom_shade)"/>
      <Swap target="lastSummon(doom_shade)" overWalls="true"/>
    </Sequence>
  </Skill>
  <!-- It counts health lost, which armour has already reduced, so the repeat is pure. -->
  <Buff id="doom_mark" kind="debuff" duration="3s" perSource="true" dispel="none">
    <Var id="suffered"/>
    <On signal="damageTaken" if="other == source"><Script code="suffered += amount"/></On>
    <OnExpired><Damage amount="{suffered * byLevel(0.25, 0.35, 0.45, 0.55)}" type="pure"/></OnExpired>
  </Buff>

  <UnitType id="umber_bot" extends="umber" machines="umber_bot striker_shopping"/>
  <Machine id="umber_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(doom_mark, target) and not casting(doom_mark)">
      <Cast skill="doom_mark" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(living_shade, target) and (not casting(living_shade) or distance(target) > 400)">
      <Cast skill="living_shade" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(razor_star, target)"><Cast skill="razor_star" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="canCast(dusk_slash, target) and distance(target) &lt; 290">
      <Cast skill="dusk_slash" target="target"/>
    </Transition>
    <Transition from="Retreating" target="self" when="canCast(doom_mark, target) and casting(doom_mark)">
      <Cast skill="doom_mark" target="target"/>
    </Transition>
  </Machine>
</Riposte>
