<!-- The ten heroes meet in the middle lane, and their bots fight it out. -->
<Riposte format="2" tickRate="30">
  <Include path="roster.xml"/>
  <Include path="map.xml"/>

  <Scenario ticks="750" seed="4" maxUnits="32" maxProjectiles="64" maxZones="16">
    <Unit id="sirocco" type="sirocco_bot" team="1" level="7" x="-600" y="150"/>
    <Unit id="brack" type="brack_bot" team="1" level="7" x="-500" y="-100"/>
    <Unit id="oriel" type="oriel_bot" team="1" level="7" x="-850" y="50"/>
    <Unit id="magpie" type="magpie_bot" team="1" level="7" x="-900" y="-250"/>
    <Unit id="morrow" type="morrow_bot" team="1" level="7" x="-800" y="300"/>
    <Unit id="isaude" type="isaude_bot" team="2" level="7" x="500" y="100" facing="180"/>
    <Unit id="horolog" type="horolog_bot" team="2" level="7" x="600" y="-150" facing="180"/>
    <Unit id="umber" type="umber_bot" team="2" level="7" x="700" y="300" facing="180"/>
    <Unit id="vesper" type="vesper_bot" team="2" level="7" x="850" y="-250" facing="180"/>
    <Unit id="nerys" type="nerys_bot" team="2" level="7" x="900" y="50" facing="180"/>

    <At tick="0" unit="sirocco">
      <ForEach>
        <ApplyBuff buff="deployed"/>
        <SetSkillLevel level="2" except="Talent1 Talent2 Ultimate"/>
        <SetSkillLevel level="1" flags="Ultimate"/>
        <SetResource resource="skillPointsSpent" value="7"/>
      </ForEach>
    </At>
    <At tick="0" unit="sirocco"><GiveItem item="crimson_reaver"/></At>
    <At tick="0" unit="brack"><GiveItem item="dawn_bulwark"/></At>
    <At tick="0" unit="oriel"><GiveItem item="pausing_glass"/></At>
    <At tick="0" unit="isaude"><GiveItem item="bramble_plate"/></At>
    <At tick="0" unit="horolog"><GiveItem item="tempest_blade"/></At>
    <At tick="0" unit="nerys"><GiveItem item="quickening_orb"/></At>

    <Expect tick="54" unit="sirocco" that="inState(Fighting) and isaude.inState(Fighting)"/>
    <Expect tick="749" unit="magpie" that="skillIn(5) != none"/>
  </Scenario>
</Riposte>
