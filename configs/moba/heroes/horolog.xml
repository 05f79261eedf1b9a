<!-- Horolog, who stops time and turns it back. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>

  <!-- Each wound that he remembers is a buff. -->
  <UnitType id="horolog" extends="hero" skills="backstep drag_hours stutter still_sphere" maxBuffs="64" maxBuffValues="80"/>

  <!-- A dash that undoes the damage of the last two seconds. -->
  <Skill id="backstep" aim="point" range="650" clamp="true" refusedBy="NoCast NoMove" cost="40" cooldown="20/16/12/8s"
         passive="long_memory">
    <Sequence>
      <Heal amount="{variable(fresh_wound, lost)}"/>
      <RemoveBuff buff="fresh_wound"/>
      <Dash speed="2400" state="Dashing" overWalls="true"/>
    </Sequence>
  </Skill>
  <Buff id="long_memory" dispel="none" hidden="true"><On signal="damageTaken"><ApplyBuff buff="fresh_wound"/></On></Buff>
  <Buff id="fresh_wound" duration="2s" stacking="independent" maxStacks="36" dispel="none" hidden="true">
    <Var id="lost" value="{amount}"/>
  </Buff>

  <Skill id="drag_hours" state="Casting" aim="none" cost="70" cooldown="28/24/20/16s">
    <ForEach radius="600" team="enemy" has="Hero"><Hit flags="Spell"><ApplyBuff buff="drag_hours"/></Hit></ForEach>
  </Skill>
  <Buff id="drag_hours" extends="control" state="Slowed" duration="5/6/7/8s">
    <Modifier attribute="moveSpeed" percent="-20" group="slow"/>
    <Modifier attribute="attackSpeed" percent="-30"/>
  </Buff>

  <Skill id="stutter" passive="stutter"/>
  <Buff id="stutter" dispel="none">
    <On signal="hit" attacks="only" chance="0.12/0.16/0.2/0.24">
      <Damage amount="40" type="magical" target="other"/>
      <ApplyBuff buff="stun" duration="0.5s" target="other"/>
    </On>
  </Buff>

  <!-- Freezes friend and foe, but not its caster. Its pierce passes every immunity but a building's, and its force
       an unstoppable charge. -->
  <Skill id="still_sphere" state="Casting" aim="point" range="500" cost="150" cooldown="140/130/120/110s">
    <Sequence><Wait time="0.3s"/><Commit/><CreateZone zone="still_sphere"/></Sequence>
  </Skill>
  <Zone id="still_sphere" radius="400" duration="3/3.5/4/4.5s" includeSelf="false">
    <OnEnter><ApplyBuff buff="stopped_in_time"/></OnEnter>
    <OnLeave><RemoveBuff buff="stopped_in_time" from="source"/></OnLeave>
  </Zone>
  <State id="StoppedInTime" extends="Disabled" conflicts="" priority="95" force="95"/>
  <Buff id="stopped_in_time" kind="debuff" state="StoppedInTime" perSource="true" pierce="100" dispel="none"/>

  <UnitType id="horolog_bot" extends="horolog" machines="horolog_bot striker_shopping"/>
  <Machine id="horolog_bot" extends="bot">
    <Transition from="Fighting Retreating" when="variable(fresh_wound, lost) > 0.12 * maxHealth and ready(backstep)">
      <Cast skill="backstep" x="{team == 1 ? x - 300 : x + 300}" y="{y}"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(still_sphere, target) and target.enemiesWith(400, Hero) &lt;= target.alliesWith(400, Hero) + 1">
      <Cast skill="still_sphere" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(drag_hours, target) and distance(target) &lt; 500">
      <Cast skill="drag_hours" target="target"/>
    </Transition>
  </Machine>
</Riposte>
