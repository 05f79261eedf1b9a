<!-- Five bots against five, until a throne falls or 30 minutes pass. See docs/roster.md. -->
<Riposte format="2" tickRate="30">
  <Include path="roster.xml"/>
  <Include path="map.xml"/>

  <Scenario ticks="54000" seed="1" maxUnits="224" maxProjectiles="128" maxZones="16">
    <Unit id="referee" type="referee"/>

    <Unit id="west_throne" type="throne" team="1" x="-5200" y="0"/>
    <Unit id="west_fountain" type="fountain" team="1" x="-6000" y="0"/>
    <Unit id="west_top_gate" type="gate" team="1" x="-4750" y="800" facing="50"/>
    <Unit id="west_top_inner" type="inner_tower" team="1" x="-4200" y="1850"/>
    <Unit id="west_top_outer" type="tower" team="1" x="-1600" y="2750"/>
    <Unit id="west_mid_gate" type="gate" team="1" x="-4550" y="0"/>
    <Unit id="west_mid_inner" type="inner_tower" team="1" x="-3400" y="250"/>
    <Unit id="west_mid_outer" type="tower" team="1" x="-1400" y="-250"/>
    <Unit id="west_low_gate" type="gate" team="1" x="-4750" y="-800" facing="310"/>
    <Unit id="west_low_inner" type="inner_tower" team="1" x="-4200" y="-1850"/>
    <Unit id="west_low_outer" type="tower" team="1" x="-1600" y="-2750"/>
    <Unit id="sirocco" type="sirocco_bot" team="1" x="-5950" y="290"/>
    <Unit id="morrow" type="morrow_bot" team="1" x="-5790" y="190"/>
    <Unit id="oriel" type="oriel_bot" team="1" x="-5730" y="0"/>
    <Unit id="brack" type="brack_bot" team="1" x="-5790" y="-190"/>
    <Unit id="magpie" type="magpie_bot" team="1" x="-5950" y="-290"/>

    <Unit id="east_throne" type="throne" team="2" x="5200" y="0"/>
    <Unit id="east_fountain" type="fountain" team="2" x="6000" y="0"/>
    <Unit id="east_top_gate" type="gate" team="2" x="4750" y="800" facing="130"/>
    <Unit id="east_top_inner" type="inner_tower" team="2" x="4200" y="1850"/>
    <Unit id="east_top_outer" type="tower" team="2" x="1600" y="2750"/>
    <Unit id="east_mid_gate" type="gate" team="2" x="4550" y="0" facing="180"/>
    <Unit id="east_mid_inner" type="inner_tower" team="2" x="3400" y="-250"/>
    <Unit id="east_mid_outer" type="tower" team="2" x="1400" y="250"/>
    <Unit id="east_low_gate" type="gate" team="2" x="4750" y="-800" facing="230"/>
    <Unit id="east_low_inner" type="inner_tower" team="2" x="4200" y="-1850"/>
    <Unit id="east_low_outer" type="tower" team="2" x="1600" y="-2750"/>
    <Unit id="isaude" type="isaude_bot" team="2" x="5950" y="290" facing="180"/>
    <Unit id="nerys" type="nerys_bot" team="2" x="5790" y="190" facing="180"/>
    <Unit id="umber" type="umber_bot" team="2" x="5730" y="0" facing="180"/>
    <Unit id="vesper" type="vesper_bot" team="2" x="5790" y="-190" facing="180"/>
    <Unit id="horolog" type="horolog_bot" team="2" x="5950" y="-290" facing="180"/>

    <Unit id="west_top_wolves" type="wolf_den" team="3" x="-3000" y="1300"/>
    <Unit id="west_top_boar" type="boar_den" team="3" x="-1200" y="1300"/>
    <Unit id="west_low_wolves" type="wolf_den" team="3" x="-3000" y="-1300"/>
    <Unit id="west_low_boar" type="boar_den" team="3" x="-1200" y="-1300"/>
    <Unit id="east_top_wolves" type="wolf_den" team="3" x="3000" y="1300"/>
    <Unit id="east_top_boar" type="boar_den" team="3" x="1200" y="1300"/>
    <Unit id="east_low_wolves" type="wolf_den" team="3" x="3000" y="-1300"/>
    <Unit id="east_low_boar" type="boar_den" team="3" x="1200" y="-1300"/>
    <Unit id="top_golem" type="golem_den" team="3" y="1300"/>
    <Unit id="low_golem" type="golem_den" team="3" y="-1300"/>

    <!-- Each team has one hero in the north, one in the middle, two in the south and one in the jungle. -->
    <At tick="0" unit="sirocco"><SetResource resource="lane" value="1"/></At>
    <At tick="0" unit="morrow"><SetResource resource="lane" value="-1"/></At>
    <At tick="0" unit="magpie"><SetResource resource="lane" value="-1"/></At>
    <At tick="0" unit="brack"><SetResource resource="camp" value="1"/></At>
    <At tick="0" unit="isaude"><SetResource resource="lane" value="1"/></At>
    <At tick="0" unit="nerys"><SetResource resource="lane" value="-1"/></At>
    <At tick="0" unit="vesper"><SetResource resource="lane" value="-1"/></At>
    <At tick="0" unit="horolog"><SetResource resource="camp" value="1"/></At>
    <At tick="30" unit="referee"><Signal signal="loaded"/></At>

    <Expect tick="0..29" unit="referee" current="Loading"/>
    <Expect tick="30..119" unit="referee" current="Intro" that="not sirocco.walking and west_mid_gate.summons(footman) == 0"/>
    <Expect tick="120" unit="referee" current="Battle"/>
    <Expect tick="150" unit="referee" that="sirocco.walking and west_mid_gate.summons(footman) == 3"/>
  </Scenario>
</Riposte>
