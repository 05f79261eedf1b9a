<!-- A shipped cast whose target dies during the cast point ends, and starts no cooldown. -->
<Riposte format="1" tickRate="20">
  <Include path="../../../configs/abilities/scenarios/common.xml"/>
  <Include path="../../../configs/abilities/thunder_maul.xml"/>
  <Include path="../../../configs/abilities/open_veins.xml"/>
  <Include path="../../../configs/abilities/titan_sceptre.xml"/>
  <UnitType id="caster" extends="dummy" skills="thunder_maul open_veins titan_sceptre"/>
  <Scenario ticks="20">
    <Unit id="thrower" type="caster" team="1"/>
    <Unit id="victim" type="dummy" team="2" x="100"/>
    <At tick="0" unit="thrower"><Cast skill="thunder_maul" target="victim"/></At>
    <At tick="1" unit="victim"><Damage amount="5000" type="pure"/></At>
    <Expect tick="10" unit="thrower" that="cooldown(thunder_maul) == 0"/>

    <!-- What pierces debuff immunity still hurts. -->
    <Unit id="cutter" type="caster" team="1" y="2000"/>
    <Unit id="immune" type="caster" team="2" x="100" y="2000"/>
    <At tick="0" unit="immune"><Cast skill="titan_sceptre"/></At>
    <At tick="1" unit="cutter"><Cast skill="open_veins" target="immune"/></At>
    <Expect tick="15" unit="immune" that="health == 1800"/>
  </Scenario>
</Riposte>
