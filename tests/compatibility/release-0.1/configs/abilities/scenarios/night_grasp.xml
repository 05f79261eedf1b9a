<!-- Cast point 0.2 s. It pulses every 0.5 s, for half of a second's damage and 2.5% of the victim's mana. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../night_grasp.xml"/>
  <UnitType id="caster" extends="dummy" skills="night_grasp"/>
  <Scenario ticks="120">
    <!-- Level 1: 4.75 s, so 9 pulses, at 70 pure a second; cooldown 120 s. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="2" x="100"/>
    <At tick="0" unit="a1"><Cast skill="night_grasp" target="b1"/></At>
    <At tick="0" unit="a1"><SetResource resource="mana" value="0"/></At>
    <Expect tick="0..3" unit="a1" current="Channelling" that="cooldown(night_grasp) == 0"/>
    <Expect tick="4" unit="a1" that="cooldown(night_grasp) == 120"/>
    <Expect tick="0..3" unit="b1" lacks="Stun"/>
    <Expect tick="4..98" unit="b1" has="Stun NoMove NoAttack NoCast"/>
    <Expect tick="4..98" unit="a1" current="Channelling"/>
    <Expect tick="14" unit="b1" that="health == 2000"/>
    <Expect tick="15..24" unit="b1" that="health == 2000 - 70 / 2"/>
    <Expect tick="25" unit="b1" that="health == 2000 - 70 and mana == 950"/>
    <Expect tick="99" unit="b1" lacks="Stun" that="health == 2000 - 9 * 70 / 2 and mana == 1000 - 9 * 25 and a1.mana == 9 * 25"/>

    <!-- Level 2: 5.25 s, so 10 pulses, at 110 pure a second; cooldown 110 s. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="2" x="100" y="2000"/>
    <At tick="0" unit="a2"><Cast skill="night_grasp" target="b2"/></At>
    <At tick="0" unit="a2"><SetResource resource="mana" value="0"/></At>
    <Expect tick="0..3" unit="a2" current="Channelling" that="cooldown(night_grasp) == 0"/>
    <Expect tick="4" unit="a2" that="cooldown(night_grasp) == 110"/>
    <Expect tick="0..3" unit="b2" lacks="Stun"/>
    <Expect tick="4..108" unit="b2" has="Stun NoMove NoAttack NoCast"/>
    <Expect tick="4..108" unit="a2" current="Channelling"/>
    <Expect tick="14" unit="b2" that="health == 2000"/>
    <Expect tick="15..24" unit="b2" that="health == 2000 - 110 / 2"/>
    <Expect tick="25" unit="b2" that="health == 2000 - 110 and mana == 950"/>
    <Expect tick="109" unit="b2" lacks="Stun" that="health == 2000 - 10 * 110 / 2 and mana == 1000 - 10 * 25 and a2.mana == 10 * 25"/>

    <!-- Level 3: 5.75 s, so 11 pulses, at 150 pure a second; cooldown 100 s. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="2" x="100" y="4000"/>
    <At tick="0" unit="a3"><Cast skill="night_grasp" target="b3"/></At>
    <At tick="0" unit="a3"><SetResource resource="mana" value="0"/></At>
    <Expect tick="0..3" unit="a3" current="Channelling" that="cooldown(night_grasp) == 0"/>
    <Expect tick="4" unit="a3" that="cooldown(night_grasp) == 100"/>
    <Expect tick="0..3" unit="b3" lacks="Stun"/>
    <Expect tick="4..118" unit="b3" has="Stun NoMove NoAttack NoCast"/>
    <Expect tick="4..118" unit="a3" current="Channelling"/>
    <Expect tick="14" unit="b3" that="health == 2000"/>
    <Expect tick="15..24" unit="b3" that="health == 2000 - 150 / 2"/>
    <Expect tick="25" unit="b3" that="health == 2000 - 150 and mana == 950"/>
    <Expect tick="119" unit="b3" lacks="Stun" that="health == 2000 - 11 * 150 / 2 and mana == 1000 - 11 * 25 and a3.mana == 11 * 25"/>

    <!-- It pierces. -->
    <Unit id="immune_caster" type="caster" team="1" y="6000"/>
    <Unit id="immune" type="dummy" team="2" x="100" y="6000"/>
    <At tick="0" unit="immune"><ApplyBuff buff="debuff_immunity" duration="20s"/></At>
    <At tick="0" unit="immune_caster"><Cast skill="night_grasp" target="immune"/></At>
    <Expect tick="4..98" unit="immune" has="Stun"/>

    <!-- Dispel: strong. -->
    <Unit id="purged_caster" type="caster" team="1" y="8000"/>
    <Unit id="purged" type="dummy" team="2" x="100" y="8000"/>
    <At tick="0" unit="purged_caster"><Cast skill="night_grasp" target="purged"/></At>
    <At tick="10" unit="purged"><Run effects="basic_dispel"/></At>
    <At tick="11" unit="purged"><Run effects="strong_dispel"/></At>
    <Expect tick="9..10" unit="purged" buffs="night_grasp"/>
    <Expect tick="11" unit="purged" buffs=""/>
    <Expect tick="12" unit="purged_caster" stack="Idle"/>

    <!-- The hold ends with the channel. -->
    <Unit id="freed_caster" type="caster" team="1" y="10000"/>
    <Unit id="freed" type="dummy" team="2" x="100" y="10000"/>
    <At tick="0" unit="freed_caster"><Cast skill="night_grasp" target="freed"/></At>
    <At tick="20" unit="freed_caster"><ApplyBuff buff="silence"/></At>
    <Expect tick="19" unit="freed" has="Stun"/>
    <Expect tick="20" unit="freed" buffs=""/>
  </Scenario>
</Riposte>
