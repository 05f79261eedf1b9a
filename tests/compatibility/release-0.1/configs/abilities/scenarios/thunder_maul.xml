<!-- Cast point 0.2 s. At speed 1,000 the hammer needs 10 ticks for 500, and lands on tick 14. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../thunder_maul.xml"/>
  <UnitType id="caster" extends="dummy" skills="thunder_maul"/>
  <Scenario ticks="48">
    <!-- Level 1: 1 s and 80 magical within 250; cooldown 21 s. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="2" x="500"/>
    <At tick="0" unit="a1"><Cast skill="thunder_maul" target="b1"/></At>
    <Unit id="in1" type="dummy" team="2" x="750"/>
    <Unit id="out1" type="dummy" team="2" x="751"/>
    <Expect tick="0..3" unit="a1" current="Casting" that="cooldown(thunder_maul) == 0"/>
    <Expect tick="4" unit="a1" that="cooldown(thunder_maul) == 21"/>
    <Expect tick="0..13" unit="b1" lacks="Stun" that="health == 2000"/>
    <Expect tick="14..34" unit="b1" has="Stun" that="health == 2000 - 80 * 0.75"/>
    <Expect tick="35" unit="b1" lacks="Stun"/>
    <Expect tick="14" unit="in1" has="Stun" that="health == b1.health and out1.health == 2000"/>

    <!-- Level 2: 1.2 s and 160 magical within 270; cooldown 18 s. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="2" x="500" y="2000"/>
    <At tick="0" unit="a2"><Cast skill="thunder_maul" target="b2"/></At>
    <Unit id="in2" type="dummy" team="2" x="770" y="2000"/>
    <Unit id="out2" type="dummy" team="2" x="771" y="2000"/>
    <Expect tick="0..3" unit="a2" current="Casting" that="cooldown(thunder_maul) == 0"/>
    <Expect tick="4" unit="a2" that="cooldown(thunder_maul) == 18"/>
    <Expect tick="0..13" unit="b2" lacks="Stun" that="health == 2000"/>
    <Expect tick="14..38" unit="b2" has="Stun" that="health == 2000 - 160 * 0.75"/>
    <Expect tick="39" unit="b2" lacks="Stun"/>
    <Expect tick="14" unit="in2" has="Stun" that="health == b2.health and out2.health == 2000"/>

    <!-- Level 3: 1.4 s and 240 magical within 290; cooldown 15 s. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="2" x="500" y="4000"/>
    <At tick="0" unit="a3"><Cast skill="thunder_maul" target="b3"/></At>
    <Unit id="in3" type="dummy" team="2" x="790" y="4000"/>
    <Unit id="out3" type="dummy" team="2" x="791" y="4000"/>
    <Expect tick="0..3" unit="a3" current="Casting" that="cooldown(thunder_maul) == 0"/>
    <Expect tick="4" unit="a3" that="cooldown(thunder_maul) == 15"/>
    <Expect tick="0..13" unit="b3" lacks="Stun" that="health == 2000"/>
    <Expect tick="14..42" unit="b3" has="Stun" that="health == 2000 - 240 * 0.75"/>
    <Expect tick="43" unit="b3" lacks="Stun"/>
    <Expect tick="14" unit="in3" has="Stun" that="health == b3.health and out3.health == 2000"/>

    <!-- Level 4: 1.6 s and 320 magical within 310; cooldown 12 s. -->
    <Unit id="a4" type="caster" team="1" y="6000" level="4"/>
    <Unit id="b4" type="dummy" team="2" x="500" y="6000"/>
    <At tick="0" unit="a4"><Cast skill="thunder_maul" target="b4"/></At>
    <Unit id="in4" type="dummy" team="2" x="810" y="6000"/>
    <Unit id="out4" type="dummy" team="2" x="811" y="6000"/>
    <Expect tick="0..3" unit="a4" current="Casting" that="cooldown(thunder_maul) == 0"/>
    <Expect tick="4" unit="a4" that="cooldown(thunder_maul) == 12"/>
    <Expect tick="0..13" unit="b4" lacks="Stun" that="health == 2000"/>
    <Expect tick="14..46" unit="b4" has="Stun" that="health == 2000 - 320 * 0.75"/>
    <Expect tick="47" unit="b4" lacks="Stun"/>
    <Expect tick="14" unit="in4" has="Stun" that="health == b4.health and out4.health == 2000"/>

    <!-- It follows a target that runs aside. -->
    <Unit id="runner_caster" type="caster" team="1" y="8000"/>
    <Unit id="runner" type="dummy" team="2" x="500" y="8000"/>
    <At tick="0" unit="runner"><Move x="500" y="9000"/></At>
    <At tick="0" unit="runner_caster"><Cast skill="thunder_maul" target="runner"/></At>
    <Expect tick="20" unit="runner" has="Stun" that="y > 8200"/>

    <!-- It does not pierce: the stun lies dormant. -->
    <Unit id="immune_caster" type="caster" team="1" y="10000"/>
    <Unit id="immune" type="dummy" team="2" x="100" y="10000"/>
    <At tick="0" unit="immune"><ApplyBuff buff="debuff_immunity" duration="20s"/></At>
    <At tick="0" unit="immune_caster"><Cast skill="thunder_maul" target="immune"/></At>
    <Expect tick="0..30" unit="immune" lacks="Stun"/>
    <Expect tick="10" unit="immune" stack="(Stunned) Idle Immune"/>

    <!-- Dispel: strong. -->
    <Unit id="purged_caster" type="caster" team="1" y="12000"/>
    <Unit id="purged" type="dummy" team="2" x="100" y="12000"/>
    <At tick="0" unit="purged_caster"><Cast skill="thunder_maul" target="purged"/></At>
    <At tick="10" unit="purged"><Run effects="basic_dispel"/></At>
    <At tick="11" unit="purged"><Run effects="strong_dispel"/></At>
    <Expect tick="9..10" unit="purged" buffs="stun"/>
    <Expect tick="11" unit="purged" buffs=""/>
  </Scenario>
</Riposte>
