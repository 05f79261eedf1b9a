<!-- Cast point 0.3 s. The shield lasts 12 s, and bursts within 675. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../gloom_ward.xml"/>
  <UnitType id="caster" extends="dummy" skills="gloom_ward"/>
  <Scenario ticks="248">
    <!-- Level 1: it absorbs 120; cooldown 12 s. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="1" x="100"/>
    <At tick="0" unit="b1"><ApplyBuff buff="stun" duration="5s"/></At>
    <At tick="0" unit="a1"><Cast skill="gloom_ward" target="b1"/></At>
    <Unit id="in1" type="dummy" team="2" x="775"/>
    <Unit id="out1" type="dummy" team="2" x="776"/>
    <Expect tick="0..5" unit="a1" current="Casting" that="cooldown(gloom_ward) == 0"/>
    <Expect tick="6" unit="a1" that="cooldown(gloom_ward) == 12"/>
    <Expect tick="5" unit="b1" buffs="stun"/>
    <Expect tick="6" unit="b1" buffs="gloom_ward" that="shield == 120"/>
    <At tick="10" unit="out1"><Damage amount="150" type="pure" target="b1"/></At>
    <Expect tick="10" unit="b1" buffs="" that="health == 1970 and in1.health == 2000 - 120 * 0.75 and out1.health == 2000 and a1.health == 2000"/>

    <!-- Level 2: it absorbs 150; cooldown 10 s. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="1" x="100" y="2000"/>
    <At tick="0" unit="b2"><ApplyBuff buff="stun" duration="5s"/></At>
    <At tick="0" unit="a2"><Cast skill="gloom_ward" target="b2"/></At>
    <Unit id="in2" type="dummy" team="2" x="775" y="2000"/>
    <Unit id="out2" type="dummy" team="2" x="776" y="2000"/>
    <Expect tick="0..5" unit="a2" current="Casting" that="cooldown(gloom_ward) == 0"/>
    <Expect tick="6" unit="a2" that="cooldown(gloom_ward) == 10"/>
    <Expect tick="5" unit="b2" buffs="stun"/>
    <Expect tick="6" unit="b2" buffs="gloom_ward" that="shield == 150"/>
    <At tick="10" unit="out2"><Damage amount="180" type="pure" target="b2"/></At>
    <Expect tick="10" unit="b2" buffs="" that="health == 1970 and in2.health == 2000 - 150 * 0.75 and out2.health == 2000 and a2.health == 2000"/>

    <!-- Level 3: it absorbs 180; cooldown 8 s. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="1" x="100" y="4000"/>
    <At tick="0" unit="b3"><ApplyBuff buff="stun" duration="5s"/></At>
    <At tick="0" unit="a3"><Cast skill="gloom_ward" target="b3"/></At>
    <Unit id="in3" type="dummy" team="2" x="775" y="4000"/>
    <Unit id="out3" type="dummy" team="2" x="776" y="4000"/>
    <Expect tick="0..5" unit="a3" current="Casting" that="cooldown(gloom_ward) == 0"/>
    <Expect tick="6" unit="a3" that="cooldown(gloom_ward) == 8"/>
    <Expect tick="5" unit="b3" buffs="stun"/>
    <Expect tick="6" unit="b3" buffs="gloom_ward" that="shield == 180"/>
    <At tick="10" unit="out3"><Damage amount="210" type="pure" target="b3"/></At>
    <Expect tick="10" unit="b3" buffs="" that="health == 1970 and in3.health == 2000 - 180 * 0.75 and out3.health == 2000 and a3.health == 2000"/>

    <!-- Level 4: it absorbs 210; cooldown 6 s. -->
    <Unit id="a4" type="caster" team="1" y="6000" level="4"/>
    <Unit id="b4" type="dummy" team="1" x="100" y="6000"/>
    <At tick="0" unit="b4"><ApplyBuff buff="stun" duration="5s"/></At>
    <At tick="0" unit="a4"><Cast skill="gloom_ward" target="b4"/></At>
    <Unit id="in4" type="dummy" team="2" x="775" y="6000"/>
    <Unit id="out4" type="dummy" team="2" x="776" y="6000"/>
    <Expect tick="0..5" unit="a4" current="Casting" that="cooldown(gloom_ward) == 0"/>
    <Expect tick="6" unit="a4" that="cooldown(gloom_ward) == 6"/>
    <Expect tick="5" unit="b4" buffs="stun"/>
    <Expect tick="6" unit="b4" buffs="gloom_ward" that="shield == 210"/>
    <At tick="10" unit="out4"><Damage amount="240" type="pure" target="b4"/></At>
    <Expect tick="10" unit="b4" buffs="" that="health == 1970 and in4.health == 2000 - 210 * 0.75 and out4.health == 2000 and a4.health == 2000"/>

    <!-- It also bursts when its time is up. -->
    <Unit id="unhurt_caster" type="caster" team="1" y="8000"/>
    <Unit id="unhurt" type="dummy" team="1" x="100" y="8000"/>
    <At tick="0" unit="unhurt_caster"><Cast skill="gloom_ward" target="unhurt"/></At>
    <Unit id="near" type="dummy" team="2" x="200" y="8000"/>
    <Expect tick="6..246" unit="unhurt" buffs="gloom_ward" that="near.health == 2000"/>
    <Expect tick="247" unit="unhurt" buffs="" that="near.health == 2000 - 120 * 0.75"/>

    <!-- It is not for enemies, immune or not. -->
    <Unit id="foe_caster" type="caster" team="1" y="10000"/>
    <Unit id="foe" type="dummy" team="2" x="100" y="10000"/>
    <At tick="0" unit="foe_caster"><Cast skill="gloom_ward" target="foe"/></At>
    <Expect tick="0" unit="foe_caster" event="orderRefused" reason="badTarget"/>

    <!-- Dispel: basic. -->
    <Unit id="purged_caster" type="caster" team="1" y="12000"/>
    <Unit id="purged" type="dummy" team="1" x="100" y="12000"/>
    <At tick="0" unit="purged_caster"><Cast skill="gloom_ward" target="purged"/></At>
    <At tick="10" unit="purged"><Purge kind="buff" strength="basic"/></At>
    <Expect tick="9" unit="purged" buffs="gloom_ward"/>
    <Expect tick="10" unit="purged" buffs=""/>
    <Unit id="purger" type="dummy" team="2" x="200" y="12000"/>
    <Expect tick="10" unit="purger" that="health == 2000 - 120 * 0.75"/>
  </Scenario>
</Riposte>
