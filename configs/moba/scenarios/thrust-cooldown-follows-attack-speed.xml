<!-- The 4 s cooldown starts on tick 6. With 50% more attack speed it takes 80 ticks, and with that from half way, 100. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="127">
    <Unit id="slow" type="sirocco" team="1"/>
    <Unit id="fast" y="100" type="sirocco" team="1"/>
    <Unit id="late" y="200" type="sirocco" team="1"/>
    <At tick="0" unit="fast"><ApplyBuff buff="haste"/></At>
    <At tick="0" unit="slow"><Cast skill="gust_thrust" x="100" y="0"/></At>
    <At tick="0" unit="fast"><Cast skill="gust_thrust" x="100" y="0"/></At>
    <At tick="0" unit="late"><Cast skill="gust_thrust" x="100" y="0"/></At>
    <At tick="66" unit="late"><ApplyBuff buff="haste"/></At>
    <Expect tick="7..85" unit="fast" that="not ready(gust_thrust)"/>
    <Expect tick="86" unit="fast" that="ready(gust_thrust)"/>
    <Expect tick="7..105" unit="late" that="not ready(gust_thrust)"/>
    <Expect tick="106" unit="late" that="ready(gust_thrust)"/>
    <Expect tick="7..125" unit="slow" that="not ready(gust_thrust)"/>
    <Expect tick="126" unit="slow" that="ready(gust_thrust)"/>
  </Scenario>
</Riposte>
