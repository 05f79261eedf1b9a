<!-- Cast point 0.3 s, radius 315. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../war_bellow.xml"/>
  <UnitType id="caster" extends="dummy" skills="war_bellow"/>
  <Scenario ticks="81">
    <!-- Level 1: 2.1 s and 12 armour; cooldown 18 s. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="2" x="315"/>
    <At tick="0" unit="a1"><Cast skill="war_bellow"/></At>
    <Unit id="out1" type="dummy" team="2" x="-316"/>
    <Expect tick="0..5" unit="a1" current="Casting" that="cooldown(war_bellow) == 0"/>
    <Expect tick="6" unit="a1" that="cooldown(war_bellow) == 18"/>
    <Expect tick="0..5" unit="b1" lacks="Taunt"/>
    <Expect tick="6..48" unit="b1" has="Taunt"/>
    <Expect tick="49" unit="b1" lacks="Taunt"/>
    <Expect tick="6" unit="out1" lacks="Taunt"/>
    <Expect tick="6..47" unit="a1" that="armour == 100 + 12"/>
    <Expect tick="48" unit="a1" that="armour == 100"/>

    <!-- Level 2: 2.4 s and 13 armour; cooldown 16 s. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="2" x="315" y="2000"/>
    <At tick="0" unit="a2"><Cast skill="war_bellow"/></At>
    <Unit id="out2" type="dummy" team="2" x="-316" y="2000"/>
    <Expect tick="0..5" unit="a2" current="Casting" that="cooldown(war_bellow) == 0"/>
    <Expect tick="6" unit="a2" that="cooldown(war_bellow) == 16"/>
    <Expect tick="0..5" unit="b2" lacks="Taunt"/>
    <Expect tick="6..54" unit="b2" has="Taunt"/>
    <Expect tick="55" unit="b2" lacks="Taunt"/>
    <Expect tick="6" unit="out2" lacks="Taunt"/>
    <Expect tick="6..53" unit="a2" that="armour == 100 + 13"/>
    <Expect tick="54" unit="a2" that="armour == 100"/>

    <!-- Level 3: 2.7 s and 14 armour; cooldown 14 s. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="2" x="315" y="4000"/>
    <At tick="0" unit="a3"><Cast skill="war_bellow"/></At>
    <Unit id="out3" type="dummy" team="2" x="-316" y="4000"/>
    <Expect tick="0..5" unit="a3" current="Casting" that="cooldown(war_bellow) == 0"/>
    <Expect tick="6" unit="a3" that="cooldown(war_bellow) == 14"/>
    <Expect tick="0..5" unit="b3" lacks="Taunt"/>
    <Expect tick="6..60" unit="b3" has="Taunt"/>
    <Expect tick="61" unit="b3" lacks="Taunt"/>
    <Expect tick="6" unit="out3" lacks="Taunt"/>
    <Expect tick="6..59" unit="a3" that="armour == 100 + 14"/>
    <Expect tick="60" unit="a3" that="armour == 100"/>

    <!-- Level 4: 3 s and 15 armour; cooldown 12 s. -->
    <Unit id="a4" type="caster" team="1" y="6000" level="4"/>
    <Unit id="b4" type="dummy" team="2" x="315" y="6000"/>
    <At tick="0" unit="a4"><Cast skill="war_bellow"/></At>
    <Unit id="out4" type="dummy" team="2" x="-316" y="6000"/>
    <Expect tick="0..5" unit="a4" current="Casting" that="cooldown(war_bellow) == 0"/>
    <Expect tick="6" unit="a4" that="cooldown(war_bellow) == 12"/>
    <Expect tick="0..5" unit="b4" lacks="Taunt"/>
    <Expect tick="6..66" unit="b4" has="Taunt"/>
    <Expect tick="67" unit="b4" lacks="Taunt"/>
    <Expect tick="6" unit="out4" lacks="Taunt"/>
    <Expect tick="6..65" unit="a4" that="armour == 100 + 15"/>
    <Expect tick="66" unit="a4" that="armour == 100"/>

    <!-- The victim walks 150 into range and attacks, whatever its player says. -->
    <Unit id="forced_caster" type="caster" team="1" y="8000"/>
    <Unit id="forced" type="dummy" team="2" x="300" y="8000"/>
    <At tick="0" unit="forced_caster"><Cast skill="war_bellow"/></At>
    <At tick="8" unit="forced"><Move x="1000" y="8000"/></At>
    <Expect tick="8" unit="forced" event="orderRefused" reason="controlled"/>
    <Expect tick="20" unit="forced" that="x == 150 and weapon.shots == 1 and forced_caster.health == 2000 - 100 * 100 / 212"/>
    <Expect tick="80" unit="forced" that="weapon.shots == 2"/>

    <!-- It pierces. -->
    <Unit id="immune_caster" type="caster" team="1" y="10000"/>
    <Unit id="immune" type="dummy" team="2" x="100" y="10000"/>
    <At tick="0" unit="immune"><ApplyBuff buff="debuff_immunity" duration="20s"/></At>
    <At tick="0" unit="immune_caster"><Cast skill="war_bellow"/></At>
    <Expect tick="6..48" unit="immune" has="Taunt"/>

    <!-- Dispel: none. -->
    <Unit id="purged_caster" type="caster" team="1" y="12000"/>
    <Unit id="purged" type="dummy" team="2" x="100" y="12000"/>
    <At tick="0" unit="purged_caster"><Cast skill="war_bellow"/></At>
    <At tick="10" unit="purged"><Run effects="basic_dispel"/></At>
    <At tick="11" unit="purged"><Run effects="strong_dispel"/></At>
    <Expect tick="9..11" unit="purged" buffs="war_bellow_taunt"/>
  </Scenario>
</Riposte>
