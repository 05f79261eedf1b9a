<Riposte format="1" tickRate="60">
  <!-- A motion matches through stray presses, and forward follows the facing. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="21">
    <Unit id="a" type="kestrel" team="1"/>
    <Unit id="b" type="kestrel" team="1" x="1000" facing="180"/>
    <Unit id="slow" type="kestrel" team="1" x="2000"/>
    <!-- The strays fall in the recovery of a jab, so they start nothing themselves. -->
    <At tick="0" unit="a"><Press button="lp"/></At>
    <At tick="1" unit="a"><Hold button="right"/></At>
    <At tick="2" unit="a"><Press button="lk"/></At>
    <At tick="4" unit="a"><Hold button="down"/></At>
    <At tick="5" unit="a"><Release button="right"/></At>
    <At tick="6" unit="a"><Hold button="right"/></At>
    <At tick="7" unit="a"><Press button="mp"/></At>
    <At tick="8" unit="a"><Press button="lp"/></At>
    <Expect tick="0..7" unit="a" action="standLp"/>
    <Expect tick="8" unit="a" action="risingFist"/>
    <At tick="0" unit="b"><Press button="left"/></At>
    <At tick="2" unit="b"><Press button="down"/></At>
    <At tick="4" unit="b"><Press button="left"/></At>
    <At tick="5" unit="b"><Press button="lp"/></At>
    <Expect tick="5" unit="b" action="risingFist"/>
    <!-- The first step is too long ago, which leaves the shorter motion. -->
    <At tick="0" unit="slow"><Press button="right"/></At>
    <At tick="18" unit="slow"><Press button="down"/></At>
    <At tick="19" unit="slow"><Press button="right"/></At>
    <At tick="20" unit="slow"><Press button="lp"/></At>
    <Expect tick="20" unit="slow" action="palmWave"/>
  </Scenario>
</Riposte>
