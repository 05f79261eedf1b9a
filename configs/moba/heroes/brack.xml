<!-- Brack, a brawler with a shotgun. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Include path="../../abilities/thunder_maul.xml"/>
  <Include path="../../abilities/war_bellow.xml"/>

  <UnitType id="brack" extends="hero" skills="thunder_maul war_bellow shoulder_roll powder_keg" weapons="scattergun">
    <Base attribute="maxHealth" value="{1100 + 150 * level}"/>
  </UnitType>

  <!-- Shells go in one at a time, and each that is in stays in. Whoever stands in front takes the pellets. -->
  <Weapon id="scattergun" cycle="0.7s" windup="0.1s" range="350" spread="6" magSize="3" endlessReserve="true" autoReload="true"
          state="Attacking">
    <Reload kind="perShell" start="0.3s" perShell="0.7s" state="Reloading"/>
    <Interrupt fireCancelsReload="afterCurrentShell"/>
    <Shot pellets="4"><Damage amount="{0.35 * attackDamage}" type="physical"/></Shot>
  </Weapon>

  <Skill id="shoulder_roll" aim="direction" range="300" refusedBy="NoCast NoMove Cast" cost="40" cooldown="14/13/12/11s">
    <Sequence>
      <AddAmmo magazine="1" target="self"/>
      <ApplyBuff buff="grit" target="self"/>
      <Dash speed="1000" state="Dashing"/>
    </Sequence>
  </Skill>
  <Buff id="grit" duration="4s"><Modifier attribute="armour" add="10/15/20/25"/></Buff>

  <Skill id="powder_keg" state="Casting" aim="point" range="800" cost="100" cooldown="90/80/70/60s">
    <Sequence><Wait time="0.3s"/><Commit/><Launch projectile="powder_keg"/></Sequence>
  </Skill>
  <Projectile id="powder_keg" speed="1200" toPoint="true" overWalls="true">
    <OnEnd>
      <ForEach radius="350" team="enemy">
        <Hit flags="Spell">
          <Damage amount="150/200/250/300" type="physical"/>
          <Knockback from="point" distance="300" duration="0.5s" height="60" state="Displaced"/>
        </Hit>
      </ForEach>
    </OnEnd>
  </Projectile>

  <UnitType id="brack_bot" extends="brack" machines="brack_bot bruiser_shopping"/>
  <Machine id="brack_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(thunder_maul, target)"><Cast skill="thunder_maul" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="canCast(war_bellow, target) and distance(target) &lt; 300">
      <Cast skill="war_bellow" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(powder_keg, target)"><Cast skill="powder_keg" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="canCast(shoulder_roll, target) and distance(target) > 350">
      <Cast skill="shoulder_roll" target="target"/>
    </Transition>
  </Machine>
</Riposte>
