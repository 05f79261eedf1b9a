<!-- Attacks of 100 fall on ticks 0, 20 and 40. Each adds a stack, and deals more for each stack. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../rending_claws.xml"/>
  <UnitType id="caster" extends="dummy" skills="rending_claws"/>
  <Scenario ticks="442">
    <!-- Level 1: 12 physical a stack, for 8 s after the last hit. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="2" x="100"/>
    <At tick="0" unit="a1"><Attack target="b1"/></At>
    <At tick="41" unit="a1"><Stop/></At>
    <Expect tick="0" unit="b1" buffs="rent" that="health == 2000 - (100 + 12) / 2"/>
    <Expect tick="40..200" unit="b1" buffs="rent*3" that="health == 2000 - (300 + (1 + 2 + 3) * 12) / 2"/>
    <Expect tick="201" unit="b1" buffs=""/>

    <!-- Level 2: 20 physical a stack, for 12 s after the last hit. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="2" x="100" y="2000"/>
    <At tick="0" unit="a2"><Attack target="b2"/></At>
    <At tick="41" unit="a2"><Stop/></At>
    <Expect tick="0" unit="b2" buffs="rent" that="health == 2000 - (100 + 20) / 2"/>
    <Expect tick="40..280" unit="b2" buffs="rent*3" that="health == 2000 - (300 + (1 + 2 + 3) * 20) / 2"/>
    <Expect tick="281" unit="b2" buffs=""/>

    <!-- Level 3: 28 physical a stack, for 16 s after the last hit. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="2" x="100" y="4000"/>
    <At tick="0" unit="a3"><Attack target="b3"/></At>
    <At tick="41" unit="a3"><Stop/></At>
    <Expect tick="0" unit="b3" buffs="rent" that="health == 2000 - (100 + 28) / 2"/>
    <Expect tick="40..360" unit="b3" buffs="rent*3" that="health == 2000 - (300 + (1 + 2 + 3) * 28) / 2"/>
    <Expect tick="361" unit="b3" buffs=""/>

    <!-- Level 4: 36 physical a stack, for 20 s after the last hit. -->
    <Unit id="a4" type="caster" team="1" y="6000" level="4"/>
    <Unit id="b4" type="dummy" team="2" x="100" y="6000"/>
    <At tick="0" unit="a4"><Attack target="b4"/></At>
    <At tick="41" unit="a4"><Stop/></At>
    <Expect tick="0" unit="b4" buffs="rent" that="health == 2000 - (100 + 36) / 2"/>
    <Expect tick="40..440" unit="b4" buffs="rent*3" that="health == 2000 - (300 + (1 + 2 + 3) * 36) / 2"/>
    <Expect tick="441" unit="b4" buffs=""/>

    <!-- It pierces. -->
    <Unit id="immune_attacker" type="caster" team="1" y="8000"/>
    <Unit id="immune" type="dummy" team="2" x="100" y="8000"/>
    <At tick="0" unit="immune"><ApplyBuff buff="debuff_immunity" duration="20s"/></At>
    <At tick="0" unit="immune_attacker"><Attack target="immune"/></At>
    <At tick="41" unit="immune_attacker"><Stop/></At>
    <Expect tick="40" unit="immune" that="labelled(Immune) == 1 and health == b1.health"/>

    <!-- Dispel: none. -->
    <Unit id="purged_attacker" type="caster" team="1" y="10000"/>
    <Unit id="purged" type="dummy" team="2" x="100" y="10000"/>
    <At tick="0" unit="purged_attacker"><Attack target="purged"/></At>
    <At tick="41" unit="purged_attacker"><Stop/></At>
    <At tick="45" unit="purged"><Run effects="strong_dispel"/></At>
    <Expect tick="45" unit="purged" buffs="rent*3"/>

    <!-- A passive cannot be cast. -->
    <At tick="50" unit="a1"><Cast skill="rending_claws"/></At>
    <Expect tick="50" unit="a1" event="orderRefused" reason="notNeeded"/>
  </Scenario>
</Riposte>
