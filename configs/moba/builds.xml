<!-- What bots buy, with the order that a player gives, and when they use it. -->
<Riposte format="2" tickRate="30">
  <Include path="shop.xml"/>

  <!-- The next item of its build, and the enemy hero that it has its eye on. -->
  <Resource id="wanted" persist="true"/>
  <Resource id="foe"/>

  <Machine id="build" every="1s">
    <Transition when="atShop and nextPart(wanted, gold) and canIssue(buy, nextPart(wanted, gold))">
      <Issue order="buy" what="{nextPart(wanted, gold)}"/>
    </Transition>
    <Transition when="atShop and self.level &lt; 6 and items(healing_draught) &lt; 2 and canIssue(buy, healing_draught)">
      <Issue order="buy" what="healing_draught"/>
    </Transition>
    <Transition when="health &lt; 0.6 * maxHealth and not atShop and not stacks(healing_draught) and ready(healing_draught)">
      <Cast skill="healing_draught"/>
    </Transition>
  </Machine>

  <Machine id="striker_build" extends="build">
    <OnUpdate>
      <SetResource resource="wanted" value="{not items(battle_greaves) ? battle_greaves : not items(crimson_reaver) ? crimson_reaver :
                                             not items(tempest_blade) ? tempest_blade : not items(phoenix_feather) ? phoenix_feather :
                                             not items(headsman_axe) ? headsman_axe : none}"/>
    </OnUpdate>
  </Machine>

  <Machine id="bruiser_build" extends="build">
    <OnUpdate>
      <SetResource resource="wanted" value="{not items(plated_greaves) ? plated_greaves : not items(frost_maul) ? frost_maul :
                                             not items(dawn_bulwark) ? dawn_bulwark : not items(bramble_plate) ? bramble_plate :
                                             not items(giant_heart) ? giant_heart : none}"/>
    </OnUpdate>
    <Transition when="foe and health &lt; 0.6 * maxHealth and ready(dawn_bulwark)"><Cast skill="dawn_bulwark"/></Transition>
  </Machine>

  <Machine id="caster_build" extends="build">
    <OnUpdate>
      <SetResource resource="wanted" value="{not items(sage_sandals) ? sage_sandals : not items(quickening_orb) ? quickening_orb :
                                             not items(archmage_crown) ? archmage_crown : not items(pausing_glass) ? pausing_glass :
                                             not items(giant_heart) ? giant_heart : none}"/>
    </OnUpdate>
    <Transition when="mana &lt; 0.5 * maxMana and ready(sage_sandals)"><Cast skill="sage_sandals"/></Transition>
    <Transition when="foe and health &lt; 0.3 * maxHealth and ready(pausing_glass)"><Cast skill="pausing_glass"/></Transition>
  </Machine>
</Riposte>
