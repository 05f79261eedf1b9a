<!-- Morrow, a witch of bad dreams. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Include path="../../abilities/night_grasp.xml"/>
  <Include path="../../abilities/rime_shackle.xml"/>

  <UnitType id="morrow" extends="hero" skills="rime_shackle dread lullaby night_grasp" weapons="wand"/>

  <!-- Sends an enemy running, and feeds on it. -->
  <Skill id="dread" state="Casting" aim="unit" range="550" cost="80" cooldown="16/15/14/13s">
    <Target team="enemy" lacks="Building"/>
    <Sequence>
      <Wait time="0.3s"/>
      <Commit/>
      <Hit flags="Spell">
        <Damage amount="70/120/170/220" type="magical" lifesteal="1"/>
        <ApplyBuff buff="fear" duration="1/1.25/1.5/1.75s"/>
      </Hit>
    </Sequence>
  </Skill>

  <!-- After a drowsy moment the target sleeps, until something hurts it. -->
  <Skill id="lullaby" state="Casting" aim="unit" range="650" cost="70" cooldown="22/20/18/16s">
    <Target team="enemy" lacks="Building"/>
    <Sequence><Wait time="0.3s"/><Commit/><Hit flags="Spell"><ApplyBuff buff="drowsy"/></Hit></Sequence>
  </Skill>
  <Buff id="drowsy" kind="debuff" state="Slowed" duration="1s">
    <Modifier attribute="moveSpeed" percent="-30" group="slow"/>
    <OnExpired><ApplyBuff buff="sleep" duration="2/2.5/3/3.5s"/></OnExpired>
  </Buff>

  <UnitType id="morrow_bot" extends="morrow" machines="morrow_bot caster_shopping"/>
  <Machine id="morrow_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(night_grasp, target) and target.health &lt; 0.7 * target.maxHealth">
      <Cast skill="night_grasp" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(rime_shackle, target)"><Cast skill="rime_shackle" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="canCast(dread, target) and not target.has(Control)">
      <Cast skill="dread" target="target"/>
    </Transition>
    <Transition from="Fighting" target="nearestEnemyWith(650, Hero)" when="canCast(lullaby, target)">
      <Cast skill="lullaby" target="target"/>
    </Transition>
  </Machine>
</Riposte>
