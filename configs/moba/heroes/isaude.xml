<!-- Isaude, a duellist whose cuts cancel into one another. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Include path="../../abilities/rending_claws.xml"/>

  <UnitType id="isaude" extends="hero" skills="three_cuts rending_claws parry drawn_steel"
            actions="first_cut second_cut third_cut"/>

  <!-- Each cast plays the next cut. A cut can cancel the recovery of the one before it, or follow within 3 s. -->
  <Skill id="three_cuts" aim="direction" range="250" refusedBy="NoCast NoMove" if="canPlay('cut')"
         cooldown="12/11/10/9s" cooldownStart="end" stealable="false">
    <Sequence>
      <PlayAction action="first_cut" until="start"/>
      <Recast within="3s" aim="direction" range="250" if="canPlay('cut')"/>
      <PlayAction name="cut" until="start"/>
      <Recast within="3s" aim="direction" range="250" if="canPlay('cut')"/>
      <PlayAction name="cut" until="start"/>
    </Sequence>
  </Skill>
  <State id="Cutting" flags="Cast" priority="30" conflicts="NoCast NoMove"/>
  <Action id="first_cut" name="cut" frames="18" state="Cutting">
    <Cancel tags="idle"/>
    <Frames range="1..5" dx="15"/>
    <AttackBox frames="6..7" x="0..220" y="-90..90" flags="Spell" damage="{30 + 0.6 * attackDamage}" damageType="physical"/>
    <Frames range="9"><OpenTag tag="second" time="3s" target="self"/></Frames>
  </Action>
  <Action id="second_cut" name="cut" frames="18" state="Cutting">
    <Cancel tags="second" priority="1"/>
    <Frames range="1..5" dx="15"/>
    <AttackBox frames="6..7" x="0..220" y="-90..90" flags="Spell" damage="{30 + 0.8 * attackDamage}" damageType="physical"/>
    <Frames range="9"><OpenTag tag="third" time="3s" target="self"/></Frames>
  </Action>
  <Action id="third_cut" name="cut" frames="24" state="Cutting">
    <Cancel tags="third" priority="2"/>
    <Frames range="1..8" dx="15"/>
    <AttackBox frames="9..10" x="-100..260" y="-160..160" flags="Spell" damage="{30 + attackDamage}" damageType="physical">
      <ApplyBuff buff="knock_up" duration="0.6s"/>
    </AttackBox>
  </Action>

  <!-- Turns away every hit for a moment, and stuns the first hero who tried. -->
  <Skill id="parry" state="Casting" aim="none" cost="50" cooldown="20/18/16/14s">
    <WithBuff buff="parry"><Wait time="0.7s"/></WithBuff>
  </Skill>
  <Buff id="parry" dispel="none">
    <Block if="other.has(Hero)" charges="1" outlastsCharges="true"><ApplyBuff buff="stun" target="other"/></Block>
    <Block order="1"/>
  </Buff>

  <!-- More damage for a time, and one wave that hurts the wounded most. -->
  <Skill id="drawn_steel" aim="none" refusedBy="NoCast" cost="80" cooldown="90/80/70/60s">
    <WithBuff buff="drawn_steel">
      <Sequence>
        <Recast within="12s" aim="direction" range="700"/>
        <ForEach shape="cone" radius="700" angle="50" team="enemy">
          <Hit flags="Spell">
            <Damage amount="{byLevel(80, 110, 140, 170) * (3 - 2 * target.health / target.maxHealth)}" type="physical"/>
          </Hit>
        </ForEach>
      </Sequence>
    </WithBuff>
  </Skill>
  <Buff id="drawn_steel" dispel="none"><Modifier attribute="attackDamage" percent="25"/></Buff>

  <UnitType id="isaude_bot" extends="isaude" machines="isaude_bot bruiser_shopping"/>
  <Machine id="isaude_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(drawn_steel, target) and (not casting(drawn_steel) or target.health &lt; 0.4 * target.maxHealth)">
      <Cast skill="drawn_steel" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(three_cuts, target) and distance(target) &lt; 350">
      <Cast skill="three_cuts" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(parry, target) and target.has(Cast)">
      <Cast skill="parry" target="target"/>
    </Transition>
  </Machine>
</Riposte>
