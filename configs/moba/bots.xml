<!-- What all bots share. Each hero's file extends `bot` with the transitions that cast its skills. -->
<Riposte format="2" tickRate="30">
  <Include path="items.xml"/>
  <Include path="lanes.xml"/>

  <!-- The enemy hero that the bot has its eye on. -->
  <Resource id="foe"/>

  <!-- A plan lies under Idle, so it is never the current state. -->
  <State id="AtHome" priority="-30"/>
  <State id="Laning" priority="-30"/>
  <State id="Fighting" priority="-30"/>
  <State id="Retreating" priority="-30"/>

  <Machine id="bot" initial="AtHome" every="0.3s">
    <OnUpdate>
      <SetResource resource="foe" value="{weakestEnemyWith(750, Hero)}"/>
      <If test="not (has(NoMove) or has(Cast) or has(Dash) or has(Taunt) or has(Fear))"><Run effects="follow_plan"/></If>
    </OnUpdate>
    <Transition from="AtHome" when="stacks(deployed)" goTo="Laning"/>
    <Transition from="Laning Fighting" when="health &lt; 0.25 * maxHealth" goTo="Retreating"/>
    <Transition from="Retreating" when="health > 0.6 * maxHealth" goTo="AtHome"/>
    <Transition from="Laning" when="foe" goTo="Fighting"/>
    <Transition from="Fighting" when="not foe" goTo="Laning"><Stop/></Transition>
    <Transition from="Fighting" target="foe" when="health &lt; 0.7 * maxHealth and canCast(skillIn(7), target)">
      <Cast skill="{skillIn(7)}" target="target"/>
    </Transition>
    <Transition from="Retreating" when="foe and ready(blink_stone)">
      <Cast skill="blink_stone" x="{team == 1 ? -6000 : 6000}" y="{y}"/>
    </Transition>
  </Machine>

  <Effects id="follow_plan">
    <If test="inState(Laning) and not hasOrder"><Run effects="advance"/></If>
    <If test="inState(Fighting) and foe and attackTarget != foe"><Attack target="foe"/></If>
    <If test="inState(Retreating) and not has(Recall)">
      <If test="enemies(900)">
        <Move x="{team == 1 ? -6200 : 6200}" y="{y}"/>
        <Else><Recall/></Else>
      </If>
    </If>
  </Effects>

  <!-- Three builds. Slot 7 takes an item for fights, and slot 8 one that is passive or for escapes. -->
  <Machine id="striker_shopping" every="5s">
    <Transition when="gold >= 900 and not skillIn(8)">
      <AddResource resource="gold" amount="-900"/><GrantSkill skill="quick_gloves" slot="8"/>
    </Transition>
    <Transition when="gold >= 1400 and not skillIn(7)">
      <AddResource resource="gold" amount="-1400"/><GrantSkill skill="titan_sceptre" slot="7"/>
    </Transition>
  </Machine>
  <Machine id="bruiser_shopping" every="5s">
    <Transition when="gold >= 900 and not skillIn(8)">
      <AddResource resource="gold" amount="-900"/><GrantSkill skill="leech_fang" slot="8"/>
    </Transition>
    <Transition when="gold >= 1400 and not skillIn(7)">
      <AddResource resource="gold" amount="-1400"/><GrantSkill skill="thorn_mail" slot="7"/>
    </Transition>
  </Machine>
  <Machine id="caster_shopping" every="5s">
    <Transition when="gold >= 900 and not skillIn(8)">
      <AddResource resource="gold" amount="-900"/><GrantSkill skill="blink_stone" slot="8"/>
    </Transition>
    <Transition when="gold >= 1400 and not skillIn(7)">
      <AddResource resource="gold" amount="-1400"/><GrantSkill skill="gale_staff" slot="7"/>
    </Transition>
  </Machine>
</Riposte>
