<!-- Cast point 0.3 s. It pulses every 0.25 s, for 100 magical a second. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../rime_shackle.xml"/>
  <UnitType id="caster" extends="dummy" skills="rime_shackle"/>
  <UnitType id="creep" extends="dummy" flags="Creep"/>
  <Scenario ticks="68">
    <!-- Level 1: 1.5 s; cooldown 9 s. -->
    <Unit id="a1" type="caster" team="1"/>
    <Unit id="b1" type="dummy" team="2" x="100"/>
    <At tick="0" unit="a1"><Cast skill="rime_shackle" target="b1"/></At>
    <Expect tick="0..5" unit="a1" current="Casting" that="cooldown(rime_shackle) == 0"/>
    <Expect tick="6" unit="a1" that="cooldown(rime_shackle) == 9"/>
    <Expect tick="0..5" unit="b1" lacks="Root"/>
    <Expect tick="6..36" unit="b1" has="Root Disarm NoMove NoAttack" lacks="NoCast"/>
    <Expect tick="11" unit="b1" that="health == 2000"/>
    <Expect tick="12..16" unit="b1" that="health == 2000 - 25 * 0.75"/>
    <Expect tick="37" unit="b1" buffs="" that="health == 2000 - 1.5 * 100 * 0.75"/>

    <!-- Level 2: 2 s; cooldown 8 s. -->
    <Unit id="a2" type="caster" team="1" y="2000" level="2"/>
    <Unit id="b2" type="dummy" team="2" x="100" y="2000"/>
    <At tick="0" unit="a2"><Cast skill="rime_shackle" target="b2"/></At>
    <Expect tick="0..5" unit="a2" current="Casting" that="cooldown(rime_shackle) == 0"/>
    <Expect tick="6" unit="a2" that="cooldown(rime_shackle) == 8"/>
    <Expect tick="0..5" unit="b2" lacks="Root"/>
    <Expect tick="6..46" unit="b2" has="Root Disarm NoMove NoAttack" lacks="NoCast"/>
    <Expect tick="11" unit="b2" that="health == 2000"/>
    <Expect tick="12..16" unit="b2" that="health == 2000 - 25 * 0.75"/>
    <Expect tick="47" unit="b2" buffs="" that="health == 2000 - 2 * 100 * 0.75"/>

    <!-- Level 3: 2.5 s; cooldown 7 s. -->
    <Unit id="a3" type="caster" team="1" y="4000" level="3"/>
    <Unit id="b3" type="dummy" team="2" x="100" y="4000"/>
    <At tick="0" unit="a3"><Cast skill="rime_shackle" target="b3"/></At>
    <Expect tick="0..5" unit="a3" current="Casting" that="cooldown(rime_shackle) == 0"/>
    <Expect tick="6" unit="a3" that="cooldown(rime_shackle) == 7"/>
    <Expect tick="0..5" unit="b3" lacks="Root"/>
    <Expect tick="6..56" unit="b3" has="Root Disarm NoMove NoAttack" lacks="NoCast"/>
    <Expect tick="11" unit="b3" that="health == 2000"/>
    <Expect tick="12..16" unit="b3" that="health == 2000 - 25 * 0.75"/>
    <Expect tick="57" unit="b3" buffs="" that="health == 2000 - 2.5 * 100 * 0.75"/>

    <!-- Level 4: 3 s; cooldown 6 s. -->
    <Unit id="a4" type="caster" team="1" y="6000" level="4"/>
    <Unit id="b4" type="dummy" team="2" x="100" y="6000"/>
    <At tick="0" unit="a4"><Cast skill="rime_shackle" target="b4"/></At>
    <Expect tick="0..5" unit="a4" current="Casting" that="cooldown(rime_shackle) == 0"/>
    <Expect tick="6" unit="a4" that="cooldown(rime_shackle) == 6"/>
    <Expect tick="0..5" unit="b4" lacks="Root"/>
    <Expect tick="6..66" unit="b4" has="Root Disarm NoMove NoAttack" lacks="NoCast"/>
    <Expect tick="11" unit="b4" that="health == 2000"/>
    <Expect tick="12..16" unit="b4" that="health == 2000 - 25 * 0.75"/>
    <Expect tick="67" unit="b4" buffs="" that="health == 2000 - 3 * 100 * 0.75"/>

    <!-- A creep takes four times as much. -->
    <Unit id="minion_caster" type="caster" team="1" y="8000"/>
    <Unit id="minion" type="creep" team="2" x="100" y="8000"/>
    <At tick="0" unit="minion_caster"><Cast skill="rime_shackle" target="minion"/></At>
    <Expect tick="37" unit="minion" that="health == 2000 - 1.5 * 400 * 0.75"/>

    <!-- It does not pierce. -->
    <Unit id="immune_caster" type="caster" team="1" y="10000"/>
    <Unit id="immune" type="dummy" team="2" x="100" y="10000"/>
    <At tick="0" unit="immune"><ApplyBuff buff="debuff_immunity" duration="20s"/></At>
    <At tick="0" unit="immune_caster"><Cast skill="rime_shackle" target="immune"/></At>
    <Expect tick="0..40" unit="immune" lacks="Root Disarm" that="health == 2000"/>
    <Expect tick="10" unit="immune" stack="Idle (Shackled) Immune"/>

    <!-- Dispel: basic. -->
    <Unit id="purged_caster" type="caster" team="1" y="12000"/>
    <Unit id="purged" type="dummy" team="2" x="100" y="12000"/>
    <At tick="0" unit="purged_caster"><Cast skill="rime_shackle" target="purged"/></At>
    <At tick="10" unit="purged"><Run effects="basic_dispel"/></At>
    <Expect tick="9" unit="purged" buffs="rime_shackle"/>
    <Expect tick="10" unit="purged" buffs=""/>
  </Scenario>
</Riposte>
