<!-- Cast point 0.4 s. It takes 10% of current health, and then a share of the distance moved, all pure. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../open_veins.xml"/>
  <UnitType id="caster" extends="dummy" skills="open_veins"/>
  <Scenario ticks="233">
    <!-- Level 1: 35% for 9 s; cooldown 75 s. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="2" x="100"/>
    <At tick="0" unit="b1"><Damage amount="1000" type="pure" target="self"/></At>
    <At tick="0" unit="a1"><Cast skill="open_veins" target="b1"/></At>
    <Expect tick="0..7" unit="a1" current="Casting" that="cooldown(open_veins) == 0"/>
    <Expect tick="8" unit="a1" that="cooldown(open_veins) == 75"/>
    <Expect tick="7" unit="b1" that="health == 1000"/>
    <Expect tick="8..19" unit="b1" that="health == 900"/>
    <At tick="20" unit="b1"><Move x="400" y="0"/></At>
    <Expect tick="8..188" unit="b1" buffs="open_veins"/>
    <At tick="189" unit="b1"><Move x="700" y="0"/></At>
    <Expect tick="189..192" unit="b1" buffs="" that="health == 900 - 300 * 0.35"/>

    <!-- Level 2: 45% for 10 s; cooldown 70 s. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="2" x="100" y="2000"/>
    <At tick="0" unit="b2"><Damage amount="1000" type="pure" target="self"/></At>
    <At tick="0" unit="a2"><Cast skill="open_veins" target="b2"/></At>
    <Expect tick="0..7" unit="a2" current="Casting" that="cooldown(open_veins) == 0"/>
    <Expect tick="8" unit="a2" that="cooldown(open_veins) == 70"/>
    <Expect tick="7" unit="b2" that="health == 1000"/>
    <Expect tick="8..19" unit="b2" that="health == 900"/>
    <At tick="20" unit="b2"><Move x="400" y="2000"/></At>
    <Expect tick="8..208" unit="b2" buffs="open_veins"/>
    <At tick="209" unit="b2"><Move x="700" y="2000"/></At>
    <Expect tick="209..212" unit="b2" buffs="" that="health == 900 - 300 * 0.45"/>

    <!-- Level 3: 55% for 11 s; cooldown 65 s. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="2" x="100" y="4000"/>
    <At tick="0" unit="b3"><Damage amount="1000" type="pure" target="self"/></At>
    <At tick="0" unit="a3"><Cast skill="open_veins" target="b3"/></At>
    <Expect tick="0..7" unit="a3" current="Casting" that="cooldown(open_veins) == 0"/>
    <Expect tick="8" unit="a3" that="cooldown(open_veins) == 65"/>
    <Expect tick="7" unit="b3" that="health == 1000"/>
    <Expect tick="8..19" unit="b3" that="health == 900"/>
    <At tick="20" unit="b3"><Move x="400" y="4000"/></At>
    <Expect tick="8..228" unit="b3" buffs="open_veins"/>
    <At tick="229" unit="b3"><Move x="700" y="4000"/></At>
    <Expect tick="229..232" unit="b3" buffs="" that="health == 900 - 300 * 0.55"/>

    <!-- It pierces, and a teleport counts as distance. -->
    <Unit id="immune_caster" type="caster" team="1" y="6000"/>
    <Unit id="immune" type="dummy" team="2" x="100" y="6000"/>
    <At tick="0" unit="immune"><ApplyBuff buff="debuff_immunity" duration="20s"/></At>
    <At tick="0" unit="immune_caster"><Cast skill="open_veins" target="immune"/></At>
    <At tick="10" unit="immune"><Teleport x="500"/></At>
    <Expect tick="10" unit="immune" that="health == 1800 - 400 * 0.35"/>

    <!-- Dispel: none. -->
    <Unit id="purged_caster" type="caster" team="1" y="8000"/>
    <Unit id="purged" type="dummy" team="2" x="100" y="8000"/>
    <At tick="0" unit="purged_caster"><Cast skill="open_veins" target="purged"/></At>
    <At tick="10" unit="purged"><Run effects="basic_dispel"/></At>
    <At tick="11" unit="purged"><Run effects="strong_dispel"/></At>
    <Expect tick="9..11" unit="purged" buffs="open_veins"/>
  </Scenario>
</Riposte>
