<!-- What all bots share. Each hero's file extends `bot` with the transitions that cast its skills. -->
<Riposte format="2" tickRate="30">
  <Include path="jungle.xml"/>
  <Include path="builds.xml"/>

  <!-- An enemy tower that would shoot at it. A bot finds this and its `foe` afresh at each look, with functions that skip
       what its team cannot see. -->
  <Resource id="threat"/>
  <!-- 0 for a bot that keeps to its lane. One that starts in the jungle counts its stops from 1. -->
  <Resource id="camp" persist="true"/>

  <!-- A plan lies under Idle, so it is never the current state. -->
  <State id="AtHome" priority="-30"/>
  <State id="Laning" priority="-30"/>
  <State id="Jungling" priority="-30"/>
  <State id="Yielding" priority="-30"/>
  <State id="Fighting" priority="-30"/>
  <State id="Retreating" priority="-30"/>

  <Machine id="bot" initial="AtHome" every="0.6s">
    <OnUpdate>
      <Run effects="look_around"/>
      <If test="not (has(NoMove) or has(Cast) or has(Dash) or has(Taunt) or has(Fear))"><Run effects="follow_plan"/></If>
      <If test="skillPoints or talentsChosen &lt; 2 and self.level >= nextTalentLevel"><Run effects="study"/></If>
    </OnUpdate>

    <!-- From level 5, whoever leaves home may change lanes, and after ten minutes joins the middle one. -->
    <Transition from="AtHome" when="stacks(deployed) and health > 0.9 * maxHealth" goTo="Laning">
      <If test="self.level >= 5 and chance(0.4)"><SetResource resource="lane" value="{floor(random(-1, 2))}"/></If>
      <If test="age > 600 * tickRate"><SetResource resource="lane" value="0"/></If>
    </Transition>
    <Transition from="Retreating" when="x * forward &lt; -5650" goTo="AtHome"/>
    <Transition from="Laning Jungling Yielding Fighting" when="health &lt; 0.3 * maxHealth" goTo="Retreating"><Stop/></Transition>

    <!-- It gives way to a tower, unless its foe is about to die, and to greater numbers. -->
    <Transition from="Laning Jungling Fighting" goTo="Yielding"
                when="threat and not (foe and unit(foe).health &lt; 0.2 * health) or foe and enemiesWith(1000, Hero) > alliesWith(1000, Hero) + 1">
      <Run effects="fall_back"/>
    </Transition>
    <Transition from="Yielding" after="1.6s" goTo="Laning"><Stop/></Transition>

    <!-- It takes a fight that it leads, or that has come to it. In the first levels it would rather farm. -->
    <Transition from="Laning Jungling" target="foe" goTo="Fighting"
                when="distance(target) &lt; 350 or target.attackTarget == self or
                      health / maxHealth + 0.25 * alliesWith(800, Hero) + (self.level >= 3 ? 0.1 : -0.2) >= target.health / target.maxHealth"/>
    <Transition from="Fighting" when="not foe" goTo="Laning"><Stop/></Transition>

    <Transition from="Laning" when="camp and self.level &lt; 9" goTo="Jungling"><Stop/></Transition>
    <Transition from="Jungling" when="self.level >= 9 and not hasOrder" goTo="Laning"/>
    <!-- It goes home to spend. -->
    <Transition from="Laning Jungling" when="gold >= 1200 and not foe and nextPart(wanted, gold) and not enemies(900)" goTo="Retreating"><Stop/></Transition>
  </Machine>

  <Effects id="look_around">
    <SetResource resource="foe" value="{weakestEnemyWith(750, Hero)}"/>
    <SetResource resource="threat" value="{x * forward > 400 ? nearestEnemyWith(800, Building) : none}"/>
    <If test="threat and unit(threat).attackTarget != self and alliesWith(700, Creep) >= 2 and not inState(Fighting)">
      <SetResource resource="threat" value="0"/>
    </If>
  </Effects>

  <Effects id="follow_plan">
    <If test="inState(Fighting)">
      <If test="foe and attackTarget != foe"><Attack target="foe"/></If>
      <Else>
        <If test="not hasOrder">
          <If test="inState(Laning)"><Run effects="advance"/></If>
          <If test="inState(Jungling)"><Run effects="next_camp"/></If>
        </If>
        <If test="inState(Retreating) and not has(Recall)">
          <If test="threat or enemies(900)"><Run effects="fall_back"/><Else><Recall/></Else></If>
        </If>
      </Else>
    </If>
  </Effects>

  <!-- Round the four camps of its own half. The way leads past the golems, and across the middle lane twice. -->
  <Effects id="next_camp">
    <AttackMove x="{(camp % 4 &lt; 2 ? -3000 : -1200) * forward}" y="{(camp % 4 == 1 or camp % 4 == 2 ? 1300 : -1300) * forward}"/>
    <AddResource resource="camp" amount="1"/>
  </Effects>

  <!-- One point or talent at each look, through the orders that a player gives. -->
  <Effects id="study">
    <If test="skillPoints">
      <Issue order="learn" what="{skillIn(canIssue(learn, skillIn(4)) ? 4 : self.level >= 4 and not skillLevel(skillIn(3)) ? 3 :
                                          canIssue(learn, skillIn(1)) ? 1 : canIssue(learn, skillIn(2)) ? 2 : 3)}"/>
      <Else><Issue order="choose_talent" what="{skillIn(7 + 2 * talentsChosen + chance(0.5))}"/></Else>
    </If>
  </Effects>
</Riposte>
