<Riposte format="1" tickRate="60">
  <!-- One box hits three times, four frames apart, and stays out for long enough to show that there is no fourth. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="61">
    <Unit id="a" type="kestrel" team="1"/>
    <Unit id="b" type="kestrel" team="2" x="80" facing="180"/>
    <At tick="0" unit="a"><Press button="down"/></At>
    <At tick="1" unit="a"><Press button="left"/></At>
    <At tick="2" unit="a"><Press button="lk"/></At>
    <Expect tick="2" unit="a" action="whirlKick"/>
    <Expect tick="0..8" unit="b" that="health == 10000"/>
    <Expect tick="9..16" unit="b" that="health == 9700"/>
    <Expect tick="17..24" unit="b" that="health == 9400"/>
    <Expect tick="25..60" unit="b" that="health == 9100"/>
    <Expect tick="40" unit="a" action="whirlKick" that="action.hits == 3"/>
  </Scenario>
</Riposte>
