<!-- Cast point 0.3 s. The holder keeps 1 health, however often it is struck. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../last_breath.xml"/>
  <UnitType id="caster" extends="dummy" skills="last_breath"/>
  <Scenario ticks="118">
    <!-- Level 1: 4 s; cooldown 30 s. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="1" x="100"/>
    <At tick="0" unit="a1"><Cast skill="last_breath" target="b1"/></At>
    <Unit id="foe1" type="dummy" team="2" x="300"/>
    <Expect tick="0..5" unit="a1" current="Casting" that="cooldown(last_breath) == 0"/>
    <Expect tick="6" unit="a1" that="cooldown(last_breath) == 30"/>
    <Expect tick="0..5" unit="b1" buffs=""/>
    <At tick="7" unit="foe1"><Damage amount="5000" type="pure" target="b1"/></At>
    <At tick="86" unit="foe1"><Damage amount="5000" type="pure" target="b1"/></At>
    <At tick="87" unit="foe1"><Damage amount="5000" type="pure" target="b1"/></At>
    <Expect tick="7..86" unit="b1" that="alive and health == 1"/>
    <Expect tick="87" unit="b1" that="not alive"/>

    <!-- Level 2: 4.5 s; cooldown 26 s. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="1" x="100" y="2000"/>
    <At tick="0" unit="a2"><Cast skill="last_breath" target="b2"/></At>
    <Unit id="foe2" type="dummy" team="2" x="300" y="2000"/>
    <Expect tick="0..5" unit="a2" current="Casting" that="cooldown(last_breath) == 0"/>
    <Expect tick="6" unit="a2" that="cooldown(last_breath) == 26"/>
    <Expect tick="0..5" unit="b2" buffs=""/>
    <At tick="7" unit="foe2"><Damage amount="5000" type="pure" target="b2"/></At>
    <At tick="96" unit="foe2"><Damage amount="5000" type="pure" target="b2"/></At>
    <At tick="97" unit="foe2"><Damage amount="5000" type="pure" target="b2"/></At>
    <Expect tick="7..96" unit="b2" that="alive and health == 1"/>
    <Expect tick="97" unit="b2" that="not alive"/>

    <!-- Level 3: 5 s; cooldown 22 s. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="1" x="100" y="4000"/>
    <At tick="0" unit="a3"><Cast skill="last_breath" target="b3"/></At>
    <Unit id="foe3" type="dummy" team="2" x="300" y="4000"/>
    <Expect tick="0..5" unit="a3" current="Casting" that="cooldown(last_breath) == 0"/>
    <Expect tick="6" unit="a3" that="cooldown(last_breath) == 22"/>
    <Expect tick="0..5" unit="b3" buffs=""/>
    <At tick="7" unit="foe3"><Damage amount="5000" type="pure" target="b3"/></At>
    <At tick="106" unit="foe3"><Damage amount="5000" type="pure" target="b3"/></At>
    <At tick="107" unit="foe3"><Damage amount="5000" type="pure" target="b3"/></At>
    <Expect tick="7..106" unit="b3" that="alive and health == 1"/>
    <Expect tick="107" unit="b3" that="not alive"/>

    <!-- Level 4: 5.5 s; cooldown 18 s. -->
    <Unit id="a4" type="caster" team="1" y="6000" level="4"/>
    <Unit id="b4" type="dummy" team="1" x="100" y="6000"/>
    <At tick="0" unit="a4"><Cast skill="last_breath" target="b4"/></At>
    <Unit id="foe4" type="dummy" team="2" x="300" y="6000"/>
    <Expect tick="0..5" unit="a4" current="Casting" that="cooldown(last_breath) == 0"/>
    <Expect tick="6" unit="a4" that="cooldown(last_breath) == 18"/>
    <Expect tick="0..5" unit="b4" buffs=""/>
    <At tick="7" unit="foe4"><Damage amount="5000" type="pure" target="b4"/></At>
    <At tick="116" unit="foe4"><Damage amount="5000" type="pure" target="b4"/></At>
    <At tick="117" unit="foe4"><Damage amount="5000" type="pure" target="b4"/></At>
    <Expect tick="7..116" unit="b4" that="alive and health == 1"/>
    <Expect tick="117" unit="b4" that="not alive"/>

    <!-- It works on an immune ally. -->
    <Unit id="immune_caster" type="caster" team="1" y="8000"/>
    <Unit id="immune" type="dummy" team="1" x="100" y="8000"/>
    <At tick="0" unit="immune"><ApplyBuff buff="debuff_immunity" duration="20s"/></At>
    <At tick="0" unit="immune_caster"><Cast skill="last_breath" target="immune"/></At>
    <At tick="10" unit="immune"><Damage amount="5000" type="pure" target="self"/></At>
    <Expect tick="10" unit="immune" that="alive and health == 1"/>

    <!-- Dispel: none. -->
    <Unit id="purged_caster" type="caster" team="1" y="10000"/>
    <Unit id="purged" type="dummy" team="1" x="100" y="10000"/>
    <At tick="0" unit="purged_caster"><Cast skill="last_breath" target="purged"/></At>
    <At tick="10" unit="purged"><Purge kind="buff" strength="strong"/></At>
    <Expect tick="9" unit="purged" buffs="last_breath"/>
    <Expect tick="10" unit="purged" buffs="last_breath"/>
  </Scenario>
</Riposte>
