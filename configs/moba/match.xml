<!-- Five bots against five on three lanes, until a throne falls or 30 minutes pass. See docs/roster.md. -->
<Riposte format="2" tickRate="30">
  <Include path="roster.xml"/>

  <Scenario ticks="54000" seed="1" maxUnits="224" maxProjectiles="128" maxZones="16">
    <Unit id="referee" type="referee"/>

    <Unit id="west_throne" type="throne" team="1" x="-5800"/>
    <Unit id="west_top_gate" type="gate" team="1" x="-5000" y="2000"/>
    <Unit id="west_top_inner" type="tower" team="1" x="-4200" y="2200"/>
    <Unit id="west_top_middle" type="tower" team="1" x="-2800" y="2200"/>
    <Unit id="west_top_outer" type="tower" team="1" x="-1400" y="2200"/>
    <Unit id="west_mid_gate" type="gate" team="1" x="-5000" y="0"/>
    <Unit id="west_mid_inner" type="tower" team="1" x="-4200" y="200"/>
    <Unit id="west_mid_middle" type="tower" team="1" x="-2800" y="200"/>
    <Unit id="west_mid_outer" type="tower" team="1" x="-1400" y="200"/>
    <Unit id="west_low_gate" type="gate" team="1" x="-5000" y="-2000"/>
    <Unit id="west_low_inner" type="tower" team="1" x="-4200" y="-1800"/>
    <Unit id="west_low_middle" type="tower" team="1" x="-2800" y="-1800"/>
    <Unit id="west_low_outer" type="tower" team="1" x="-1400" y="-1800"/>
    <Unit id="sirocco" type="sirocco_bot" team="1" x="-6200" y="1000"/>
    <Unit id="brack" type="brack_bot" team="1" x="-6200" y="-1000"/>
    <Unit id="oriel" type="oriel_bot" team="1" x="-6200" y="0"/>
    <Unit id="magpie" type="magpie_bot" team="1" x="-6200" y="-1000"/>
    <Unit id="morrow" type="morrow_bot" team="1" x="-6200" y="1000"/>

    <Unit id="east_throne" type="throne" team="2" x="5800"/>
    <Unit id="east_top_gate" type="gate" team="2" x="5000" y="2000" facing="180"/>
    <Unit id="east_top_inner" type="tower" team="2" x="4200" y="2200"/>
    <Unit id="east_top_middle" type="tower" team="2" x="2800" y="2200"/>
    <Unit id="east_top_outer" type="tower" team="2" x="1400" y="2200"/>
    <Unit id="east_mid_gate" type="gate" team="2" x="5000" y="0" facing="180"/>
    <Unit id="east_mid_inner" type="tower" team="2" x="4200" y="200"/>
    <Unit id="east_mid_middle" type="tower" team="2" x="2800" y="200"/>
    <Unit id="east_mid_outer" type="tower" team="2" x="1400" y="200"/>
    <Unit id="east_low_gate" type="gate" team="2" x="5000" y="-2000" facing="180"/>
    <Unit id="east_low_inner" type="tower" team="2" x="4200" y="-1800"/>
    <Unit id="east_low_middle" type="tower" team="2" x="2800" y="-1800"/>
    <Unit id="east_low_outer" type="tower" team="2" x="1400" y="-1800"/>
    <Unit id="isaude" type="isaude_bot" team="2" x="6200" y="1000" facing="180"/>
    <Unit id="horolog" type="horolog_bot" team="2" x="6200" y="-1000" facing="180"/>
    <Unit id="umber" type="umber_bot" team="2" x="6200" y="0" facing="180"/>
    <Unit id="vesper" type="vesper_bot" team="2" x="6200" y="-1000" facing="180"/>
    <Unit id="nerys" type="nerys_bot" team="2" x="6200" y="1000" facing="180"/>

    <At tick="0" unit="sirocco"><SetResource resource="lane" value="2000"/></At>
    <At tick="0" unit="brack"><SetResource resource="lane" value="-2000"/></At>
    <At tick="0" unit="magpie"><SetResource resource="lane" value="-2000"/></At>
    <At tick="0" unit="morrow"><SetResource resource="lane" value="2000"/></At>
    <At tick="0" unit="isaude"><SetResource resource="lane" value="2000"/></At>
    <At tick="0" unit="horolog"><SetResource resource="lane" value="-2000"/></At>
    <At tick="0" unit="vesper"><SetResource resource="lane" value="-2000"/></At>
    <At tick="0" unit="nerys"><SetResource resource="lane" value="2000"/></At>
    <At tick="30" unit="referee"><Signal signal="loaded"/></At>

    <Expect tick="0..29" unit="referee" current="Loading"/>
    <Expect tick="30..119" unit="referee" current="Intro" that="not sirocco.walking and west_mid_gate.summons(footman) == 0"/>
    <Expect tick="120" unit="referee" current="Battle"/>
    <Expect tick="150" unit="referee" that="sirocco.walking and west_mid_gate.summons(footman) == 5"/>
  </Scenario>
</Riposte>
