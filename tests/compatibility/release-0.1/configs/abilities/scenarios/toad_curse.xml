<!-- No cast point. The victim can neither attack nor cast, and walks at 120. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../toad_curse.xml"/>
  <UnitType id="caster" extends="dummy" skills="toad_curse"/>
  <Scenario ticks="66">
    <!-- Level 1: 2 s; cooldown 24 s. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="2" x="100"/>
    <At tick="0" unit="a1"><Cast skill="toad_curse" target="b1"/></At>
    <Expect tick="0" unit="a1" that="cooldown(toad_curse) == 24"/>
    <Expect tick="0..40" unit="b1" has="Hex" that="moveSpeed == 120"/>
    <Expect tick="41" unit="b1" buffs="" that="moveSpeed == 300"/>

    <!-- Level 2: 2.4 s; cooldown 20 s. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="2" x="100" y="2000"/>
    <At tick="0" unit="a2"><Cast skill="toad_curse" target="b2"/></At>
    <Expect tick="0" unit="a2" that="cooldown(toad_curse) == 20"/>
    <Expect tick="0..48" unit="b2" has="Hex" that="moveSpeed == 120"/>
    <Expect tick="49" unit="b2" buffs="" that="moveSpeed == 300"/>

    <!-- Level 3: 2.8 s; cooldown 16 s. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="2" x="100" y="4000"/>
    <At tick="0" unit="a3"><Cast skill="toad_curse" target="b3"/></At>
    <Expect tick="0" unit="a3" that="cooldown(toad_curse) == 16"/>
    <Expect tick="0..56" unit="b3" has="Hex" that="moveSpeed == 120"/>
    <Expect tick="57" unit="b3" buffs="" that="moveSpeed == 300"/>

    <!-- Level 4: 3.2 s; cooldown 12 s. -->
    <Unit id="a4" type="caster" team="1" y="6000" level="4"/>
    <Unit id="b4" type="dummy" team="2" x="100" y="6000"/>
    <At tick="0" unit="a4"><Cast skill="toad_curse" target="b4"/></At>
    <Expect tick="0" unit="a4" that="cooldown(toad_curse) == 12"/>
    <Expect tick="0..64" unit="b4" has="Hex" that="moveSpeed == 120"/>
    <Expect tick="65" unit="b4" buffs="" that="moveSpeed == 300"/>

    <!-- What the victim can do. -->
    <Unit id="toad_caster" type="caster" team="1" y="8000"/>
    <Unit id="toad" type="dummy" team="2" x="100" y="8000"/>
    <At tick="0" unit="toad_caster"><Cast skill="toad_curse" target="toad"/></At>
    <At tick="1" unit="toad"><Cast skill="poke"/></At>
    <Expect tick="1" unit="toad" event="orderRefused" lacks="Cast"/>
    <At tick="2" unit="toad"><Attack target="toad_caster"/></At>
    <At tick="10" unit="toad"><Move x="1000" y="8000"/></At>
    <Expect tick="29" unit="toad" that="x == 100 + 120 and weapon.shots == 0"/>

    <!-- It does not pierce. -->
    <Unit id="immune_caster" type="caster" team="1" y="10000"/>
    <Unit id="immune" type="dummy" team="2" x="100" y="10000"/>
    <At tick="0" unit="immune"><ApplyBuff buff="debuff_immunity" duration="20s"/></At>
    <At tick="0" unit="immune_caster"><Cast skill="toad_curse" target="immune"/></At>
    <Expect tick="0..40" unit="immune" lacks="Hex" that="moveSpeed == 300"/>
    <Expect tick="10" unit="immune" stack="Idle (Hexed) Immune"/>

    <!-- Dispel: strong. -->
    <Unit id="purged_caster" type="caster" team="1" y="12000"/>
    <Unit id="purged" type="dummy" team="2" x="100" y="12000"/>
    <At tick="0" unit="purged_caster"><Cast skill="toad_curse" target="purged"/></At>
    <At tick="10" unit="purged"><Run effects="basic_dispel"/></At>
    <At tick="11" unit="purged"><Run effects="strong_dispel"/></At>
    <Expect tick="9..10" unit="purged" buffs="hex"/>
    <Expect tick="11" unit="purged" buffs=""/>
  </Scenario>
</Riposte>
